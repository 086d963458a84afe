//! A folder for each feature, with its model, stored format, state, text, views and tests.

pub mod checker;
pub mod classroom;
pub mod correspondence;
pub mod games;
pub mod learn;
pub mod machine;
pub mod play;
pub mod players;
pub mod puzzles;
pub mod records;
pub mod solver;
