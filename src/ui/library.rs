//! The records as the page holds them: loaded in the background, and kept in step with other tabs.

use std::sync::{Mutex, MutexGuard, PoisonError};

use leptos::prelude::*;

use crate::browser::storage::VAULT;
use crate::browser::{self, clock};
use crate::records::{Archive, PACK, Played, Record, SaveError, is_pack};

const HEAD_START_MILLISECONDS: i32 = 400;
const BURST_MILLISECONDS: i32 = 20;

pub struct Library {
    pub archive: RwSignal<Archive>,
    pub loaded: RwSignal<bool>,
    chores: Mutex<Chores>,
    save_warning: RwSignal<String>,
}

#[derive(Default)]
struct Chores {
    /// Keys still to be read.
    unread: Vec<String>,
    /// Whether another tab has removed a key, by clearing or by packing, so that all must be read again.
    stale: bool,
    /// Packs in which every game could be read.
    whole_packs: Vec<String>,
    /// Records that storage refused, to be offered to it again.
    unsaved: Vec<Record>,
}

impl Library {
    pub fn new(save_warning: RwSignal<String>) -> Self {
        let chores = Mutex::new(Chores { unread: VAULT.record_keys(), ..Chores::default() });
        Self { archive: RwSignal::default(), loaded: RwSignal::new(false), chores, save_warning }
    }

    fn chores(&self) -> MutexGuard<'_, Chores> {
        self.chores.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A few records are read at once. Many wait until the first board is on screen.
    pub fn start_loading(&'static self) {
        let are_few = |keys: &[String]| keys.len() < PACK && !keys.iter().any(|key| is_pack(key));
        if are_few(&self.chores().unread) {
            self.load_all();
        } else {
            clock::after(HEAD_START_MILLISECONDS, Box::new(|| self.load_in_slices()));
        }
    }

    /// The page can answer a tap between two slices.
    pub fn load_in_slices(&'static self) {
        if !self.load(PACK) {
            clock::after(0, Box::new(move || self.load_in_slices()));
        }
    }

    pub fn load_all(&'static self) {
        self.load(usize::MAX);
    }

    /// Reads keys until it has seen `enough` games, and returns whether none is left.
    fn load(&'static self, mut enough: usize) -> bool {
        let mut chores = self.chores();
        if std::mem::take(&mut chores.stale) {
            let mut archive = Archive::default();
            archive.merge(chores.unsaved.clone());
            self.archive.set(archive);
            chores.whole_packs.clear();
            // All at once, so that no total is ever shown half counted.
            (chores.unread, enough) = (VAULT.record_keys(), usize::MAX);
        }
        if chores.unread.is_empty() && self.loaded.get_untracked() {
            return true;
        }
        while let Some(key) = chores.unread.pop_if(|_| enough > 0) {
            let records = VAULT.records(&key);
            enough = enough.saturating_sub(records.len());
            chores.whole_packs.retain(|known| *known != key);
            if is_pack(&key) && records.iter().all(Option::is_some) {
                chores.whole_packs.push(key);
            }
            for record in records.into_iter().flatten() {
                self.archive.write_untracked().add(record);
            }
        }
        if chores.unread.is_empty() {
            self.archive.notify();
            if !self.loaded.get_untracked() {
                self.loaded.set(true);
                // If there is no room for a pack, the games stay as they are.
                _ = VAULT.pack_single_records();
            }
        }
        chores.unread.is_empty()
    }

    /// Follows a key that another tab changed, or with `None` all of them. A burst of changes is read together.
    pub fn refresh(&'static self, key: Option<String>) {
        let mut chores = self.chores();
        if !chores.stale && (chores.unread.is_empty() || !self.loaded.get_untracked()) {
            clock::after(BURST_MILLISECONDS, Box::new(move || self.load_in_slices()));
        }
        match key.filter(|key| VAULT.shared.get(key).is_some()) {
            Some(key) => chores.unread.push(key),
            None => chores.stale = true,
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
        if let Err(error) = VAULT.save_records(unsaved) {
            self.save_warning.set(error.to_string());
        }
        added
    }

    pub fn games(&'static self) -> Vec<Record> {
        self.load_all();
        self.archive.read_untracked().games().iter().map(|record| Record::clone(record)).collect()
    }

    pub fn unreadable_count(&self) -> usize {
        VAULT.unreadable_apart_from(&self.chores().whole_packs).len()
    }

    pub fn clear(&'static self) -> Result<(), SaveError> {
        let mut chores = self.chores();
        VAULT.clear_records(&chores.unsaved)?;
        *chores = Chores::default();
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
