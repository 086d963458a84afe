//! The rules, the solver and the levels, and the table, the match and the form as values.
//! It knows no browser and no sentences.

pub mod form;
pub mod game;
pub mod opponent;
pub mod solver;
pub mod study;
pub mod table;
