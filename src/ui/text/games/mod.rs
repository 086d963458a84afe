//! The sentences in which the games differ, a file for each.

mod fibonacci;
mod subtraction;
mod wythoff;

pub use subtraction::amounts;

use super::t;
use crate::game::Look;
use crate::variant::AnyPosition;

/// What there is to say of a position.
pub trait Wording {
    /// A name for a game that starts here and is no preset.
    fn title(&self) -> String;

    /// The rule for taking, in a word or a few.
    fn short_rule(&self) -> String;

    /// The rule in force, for the sign above the table.
    fn what_to_take(&self, look: Look) -> String;
}

/// How to win a position. It is apart from [`Wording`], so that Play can start without it.
pub trait Teaching {
    /// The first hint.
    fn question(&self, look: Look) -> String;

    /// The last hint: how to win, in enough detail to be followed.
    fn method(&self, look: Look) -> String;

    /// The paragraphs of "Why?", while the game is not over.
    fn reasons(&self, look: Look) -> Vec<String>;
}

pub fn wording(position: &AnyPosition) -> &dyn Wording {
    match position {
        AnyPosition::Subtraction(position) => position,
        AnyPosition::Fibonacci(position) => position,
        AnyPosition::Wythoff(position) => position,
    }
}

pub fn teaching(position: &AnyPosition) -> &dyn Teaching {
    match position {
        AnyPosition::Subtraction(position) => position,
        AnyPosition::Fibonacci(position) => position,
        AnyPosition::Wythoff(position) => position,
    }
}

fn as_piles(look: Look) -> Option<String> {
    (look == Look::Count).then(|| t!("track-as-piles"))
}
