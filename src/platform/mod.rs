//! What any program in a browser needs: web APIs, the store, the catalogue, dates and link tokens. It names no feature.

pub mod browser;
mod date;
mod prune;
mod spreadsheet;
pub mod store;
pub mod text;
pub mod token;

pub use date::{Date, parse_date};
use prune::Lasting;
pub use spreadsheet::{as_text, write_csv};
