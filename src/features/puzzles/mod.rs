//! Positions to win against Hard: one for each day, and an endless row that follows the player's level.

mod daily;
mod endless;

pub use daily::{Daily, DailyPage, Days};
#[cfg(test)]
pub use endless::PuzzleAction;
pub use endless::{Endless, EndlessPage, Puzzles};

use crate::engine::game::{Ending, Look, Position};

fn usual_look(start: &Position) -> Look {
    if start.rules.ending == Ending::LastLoses { Look::Sticks } else { Look::Gems }
}
