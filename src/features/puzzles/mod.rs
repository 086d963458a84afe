//! The daily puzzle, and its streak.

mod daily;
mod daily_recipes;
mod page;
mod state;
mod stored;
#[cfg(test)]
mod tests;
mod text;

pub use daily::Daily;
use daily::{DailyAction, daily_streak};
use daily_recipes::daily_puzzle;
pub use page::DailyPage;
pub use state::Puzzles;
