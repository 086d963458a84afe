//! Clearing the records, and the way back.

use super::keys::content_key;
use super::pack::pack;
use super::{SaveError, Storage};
use crate::records::Record;

pub const DAYS_TO_UNDO: u64 = 30;
const DAY_MILLISECONDS: u64 = 24 * 60 * 60 * 1_000;
/// Then the time of the clearing, a dot and a hash.
const CLEARED_PREFIX: &str = "nim-game.cleared.";
const CLEARED_IN_TAB: &str = "nim-game.cleared";

/// How long a clearing can be undone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WayBack {
    ForDays,
    /// Storage had no room for the copy.
    UntilTabCloses,
}

pub(super) fn is_cleared(key: &str) -> bool {
    time_of_clearing(key).is_some()
}

pub(super) fn is_past_undoing(time: u64, now: u64) -> bool {
    now.saturating_sub(time) > DAYS_TO_UNDO * DAY_MILLISECONDS
}

fn time_of_clearing(key: &str) -> Option<u64> {
    key.strip_prefix(CLEARED_PREFIX)?.split_once('.')?.0.parse().ok()
}

impl Storage {
    /// Removes every readable game, and the `unsaved` ones, but only once a copy of them is safe.
    pub fn clear_records(&self, unsaved: &[Record], now: u64) -> Result<WayBack, SaveError> {
        let (mut cleared, mut emptied) = (self.records_in_tab(CLEARED_IN_TAB), Vec::new());
        cleared.extend_from_slice(unsaved);
        for key in self.record_keys() {
            let records = self.records(&key);
            if records.iter().all(Option::is_none) {
                continue;
            }
            if records.iter().any(Option::is_none) {
                self.set_aside(&key, &self.shared.get(&key).unwrap_or_default())?;
            }
            cleared.extend(records.into_iter().flatten());
            emptied.push(key);
        }
        let copy = pack(&cleared);
        let keep_for_days = || self.shared.set(&content_key(&format!("{CLEARED_PREFIX}{now}."), &copy), &copy);
        // Full storage has room for the copy only once the games have gone. Until then the tab holds it.
        let had_room = keep_for_days().is_ok();
        if !had_room {
            self.tab.set(CLEARED_IN_TAB, &copy)?;
        }
        emptied.iter().for_each(|key| self.shared.remove(key));
        self.hold_unsaved_records(&[]);
        if !had_room && keep_for_days().is_err() {
            return Ok(WayBack::UntilTabCloses);
        }
        self.tab.remove(CLEARED_IN_TAB);
        Ok(WayBack::ForDays)
    }

    fn cleared_keys(&self) -> impl Iterator<Item = String> {
        self.shared.keys().into_iter().filter(|key| is_cleared(key))
    }

    pub fn has_cleared(&self) -> bool {
        self.cleared_keys().next().is_some() || self.tab.get(CLEARED_IN_TAB).is_some()
    }

    pub fn cleared(&self) -> Vec<Record> {
        self.cleared_keys()
            .flat_map(|key| self.records(&key))
            .flatten()
            .chain(self.records_in_tab(CLEARED_IN_TAB))
            .collect()
    }

    pub fn delete_cleared(&self) {
        self.cleared_keys().for_each(|key| self.shared.remove(&key));
        self.tab.remove(CLEARED_IN_TAB);
    }

    pub fn delete_long_cleared(&self, now: u64) {
        self.cleared_keys()
            .filter(|key| time_of_clearing(key).is_some_and(|time| is_past_undoing(time, now)))
            .for_each(|key| self.shared.remove(&key));
    }
}
