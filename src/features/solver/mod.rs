//! The solver's page, and its working.

mod page;
mod text;
mod values;

pub use page::SolverPage;
use values::{NimSum, Size, ValueTable};
