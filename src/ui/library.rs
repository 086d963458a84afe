//! The records as the page holds them: loaded in the background, and kept in step with other tabs.

use std::sync::{Mutex, MutexGuard, PoisonError};

use leptos::prelude::*;

use crate::browser::storage::{self, VAULT};
use crate::browser::{self, clock};
use crate::records::{Archive, Played, RECORD_PREFIX, Record, SaveError};

/// Records read between two chances for the page to answer a tap.
const SLICE: usize = 100;
const HEAD_START_MILLISECONDS: i32 = 400;

pub struct Library {
    pub archive: RwSignal<Archive>,
    pub loaded: RwSignal<bool>,
    chores: Mutex<Chores>,
    save_warning: RwSignal<String>,
}

#[derive(Default)]
struct Chores {
    /// Keys still to be read. `None` until storage has been listed.
    unread: Option<Vec<String>>,
    /// Records that storage refused, to be offered to it again.
    unsaved: Vec<Record>,
}

impl Library {
    pub fn new(save_warning: RwSignal<String>) -> Self {
        Self { archive: RwSignal::default(), loaded: RwSignal::new(false), chores: Mutex::default(), save_warning }
    }

    fn chores(&self) -> MutexGuard<'_, Chores> {
        self.chores.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A few records are read at once. Many wait until the first board is on screen.
    pub fn start_loading(&'static self) {
        if storage::key_count() <= SLICE {
            self.load_all();
        } else {
            clock::after(HEAD_START_MILLISECONDS, Box::new(|| self.load_in_slices()));
        }
    }

    pub fn load_in_slices(&'static self) {
        if !self.load(SLICE) {
            clock::after(0, Box::new(move || self.load_in_slices()));
        }
    }

    pub fn load_all(&'static self) {
        self.load(usize::MAX);
    }

    /// Reads up to `most` keys, and returns whether that was the last of them.
    fn load(&'static self, most: usize) -> bool {
        let mut chores = self.chores();
        let unread = chores.unread.get_or_insert_with(|| VAULT.record_keys());
        if unread.is_empty() && self.loaded.get_untracked() {
            return true;
        }
        for key in unread.drain(unread.len().saturating_sub(most)..) {
            let mut archive = self.archive.write_untracked();
            match VAULT.record(&key) {
                Some(record) => _ = archive.add(record),
                None => archive.remove(key.strip_prefix(RECORD_PREFIX).unwrap_or_default()),
            }
        }
        if unread.is_empty() {
            self.archive.notify();
            self.loaded.set(true);
        }
        unread.is_empty()
    }

    /// Reads a key that another tab changed. A burst of them, as from an import, is read together.
    pub fn refresh(&'static self, key: String) {
        let mut chores = self.chores();
        let unread = chores.unread.get_or_insert_with(|| VAULT.record_keys());
        let idle = unread.is_empty() || !self.loaded.get_untracked();
        unread.push(key);
        if idle {
            clock::after(20, Box::new(move || self.load_in_slices()));
        }
    }

    pub fn refresh_all(&'static self) {
        for record in self.archive.read_untracked().games() {
            self.refresh(format!("{RECORD_PREFIX}{}", record.id));
        }
    }

    pub fn record(&'static self, played: Played) {
        self.add(vec![Record { id: browser::random_id(), finished: clock::now(), played }]);
    }

    /// Adds the games that are new, and returns how many those were.
    pub fn add(&'static self, records: Vec<Record>) -> usize {
        let mut records = self.archive.write().merge(records);
        let added = records.len();
        let unsaved = &mut self.chores().unsaved;
        if !unsaved.is_empty() {
            // If storage still refuses them, the warning comes straight back.
            self.save_warning.set(String::new());
        }
        unsaved.append(&mut records);
        while let Some(record) = unsaved.last() {
            if let Err(error) = VAULT.save_record(record) {
                self.save_warning.set(error.to_string());
                break;
            }
            unsaved.pop();
        }
        added
    }

    pub fn games(&'static self) -> Vec<Record> {
        self.load_all();
        self.archive.read_untracked().games().iter().map(|record| Record::clone(record)).collect()
    }

    /// Clears nothing unless the copy that undoes it could be saved.
    pub fn clear(&'static self) -> Result<(), SaveError> {
        let mut cleared = self.games();
        let count = cleared.len();
        cleared.append(&mut VAULT.cleared());
        VAULT.save_cleared(&cleared)?;
        cleared[..count].iter().for_each(|record| VAULT.remove_record(record));
        self.chores().unsaved.clear();
        self.archive.set(Archive::default());
        Ok(())
    }

    pub fn undo_clear(&'static self) -> usize {
        let restored = self.add(VAULT.cleared());
        if self.chores().unsaved.is_empty() {
            VAULT.forget_cleared();
        }
        restored
    }
}
