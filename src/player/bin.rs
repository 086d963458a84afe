//! Deleting, and bringing back.

use leptos::prelude::*;

use super::AppState;
use crate::platform::store::{DAY, DAYS_IN_BIN, Deleted, Kind, NoRoom, Saved, Store};
use crate::platform::text::t;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Deletion {
    InBin(Deleted),
    /// Nothing was deleted, since there was no room for the mark.
    NoRoom(Deleted),
    /// It is still in the bin, since there was no room to bring it back.
    Stuck,
}

/// A sort of thing that can go into the bin. Each feature has its own, and `app` lists them.
#[derive(Clone, Copy)]
pub struct Deletable {
    /// Its word in the stored bin.
    pub what: &'static str,
    /// What a mark stands for, given its owner's store.
    pub name: fn(&Store, &Deleted) -> Option<String>,
    /// Takes away what the mark does not hide.
    pub finish: fn(AppState, &Deleted),
    /// Puts that back.
    pub restore: fn(Bin, &Deleted) -> Saved,
    /// Clears away whatever could bring it back, once it is deleted for good.
    pub forget: fn(&Store, &Deleted),
}

impl Deletable {
    /// For things that a mark hides whole.
    pub const fn new(what: &'static str, name: fn(&Store, &Deleted) -> Option<String>) -> Self {
        Self { what, name, finish: |_, _| {}, restore: |_, _| Ok(()), forget: |_, _| {} }
    }
}

#[derive(Clone, Copy)]
pub struct Bin {
    pub app: AppState,
    /// What became of the latest deletion on this page.
    pub latest: RwSignal<Option<Deletion>>,
    sorts: StoredValue<&'static [Deletable]>,
}

impl Bin {
    pub fn open(app: AppState) -> Self {
        Self { app, latest: app.store.lasting.signal(None), sorts: StoredValue::default() }
    }

    /// The sorts come with the last part of the program, as does every view that deletes.
    pub fn accept(self, sorts: &'static [Deletable]) {
        self.sorts.set_value(sorts);
    }

    fn sort_of(self, mark: &Deleted) -> Deletable {
        self.sorts
            .get_value()
            .iter()
            .copied()
            .find(|sort| sort.what == mark.what)
            .unwrap_or(Deletable::new("", |_, _| None))
    }

    pub fn name(self, mark: &Deleted) -> String {
        let owner = self.app.store.read_untracked().of(mark.player.clone());
        (self.sort_of(mark).name)(&owner, mark).unwrap_or_else(|| t!("bin-something"))
    }

    pub fn mark(self, sort: Deletable, names: Vec<String>) -> Deleted {
        self.app.store.read_untracked().mark(sort.what, names, self.app.now())
    }

    pub fn copy_of(self, sort: Deletable, value: &impl Kind) -> Deleted {
        Deleted { copy: Some(value.to_json()), ..self.mark(sort, Vec::new()) }
    }

    pub fn delete(self, mark: Deleted) {
        let saved = self.app.store.change(|store| store.delete(&mark)).map(|()| self.finish_deleting(&mark));
        self.latest.set(Some(if saved.is_ok() { Deletion::InBin(mark) } else { Deletion::NoRoom(mark) }));
    }

    /// For what could not go into the bin.
    pub fn delete_for_good(self, mark: &Deleted) {
        self.destroy(mark);
        self.finish_deleting(mark);
        self.latest.set(None);
    }

    fn finish_deleting(self, mark: &Deleted) {
        self.app.store.change(|_| (self.sort_of(mark).finish)(self.app, mark));
        self.app.show_what_is_stored();
    }

    fn destroy(self, mark: &Deleted) {
        self.app.store.change(|store| {
            (self.sort_of(mark).forget)(&store.of(mark.player.clone()), mark);
            store.destroy(mark);
        });
    }

    pub fn bring_back(self, mark: &Deleted) {
        let restored = self.app.store.change(|store| {
            let is_there = store.bin().iter().any(|own| own.time == mark.time);
            if is_there { (self.sort_of(mark).restore)(self, mark).and_then(|()| store.unmark(mark)) } else { Ok(()) }
        });
        self.latest.set(restored.err().map(|NoRoom| Deletion::Stuck));
        self.app.show_what_is_stored();
    }

    /// Stores a copy from the bin. What has been used since goes into the bin in its turn.
    pub fn swap<K: Kind>(self, sort: Deletable, used: Option<&K>, copy: &K) -> Saved {
        let store = self.app.store.read_untracked();
        used.map_or(Ok(()), |used| store.delete(&self.copy_of(sort, used)))?;
        store.now_or_never(&copy.name(), || store.put(copy))
    }

    /// `marks` are those that the player was shown.
    pub fn empty(self, marks: &[Deleted]) {
        let in_bin = self.app.store.read_untracked().bin();
        in_bin
            .iter()
            .filter(|mark| marks.iter().any(|shown| shown.time == mark.time))
            .for_each(|mark| self.destroy(mark));
        self.latest.set(None);
        self.app.show_what_is_stored();
    }

    pub fn destroy_expired(self) {
        let (now, marks) = (self.app.now(), self.app.store.read_untracked().whole_bin());
        marks
            .iter()
            .filter(|mark| now.saturating_sub(mark.time) > DAYS_IN_BIN * DAY)
            .for_each(|mark| self.destroy(mark));
    }
}
