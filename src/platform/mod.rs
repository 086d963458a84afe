//! What any program in a browser needs: web APIs, the store, the catalogue, dates and link tokens. It names no feature.

pub mod browser;
pub mod date;
pub mod prune;
pub mod spreadsheet;
pub mod store;
pub mod text;
pub mod token;
