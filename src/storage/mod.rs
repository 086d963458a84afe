//! What is kept in the browser: the store, the kinds of things in it, and the exported file.
//! `docs/stored-data.md` describes them.

mod away;
mod bin;
mod csv;
mod daily;
mod export;
mod format;
mod games;
mod homework;
mod json;
mod kind;
mod learning;
mod machine;
mod memory;
pub mod old;
mod pack;
mod place;
mod player;
mod record_cache;
mod records;
mod settings;
mod store;
#[cfg(test)]
mod tests;

pub use bin::{Bin, DAY, DAYS_IN_BIN, Deleted, What};
pub use csv::{as_text, write_csv};
pub use export::{ExportFile, ImportError, MAX_IMPORT_BYTES, Unreadable};
pub use games::SavedGame;
pub use json::FormatError;
pub use kind::{Kind, is_of_kind};
pub use place::Place;
pub use player::Player;
pub use record_cache::RecordCache;
pub use records::holds_records;
pub use settings::{Settings, Theme};
pub use store::{Added, KeyValueStore, NoRoom, Saved, Store};
