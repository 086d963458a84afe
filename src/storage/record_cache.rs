//! The records in memory, read from storage a slice at a time and kept in step with it.

use std::collections::HashSet;

use super::record_keys::{PACK, is_pack};
use super::{SaveError, Storage, WayBack};
use crate::records::{Record, Records};

#[derive(Debug, Default)]
pub struct RecordCache {
    records: Records,
    /// Whether every key has been read at least once.
    loaded: bool,
    unread: Vec<String>,
    /// Whether another tab has removed a key, by clearing or by packing, so that all must be read again.
    stale: bool,
    /// Packs in which every game could be read.
    whole_packs: Vec<String>,
    /// Records that storage refused, to be offered to it again.
    unsaved: Vec<Record>,
}

/// What became of the games in a file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    pub added: usize,
    pub known: usize,
    pub refused: usize,
}

impl RecordCache {
    /// A few records are read at once. Many are left for [`Self::read_slice`], so that the first board need not wait.
    pub fn open(storage: &Storage, now: u64) -> Self {
        storage.delete_long_cleared(now);
        let mut cache = Self { unread: storage.record_keys(), ..Self::default() };
        cache.set_time(now);
        cache.add(storage.unsaved_records());
        if cache.unread.len() < PACK && !cache.unread.iter().any(|key| is_pack(key)) {
            cache.read_all(storage);
        }
        cache
    }

    pub fn records(&self) -> &Records {
        &self.records
    }

    pub fn set_time(&mut self, now: u64) {
        self.records.set_time(now);
    }

    pub fn is_loaded(&self) -> bool {
        self.loaded
    }

    pub fn is_up_to_date(&self) -> bool {
        self.unread.is_empty() && !self.stale
    }

    pub fn has_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }

    pub fn read_slice(&mut self, storage: &Storage) {
        self.read(storage, PACK);
    }

    pub fn read_all(&mut self, storage: &Storage) {
        self.read(storage, usize::MAX);
    }

    /// Reads keys until it has seen `enough` games.
    fn read(&mut self, storage: &Storage, mut enough: usize) {
        if self.stale {
            let unsaved = std::mem::take(&mut self.unsaved);
            self.start_over(storage.record_keys());
            self.add(unsaved);
            // All at once, so that no total is ever shown half counted.
            enough = usize::MAX;
        }
        while let Some(key) = self.unread.pop_if(|_| enough > 0) {
            let records = storage.records(&key);
            enough = enough.saturating_sub(records.len());
            self.whole_packs.retain(|known| *known != key);
            if is_pack(&key) && records.iter().all(Option::is_some) {
                self.whole_packs.push(key);
            }
            for record in records.into_iter().flatten() {
                self.records.add(record);
            }
        }
        if self.unread.is_empty() && !self.loaded {
            self.loaded = true;
            // If there is no room for a pack, the games stay as they are.
            _ = storage.pack_single_records();
        }
    }

    fn start_over(&mut self, unread: Vec<String>) {
        self.records.clear();
        *self = Self { records: std::mem::take(&mut self.records), loaded: self.loaded, unread, ..Self::default() };
    }

    /// Notes a key that another tab changed, or with `None` all of them.
    pub fn note_change(&mut self, storage: &Storage, key: Option<String>) {
        match key.filter(|key| storage.shared.get(key).is_some()) {
            Some(key) => self.unread.push(key),
            None => self.stale = true,
        }
    }

    /// Adds the games that are new, and returns how many those were. They last only once they are saved.
    pub fn add(&mut self, mut records: Vec<Record>) -> usize {
        records.retain(|record| self.records.add(record.clone()));
        let added = records.len();
        self.unsaved.append(&mut records);
        added
    }

    pub fn save(&mut self, storage: &Storage) -> Result<(), SaveError> {
        let saved = storage.save_records(&mut self.unsaved);
        storage.hold_unsaved_records(&self.unsaved);
        saved
    }

    /// Adds only the new games that storage takes, since their file still has the rest.
    pub fn import(&mut self, storage: &Storage, mut records: Vec<Record>) -> Imported {
        let (offered, mut seen) = (records.len(), HashSet::new());
        records.retain(|record| !self.records.has(&record.id) && seen.insert(record.id.clone()));
        let (known, mut refused) = (offered - records.len(), records.clone());
        _ = storage.save_records(&mut refused);
        // Saving works from the end of the list.
        let saved = records.split_off(refused.len());
        let imported = Imported { added: saved.len(), known, refused: refused.len() };
        for record in saved {
            self.records.add(record);
        }
        imported
    }

    pub fn unreadable_count(&self, storage: &Storage) -> usize {
        storage.unreadable_apart_from(&self.whole_packs).len()
    }

    /// Returns how many games went, and how long they can come back.
    pub fn clear(&mut self, storage: &Storage, now: u64) -> Result<(usize, WayBack), SaveError> {
        let cleared = (self.records.count(), storage.clear_records(&self.unsaved, now)?);
        self.start_over(Vec::new());
        Ok(cleared)
    }
}
