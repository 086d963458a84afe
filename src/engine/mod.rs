//! The rules, the solver and the levels, and the table, the match and the form as values.
//! It knows no browser and no sentences.

mod form;
pub mod game;
pub mod opponent;
pub mod solver;
mod study;
mod table;

pub use form::{Amounts, Draft, Edit, Field, Problem, Typed};
pub use study::{
    Attempt, Conclusion, Downfall, Explanation, HINT_STEPS, Hint, MOVE_STEP, Method, Picture, Repeat, Retry, Review,
    SafeSizes, Verdict, Worth, explain, hint, piles_in_play, repeats,
};
pub use table::{
    First, MAX_NAME, MAX_WINS, Match, MatchRules, Mode, Name, NameError, Nudge, Opponent, Options, Scoresheet, Seat,
    Selection, Standing, Table, TableAction, Touch, WhyStep, is_same_name, one_line, parse_name, parse_names,
    usable_names,
};
