//! Games played by link.

mod game;
mod link;
mod page;
mod state;
mod stored;
#[cfg(test)]
mod tests;
mod text;

pub use game::GameByLink;
use game::{Arrival, Certainty, LinkStatus, SentGame};
pub use page::{GameByLinkPage, RematchOfPastGame};
pub use state::{Correspondence, GAME_BY_LINK};
