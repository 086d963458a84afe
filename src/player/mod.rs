//! Whose browser this is now: their settings, records, games under way and bin.

mod bin;
mod deletion_notice;
mod downloads;
mod format;
mod language;
mod on_table;
mod place;
mod records;
mod saved_game;
mod settings;
mod state;
mod summaries;
#[cfg(test)]
mod tests;
mod tidy;
mod under_way;

pub use bin::{Bin, Deletable, Deletion};
pub use deletion_notice::DeletionNotice;
pub use downloads::{download, download_csv};
pub use format::{GameFormat, TableFormat, read_query};
use format::{ScoreFormat, checked_names};
pub use language::{KeptLanguage, follow_language, link_in_language, load_first_language};
use on_table::follow;
use place::Place;
use records::{MatchResult, RecordFormat};
pub use records::{Pairing, Record, RecordCache, Records, Score, Streaks, holds_records, unpack};
pub use saved_game::SavedGame;
pub use settings::{Settings, Theme};
pub use state::{AppState, Clock, Notice, read_records};
pub use summaries::{Achievement, Invitation};
pub use under_way::{UnderWay, Urgency, WayBack};
