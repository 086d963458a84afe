//! The games and matches under way.

mod page;

pub use page::{GAME, GamesPage};
