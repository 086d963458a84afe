//! What any program in a browser needs: web APIs, the store, the catalogue, dates and link tokens. It names no feature.

pub mod browser;
mod date;
pub mod link_token;
mod prune_readers;
mod spreadsheet;
pub mod store;
pub mod text;

pub use date::{Date, parse_date};
use prune_readers::Lasting;
pub use spreadsheet::{as_text, write_csv};
