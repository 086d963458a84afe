//! The first page: the table, the quick choices, and what to offer after a game.

mod ending;
mod next_steps;
mod page;
mod quick_start;
mod share;
mod side;
#[cfg(test)]
mod tests;

pub use page::PlayPage;
pub use side::PlaySide;
