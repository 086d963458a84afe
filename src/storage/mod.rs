//! What is kept in the browser: its formats, its keys, and export and import.
//! `docs/stored-data.md` describes them.

mod away;
mod change;
mod cleared;
mod csv;
mod daily;
mod export;
mod format;
mod homework;
mod json;
mod keys;
mod learning_format;
mod learning_keys;
mod machine;
mod pack;
mod record_cache;
mod record_keys;
mod settings;
mod slates;
#[cfg(test)]
mod tests;
mod unfinished;
mod unopened;

use std::rc::Rc;

pub use self::csv::{as_text, write_csv};
pub use change::Change;
pub use cleared::{DAYS_TO_UNDO, WayBack};
pub use export::{Export, ImportError, MAX_IMPORT_BYTES, Part};
pub use format::SavedSession;
pub use json::FormatError;
pub use record_cache::{Imported, RecordCache};
pub use settings::{Settings, Theme};
pub use slates::Slate;
pub use unopened::Unopened;

/// `localStorage` or `sessionStorage`, or a map in tests.
pub trait KeyValueStore {
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, value: &str) -> Result<(), SaveError>;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
    fn is_blocked(&self) -> bool;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveError {
    Blocked,
    Full,
}

/// Reads and writes the game's values. What cannot be read is set aside before its key is written.
#[derive(Clone)]
pub struct Storage {
    /// Shared by all tabs, and lasting.
    pub shared: Rc<dyn KeyValueStore>,
    /// This tab's own, until it is closed.
    pub tab: Rc<dyn KeyValueStore>,
}
