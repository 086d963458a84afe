//! The page of records, and of the bin.

mod page;
mod state;
#[cfg(test)]
mod tests;
mod text;

pub use page::RecordsPage;
pub use state::{ALL_RECORDS, ONE_RECORD, RecordsState, download_games};
