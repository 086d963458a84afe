//! The gallery of games, and those under way.

mod further_links;
mod gallery;
mod page;
mod under_way;

use further_links::FurtherLinks;
use gallery::Gallery;
pub use page::GamesPage;
use under_way::CarryOn;
pub use under_way::{GAME, under_way};
