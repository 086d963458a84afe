//! What has been achieved: finished games, their scores and streaks, and the challenges won.

mod homework;
mod next_steps;
mod progress;
mod score;
#[cfg(test)]
mod tests;
mod totals;

use crate::game::Position;
use crate::model::Scoresheet;
pub use homework::{Assignment, ClassWork, Effort, HandIn, Mark, Pupil};
pub use next_steps::{NextStep, next_steps};
pub use progress::Progress;
pub use score::{Pairing, Score, Streaks};
pub use totals::Records;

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
