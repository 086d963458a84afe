//! The store as signals.

use std::ops::Deref;

use leptos::prelude::*;

use super::{Kind, Player, Saved, Store};
use crate::engine::Table;
use crate::platform::Lasting;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveError {
    Blocked,
    Full,
}

#[derive(Clone, Copy)]
pub struct LiveStore {
    store: StoredValue<Store, LocalStorage>,
    /// Why something is not saved, until that is dismissed or it is saved after all.
    pub failure: RwSignal<Option<SaveError>>,
    /// Wakes the views that list things.
    pub lists: RwSignal<()>,
    pub lasting: Lasting,
    /// A way to refresh each thing that is open.
    open: StoredValue<Vec<Box<dyn Fn()>>, LocalStorage>,
}

impl LiveStore {
    pub fn new(store: Store) -> Self {
        let lasting = Lasting::default();
        let failure = lasting.signal(store.is_blocked.then_some(SaveError::Blocked));
        let (store, open) = (StoredValue::new_local(store), StoredValue::default());
        let live = Self { store, failure, lists: lasting.signal(()), lasting, open };
        live.retry(0);
        live
    }

    pub fn read(self) -> Store {
        self.lists.track();
        self.read_untracked()
    }

    pub fn read_untracked(self) -> Store {
        self.store.get_value()
    }

    pub fn change<T>(self, change: impl FnOnce(&Store) -> T) -> T {
        let outcome = self.change_unlisted(change);
        self.lists.notify();
        outcome
    }

    /// Waiting writes are tried before the change, which then sees them merged, and after it, which may have made room.
    pub fn change_unlisted<T>(self, change: impl FnOnce(&Store) -> T) -> T {
        let (store, waiting) = (self.read_untracked(), self.retry(usize::MAX));
        let outcome = change(&store);
        self.retry(waiting);
        outcome
    }

    /// Returns how many writes still wait. If those are more than were `known`, the player is told anew.
    pub fn retry(self, known: usize) -> usize {
        let store = self.read_untracked();
        store.retry();
        if store.waiting_count() > known {
            self.failure.set(Some(SaveError::Full));
        } else if store.waiting_count() == 0 && self.failure.get_untracked() == Some(SaveError::Full) {
            self.failure.set(None);
        }
        store.waiting_count()
    }

    pub fn refresh_all(self) {
        self.open.read_value().iter().for_each(|refresh| refresh());
    }

    pub fn turn_to(self, player: Player) {
        self.store.write_value().player = player;
    }
}

/// One stored thing that is on screen. It reads as a signal. What is not stored of it, such as a hint on show, lasts
/// until another tab changes it.
pub struct Stored<K: 'static> {
    value: RwSignal<K>,
    /// The stored text that the value stands for.
    seen: StoredValue<Option<String>>,
    /// What to show when the store has another value, or none any more.
    follow: fn(&K, Option<K>) -> K,
    store: LiveStore,
}

impl<K> Clone for Stored<K> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<K> Copy for Stored<K> {}

impl<K> Deref for Stored<K> {
    type Target = RwSignal<K>;

    fn deref(&self) -> &RwSignal<K> {
        &self.value
    }
}

impl<K: Kind + Send + Sync> Stored<K> {
    /// The stored thing with the id of `blank`, or else that.
    pub fn new(store: LiveStore, blank: K, follow: fn(&K, Option<K>) -> K) -> Self {
        let open = Self { value: store.lasting.signal(blank), seen: StoredValue::new(None), follow, store };
        open.refresh();
        store.open.write_value().push(Box::new(move || open.refresh()));
        open
    }

    /// Turns to another thing in the same way, unless it is the one that is open.
    pub fn turn_to(self, blank: K) {
        if blank.id() != self.value.read_untracked().id() {
            self.value.set(blank);
            self.seen.set_value(None);
        }
        self.refresh();
    }

    /// Takes up what is stored now.
    pub fn refresh(self) {
        let (store, id) = (self.store.read_untracked(), self.value.read_untracked().id());
        let text = store.text(&K::name_of(&id)).filter(|_| !store.is_in_bin(&K::name_of(&id)));
        if text == *self.seen.read_value() {
            return;
        }
        let stored = store.get::<K>(&id);
        if stored.is_some() || self.seen.read_value().is_some() {
            self.seen.set_value(text.filter(|_| stored.is_some()));
            self.value.update(|value| *value = (self.follow)(value, stored));
        }
    }

    /// Refreshes, and returns whether the game is still the one on screen. No move is made in a position unseen.
    pub fn is_as_shown(self, table: fn(&K) -> &Table) -> bool {
        let game = || self.value.with_untracked(|value| (table(value).id, table(value).game().clone()));
        let shown = game();
        self.refresh();
        game() == shown
    }

    /// Changes the value just read, and writes its key.
    pub fn change(self, change: impl FnOnce(&mut K)) -> Saved {
        self.store.change_unlisted(|store| {
            self.refresh();
            self.value.update(change);
            let value = self.value.read_untracked();
            let text = value.to_json();
            match self.seen.write_value().replace(text.clone()) {
                Some(seen) if seen == text => Ok(()),
                Some(_) => store.write(&value.name(), text),
                None => store.put(&*value),
            }
        })
    }
}
