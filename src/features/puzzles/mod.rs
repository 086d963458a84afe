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
pub use page::DailyPage;
pub use state::Puzzles;
