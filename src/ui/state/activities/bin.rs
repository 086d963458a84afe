//! Deleting, and bringing back.

use leptos::prelude::*;

use super::Activities;
use crate::model::Machine;
use crate::records::{HandIn, Record};
use crate::storage::{Deleted, Kind, NoRoom, Player, Saved, Store, What, old};
use crate::study::Strip;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Deletion {
    InBin(Deleted),
    /// Nothing was deleted, since there was no room for the mark.
    NoRoom(Deleted),
    /// It is still in the bin, since there was no room to bring it back.
    Stuck,
}

impl Activities {
    fn mark(self, what: What, names: Vec<String>) -> Deleted {
        self.app.store.read_untracked().mark(what, names, self.app.now())
    }

    pub fn delete_game(self, what: What, name: String) {
        self.delete(self.mark(what, vec![name]));
        // It may be the one on the table, and that is no news here.
        self.app.notice.set(None);
    }

    /// The bin hides keys, so a game in a pack first gets its own.
    pub fn delete_record(self, record: &Record) {
        let mark = self.mark(What::Record, vec![record.name()]);
        match self.app.store.change(|store| store.now_or_never(&record.name(), || store.merge_in(record.clone()))) {
            Ok(()) => self.delete(mark),
            Err(NoRoom) => self.deletion.set(Some(Deletion::NoRoom(mark))),
        }
    }

    pub fn clear_records(self) {
        self.delete(self.mark(What::Records, self.app.store.read_untracked().names_to_clear()));
    }

    pub fn delete_hand_ins(self, is_doomed: impl Fn(&HandIn) -> bool) {
        let store = self.app.store.read_untracked();
        let mut names = store.names_of(HandIn::KIND);
        names.retain(|name| store.read(name).as_ref().is_some_and(&is_doomed));
        self.delete(self.mark(What::HandIns, names));
    }

    pub fn delete_player(self, player: Player) {
        self.delete(Deleted { player, ..self.mark(What::Player, Vec::new()) });
    }

    pub fn forget_machine(self) {
        self.machine.refresh();
        self.delete(self.copy_of(What::Memory, &self.machine.get_untracked()));
    }

    pub fn clear_strip(self) {
        self.strip.refresh();
        self.delete(self.copy_of(What::Marks, &self.strip.get_untracked()));
    }

    pub(super) fn copy_of(self, what: What, value: &impl Kind) -> Deleted {
        Deleted { copy: Some(value.to_json()), ..self.mark(what, Vec::new()) }
    }

    fn delete(self, mark: Deleted) {
        let saved = self.app.store.change(|store| store.delete(&mark)).map(|()| self.finish_deleting(&mark));
        self.deletion.set(Some(if saved.is_ok() { Deletion::InBin(mark) } else { Deletion::NoRoom(mark) }));
    }

    /// For what could not go into the bin.
    pub fn delete_for_good(self, mark: &Deleted) {
        self.app.store.change(|store| store.destroy(mark));
        self.finish_deleting(mark);
        self.deletion.set(None);
    }

    /// Takes away what a mark does not hide.
    fn finish_deleting(self, mark: &Deleted) {
        let copy = mark.copy.as_deref().unwrap_or_default();
        self.app.store.change(|store| match mark.what {
            What::Memory => {
                _ = Machine::from_json(copy)
                    .map(|machine| store.put(&Machine { memory: machine.blank().memory, ..machine }))
            }
            What::Marks => _ = Strip::from_json(copy).map(|strip| store.remove(&strip.name())),
            What::Record => {
                mark.names.iter().for_each(|name| store.unpack_record(name));
                self.app.records.write_untracked().note_change(store, None);
            }
            What::Game | What::GameByLink | What::Records | What::HandIns | What::Player => {}
        });
        self.show_what_is_stored();
    }

    /// A machine or a strip that has been used since goes into the bin in its turn.
    pub fn bring_back(self, mark: &Deleted) {
        let copy = mark.copy.as_deref().unwrap_or_default();
        self.app.read_all_records();
        let restored = self.app.store.change(|store| {
            if !store.bin().iter().any(|own| own.time == mark.time) {
                return Ok(());
            }
            match (Machine::from_json(copy), Strip::from_json(copy)) {
                (Some(old), _) => {
                    let own = store.get::<Machine>(&old.id()).unwrap_or_else(|| old.blank());
                    let displaced = (own.memory.games > 0).then(|| self.copy_of(What::Memory, &own));
                    replace(store, displaced, &Machine { memory: old.memory, ..own })?;
                }
                (_, Some(old)) => {
                    let own = store.get::<Strip>(&old.id()).filter(|own| !own.is_blank());
                    replace(store, own.map(|own| self.copy_of(What::Marks, &own)), &old)?;
                }
                _ => old::bring_back_cleared(store, &self.app.records.read_untracked(), mark)?,
            }
            store.unmark(mark)
        });
        self.deletion.set(restored.err().map(|NoRoom| Deletion::Stuck));
        self.show_what_is_stored();
    }

    /// `marks` are those that the player was shown.
    pub fn empty_bin(self, marks: &[Deleted]) {
        self.app.store.change(|store| {
            for mark in store.bin().iter().filter(|mark| marks.iter().any(|shown| shown.time == mark.time)) {
                store.destroy(mark);
            }
        });
        self.deletion.set(None);
        self.show_what_is_stored();
    }

    pub(super) fn show_what_is_stored(self) {
        self.app.catch_up();
        self.app.read_all_records();
    }
}

fn replace<K: Kind>(store: &Store, displaced: Option<Deleted>, value: &K) -> Saved {
    displaced.map_or(Ok(()), |mark| store.delete(&mark))?;
    store.now_or_never(&value.name(), || store.put(value))
}
