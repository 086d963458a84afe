//! What is kept in the browser: formats, merging and statistics.
//! `docs/stored-data.md` describes the formats.

mod archive;
mod csv;
mod fields;
mod format;
mod ledger;
mod pack;
mod preferences;
mod record;
mod stats;
#[cfg(test)]
mod tests;
mod transfer;
mod vault;

pub use archive::Archive;
pub use csv::games_csv;
pub use fields::FormatError;
pub use format::{Stored, StoredLesson, StoredTable, Tab, Unfinished};
pub use ledger::{PACK, RECORD_PREFIX, is_pack};
pub use preferences::{Award, Progress, Settings, Theme};
pub use record::{NameError, Played, Record, Standing, parse_name};
pub use stats::{Pairing, Score, Streaks};
pub use transfer::{Backup, MAX_IMPORT_BYTES};
pub use vault::{SaveError, Store, Vault};
