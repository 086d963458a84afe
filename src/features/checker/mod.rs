//! For someone who programs Nim: the idea, test cases, and the solver's judgement of what the program prints.

mod cases;
mod causes;
mod checking;
mod judge;
mod page;
mod reading;
mod state;
#[cfg(test)]
mod tests;
mod text;
mod tree;

use cases::test_cases_csv;
use causes::{Cause, Causes};
use checking::{Checking, MAX_BYTES, MAX_LINES, Report, TooMuch, Wrong};
use judge::{Judge, Mistake};
pub use page::CheckerPage;
use reading::{Answer, Fault, Line, Reader, Reading};
pub use state::Checker;
use tree::Tree;
