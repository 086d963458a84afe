//! Recording games, reading them from storage, and clearing them.

use leptos::prelude::*;

use super::AppState;
use crate::browser;
use crate::model::{Match, Scoresheet};
use crate::records::{MatchResult, Record};
use crate::storage::{SaveError, WayBack};

impl AppState {
    pub(super) fn record(self, sheet: Scoresheet, in_match: Option<&Match>) {
        let decided = in_match
            .filter(|state| state.champion().is_some())
            .map(|state| MatchResult { wins: state.wins, assisted: state.assisted });
        self.add_records(vec![Record {
            id: browser::random_id(),
            finished: (self.now)(),
            sheet: sheet.on_its_own(),
            decided,
        }]);
    }

    /// Adds the games that are new, and returns how many those were.
    pub(super) fn add_records(self, records: Vec<Record>) -> usize {
        let mut cache = self.records.write();
        let was_behind = cache.has_unsaved();
        cache.set_time((self.now)());
        let added = cache.add(records);
        let failure = cache.save(&self.storage()).err();
        if failure.is_some() || was_behind {
            self.save_failure.set(failure);
        }
        added
    }

    /// Returns whether all are read now. Only then does the page hear of them, so it shows no half-counted total.
    pub fn read_some_records(self) -> bool {
        self.records.maybe_update(|cache| {
            let was_behind = !cache.is_up_to_date();
            cache.read_slice(&self.storage());
            was_behind && cache.is_up_to_date()
        });
        self.records.read_untracked().is_up_to_date()
    }

    pub fn read_all_records(self) {
        while !self.read_some_records() {}
    }

    /// Notes a key that another tab changed, or with `None` all of them, for [`Self::read_some_records`].
    pub fn note_changed_records(self, key: Option<String>) {
        self.records.write_untracked().note_change(&self.storage(), key);
    }

    pub fn unreadable_count(self) -> usize {
        self.records.read().unreadable_count(&self.storage())
    }

    /// Returns how many games went, and how long they can come back.
    pub fn clear_records(self) -> Result<(usize, WayBack), SaveError> {
        self.records.write().clear(&self.storage(), (self.now)())
    }

    pub fn can_undo_clear(self) -> bool {
        self.records.track();
        self.storage().has_cleared()
    }

    /// Returns how many games came back.
    pub fn undo_clear(self) -> usize {
        let restored = self.add_records(self.storage().cleared());
        if !self.records.read_untracked().has_unsaved() {
            self.delete_cleared();
        }
        restored
    }

    pub fn delete_cleared(self) {
        self.storage().delete_cleared();
        self.records.notify();
    }
}
