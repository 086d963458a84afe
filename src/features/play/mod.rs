//! The first page: the table, the quick choices, and what to offer after a game.

mod ending;
mod next_steps;
mod page;
mod quick_start;
mod share;
mod side;
#[cfg(test)]
mod tests;

use ending::NextSteps;
use next_steps::{NextStep, next_steps};
pub use page::PlayPage;
use quick_start::QuickStart;
use share::Share;
use side::More;
pub use side::PlaySide;
