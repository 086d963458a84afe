//! The solver's page, and its working.

mod page;
mod text;
mod values;

pub use page::SolverPage;
pub use text::winning_moves_in_words;
use values::{NimSum, Size, ValueTable};
