//! The records in memory, read from the store a slice at a time and kept in step with it.

use std::collections::HashSet;

use super::{PACK, Record, Records, is_pack};
use crate::platform::store::{Added, Kind, Saved, Store};

#[derive(Debug, Default)]
pub struct RecordCache {
    records: Records,
    /// Whether every key has been read at least once.
    loaded: bool,
    read: HashSet<String>,
    unread: Vec<String>,
    /// Whether a key that was read has changed or gone, so that all must be read again.
    stale: bool,
    /// The keys that were read, and hold something that is no game.
    pub damaged: Vec<String>,
}

impl RecordCache {
    /// A few records are read at once. Many are left for [`Self::read_slice`], so that the first board need not wait.
    pub fn open(store: &Store, now: u64) -> Self {
        let mut cache = Self { unread: store.record_names(), ..Self::default() };
        cache.set_time(now);
        if cache.unread.len() < PACK && !cache.unread.iter().any(|name| is_pack(name)) {
            cache.read_slice(store);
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

    /// Notes the keys that have come or gone.
    pub fn look_again(&mut self, store: &Store) {
        let (read, unread): (Vec<_>, _) = store.record_names().into_iter().partition(|name| self.read.contains(name));
        self.stale |= read.len() < self.read.len();
        self.unread = unread;
    }

    /// Notes that a key has a new value, or with `None` that any may have.
    pub fn note_change(&mut self, store: &Store, key: Option<&str>) {
        let is_read = |key: &str| key.strip_prefix(store.player.prefix()).is_some_and(|name| self.read.contains(name));
        self.stale |= key.is_none_or(is_read);
    }

    pub fn read_slice(&mut self, store: &Store) {
        let mut enough = PACK;
        if self.stale {
            self.records.clear();
            let records = std::mem::take(&mut self.records);
            *self = Self { records, loaded: self.loaded, unread: store.record_names(), ..Self::default() };
            // All at once, so that no total is ever shown half counted.
            enough = usize::MAX;
        }
        while let Some(name) = self.unread.pop_if(|_| enough > 0) {
            let records = store.records(&name);
            enough = enough.saturating_sub(records.len());
            if records.contains(&None) {
                self.damaged.push(name.clone());
            }
            records.into_iter().flatten().for_each(|record| _ = self.records.add(record));
            self.read.insert(name);
        }
        if self.unread.is_empty() && !self.loaded {
            self.loaded = true;
            // If there is no room for a pack, the games stay as they are.
            _ = store.pack_single_records();
        }
    }

    pub fn record(&mut self, store: &Store, record: Record) -> Saved {
        let (id, saved) = (record.id.clone(), store.merge_in(record));
        if let Some(first) = store.get::<Record>(&id) {
            self.read.insert(first.name());
            self.records.add(first);
        }
        saved
    }

    /// Stores the games that are new. They are here once the keys have been read again.
    pub fn import(&self, store: &Store, mut records: Vec<Record>) -> Added {
        let (offered, mut seen) = (records.len(), HashSet::new());
        records.retain(|record| !self.records.has(&record.id) && seen.insert(record.id.clone()));
        Added { known: offered - records.len(), ..store.add_records(&records) }
    }
}
