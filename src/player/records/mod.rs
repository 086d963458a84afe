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
use keys::{PACK, is_pack};
pub use pack::{pack, unpack};
use score::Scores;
pub use score::{Pairing, Score, Streaks};
pub use stored::RecordFormat;
use stored::checked_record;
pub use totals::Records;

use crate::engine::Scoresheet;
use crate::engine::game::Position;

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
    /// Which game of a match it was. Such a game's id is the match's, of 16 digits, and this number.
    pub fn number_in_match(&self) -> Option<u64> {
        self.id.split_once('-').filter(|(of_match, _)| of_match.len() == 16)?.1.parse().ok()
    }

    /// Games are comparable when their piles, amounts and ending are the same.
    pub fn start(&self) -> &Position {
        self.sheet.game.start()
    }
}
