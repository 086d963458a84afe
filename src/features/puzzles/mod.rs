//! The daily puzzle, and its streak.

mod daily;
mod page;
mod recipes;
mod state;
mod stored;
#[cfg(test)]
mod tests;
mod text;

pub use daily::Daily;
use daily::{DailyAction, daily_streak};
pub use page::DailyPage;
use recipes::daily_puzzle;
pub use state::Puzzles;
