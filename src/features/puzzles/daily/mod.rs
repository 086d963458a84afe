//! The daily puzzle, and its streak.

mod day;
mod page;
mod recipes;
mod state;
mod stored;
#[cfg(test)]
mod tests;
mod text;
mod week;

pub use day::Daily;
use day::{DailyAction, DayResult, daily_streak};
pub use page::DailyPage;
use recipes::daily_puzzle;
pub use state::Days;
use week::Week;
