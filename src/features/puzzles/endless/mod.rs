//! The endless puzzles.

mod course;
mod grade;
mod page;
mod recipes;
mod state;
mod stored;
#[cfg(test)]
mod tests;
mod text;

pub use course::{Endless, PuzzleAction};
use course::{REMEMBERED, look_of};
use grade::{Grader, TOP_LEVEL};
pub use page::EndlessPage;
use recipes::draw;
pub use state::Puzzles;
