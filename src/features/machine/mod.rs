//! The learning machine.

mod learner;
mod learning_curve;
mod model;
mod page;
mod state;
mod stored;
#[cfg(test)]
mod tests;
mod text;

use learner::{Change, Learner, MAX_CUPS, MAX_KINDS, MAX_REWARD, Token, TooMuchToLearn, Way};
use learning_curve::{Mastery, Point, RECENT_GAMES, Rival, Trial, count_cups, learning_curve, mastery};
pub use model::{Machine, MachineAction};
use model::{MachineLesson, Memory, TRIALS_KEPT};
pub use page::MachinePage;
pub use state::{MEMORY, MachineState};
pub use stored::MemoryFormat;
