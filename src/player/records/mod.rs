//! What has been achieved: finished games, their scores and streaks, and the challenges won.

mod cache;
mod keys;
mod pack;
mod score;
mod stored;
#[cfg(test)]
mod tests;
mod totals;

pub use cache::RecordCache;
pub use keys::holds_records;
#[cfg(test)]
pub use pack::pack;
pub use pack::unpack;
pub use score::{Pairing, Score, Streaks};
pub use stored::RecordFormat;
pub use totals::Records;

use crate::engine::game::Position;
use crate::engine::table::Scoresheet;

/// A finished game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// From the game's own, so that it counts once wherever it is finished.
    pub id: String,
    /// Milliseconds since 1970.
    pub finished: u64,
    pub sheet: Scoresheet,
    /// The match that this game decided, if it did.
    pub decided: Option<MatchResult>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatchResult {
    /// By side.
    pub wins: [u64; 2],
    pub assisted: bool,
}

impl Record {
    /// Games are comparable when their piles, amounts and ending are the same.
    pub fn start(&self) -> &Position {
        self.sheet.game.start()
    }
}
