//! The one way to save. Tabs share no lock and only a single write is atomic, so each thing has one key, and a change
//! is made to the value just read.

mod bin;
pub mod json;
mod kind;
mod live;
mod memory;
mod player;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

pub use bin::{DAY, DAYS_IN_BIN, Deleted, StoredBin};
pub use json::{FormatError, Version, bad_game, is_default, keyword};
pub use kind::{Kind, hash, is_of_kind};
pub use live::{LiveStore, SaveError, Stored};
use memory::InMemory;
pub use player::{PREFIX, Player};
use serde::{Deserialize, Serialize};

/// Then the whole key. A tab's own storage has a quota of its own, and outlives a reload.
const WAITING: &str = "nim-game.waiting.";

/// `localStorage` or `sessionStorage`, or a map.
pub trait KeyValueStore {
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, value: &str) -> Saved;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoRoom;

pub type Saved = Result<(), NoRoom>;

/// A write that found no room.
#[derive(Clone, Serialize, Deserialize)]
struct Waiting {
    key: String,
    /// What was stored under its key when it was made.
    base: Option<String>,
    text: String,
}

/// Merges two texts by the kind in their name. `None` if either cannot be read.
pub type MergeTexts = fn(name: &str, own: &str, other: &str) -> Option<String>;

/// What became of things from a file or a paste.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Added {
    /// New here, or further on, and stored.
    pub news: usize,
    pub known: usize,
    pub refused: usize,
}

/// One player's things. A write that fails waits, is read in place of the stored value, and is tried again.
#[derive(Clone)]
pub struct Store {
    pub player: Player,
    /// Whether it is only in memory, because the browser has refused its own storage.
    pub is_blocked: bool,
    /// Shared by all tabs, and lasting.
    pub shared: Rc<dyn KeyValueStore>,
    /// This tab's own, until it is closed.
    pub tab: Rc<dyn KeyValueStore>,
    waiting: Rc<RefCell<Vec<Waiting>>>,
    /// Most kinds are in the last part of the program. Until that has come, an overtaken write goes on waiting.
    merge_texts: Rc<Cell<Option<MergeTexts>>>,
}

impl Store {
    pub fn open(shared: Option<Rc<dyn KeyValueStore>>, tab: Option<Rc<dyn KeyValueStore>>) -> Self {
        let is_blocked = shared.is_none();
        let [shared, tab] = [shared, tab].map(|area| area.unwrap_or_else(|| Rc::new(InMemory::default())));
        let kept = tab.keys().into_iter().filter(|key| key.starts_with(WAITING));
        let waiting =
            Rc::new(RefCell::new(kept.filter_map(|key| serde_json::from_str(&tab.get(&key)?).ok()).collect()));
        let store = Self { player: Player::default(), is_blocked, shared, tab, waiting, merge_texts: Rc::default() };
        store.of(store.current_player())
    }

    pub fn of(&self, player: Player) -> Self {
        Self { player, ..self.clone() }
    }

    pub fn merge_texts_with(&self, merge: MergeTexts) {
        self.merge_texts.set(Some(merge));
    }

    /// `None` if it is absent, in the bin or unreadable.
    pub fn get<K: Kind>(&self, id: &str) -> Option<K> {
        self.get_even_from_bin(id).filter(|_| !self.is_in_bin(&K::name_of(id)))
    }

    pub fn get_even_from_bin<K: Kind>(&self, id: &str) -> Option<K> {
        self.read(&K::name_of(id)).filter(|value: &K| value.id() == id)
    }

    pub fn all<K: Kind>(&self) -> Vec<K> {
        self.names_of(K::KIND).iter().filter_map(|name| self.read(name)).collect()
    }

    pub fn read<K: Kind>(&self, name: &str) -> Option<K> {
        K::from_json(&self.text(name)?)
    }

    pub fn text(&self, name: &str) -> Option<String> {
        let key = self.player.key(name);
        self.waiting_for(&key).map(|write| write.text).or_else(|| self.shared.get(&key))
    }

    pub fn keys(&self) -> Vec<String> {
        let mut keys = self.shared.keys();
        keys.extend(
            self.waiting.borrow().iter().map(|write| write.key.clone()).filter(|key| self.shared.get(key).is_none()),
        );
        keys
    }

    /// The names of all of this player's things, in the bin or not.
    pub fn every_name(&self) -> Vec<String> {
        let keys = self.keys();
        let owned = keys.iter().filter_map(|key| Player::split(key));
        owned.filter(|(prefix, _)| *prefix == self.player.prefix()).map(|(_, name)| name.to_owned()).collect()
    }

    /// The names of those that are not in the bin.
    pub fn names(&self) -> Vec<String> {
        let in_bin = self.names_in_bin();
        self.every_name().into_iter().filter(|name| !in_bin.contains(name)).collect()
    }

    pub fn names_of(&self, kind: &str) -> Vec<String> {
        self.names().into_iter().filter(|name| is_of_kind(name, kind)).collect()
    }

    pub fn put<K: Kind>(&self, value: &K) -> Saved {
        let name = value.name();
        match self.text(&name).filter(|_| self.get_even_from_bin::<K>(&value.id()).is_none()) {
            Some(unreadable) if self.set_aside(&name, &unreadable).is_err() => {
                self.attempt(Waiting { key: self.player.key(&name), base: None, text: value.to_json() })
            }
            _ => self.write(&name, value.to_json()),
        }
    }

    /// Adds a copy to the one that is stored.
    pub fn merge_in<K: Kind>(&self, copy: K) -> Saved {
        self.put(&self.merged(copy))
    }

    fn merged<K: Kind>(&self, copy: K) -> K {
        match self.get_even_from_bin::<K>(&copy.id()) {
            Some(own) => own.merge(copy),
            None => copy,
        }
    }

    /// Merges in the things of a file or a paste, and takes them out of the bin.
    /// What finds no room does not wait for it, since the file or the text still has it.
    pub fn add<K: Kind>(&self, copies: Vec<K>) -> Added {
        let (mut added, mut wanted, in_bin) = (Added::default(), Vec::new(), self.names_in_bin());
        for copy in copies {
            let (name, own) = (copy.name(), self.get_even_from_bin::<K>(&copy.id()).map(|own| own.to_json()));
            let merged = self.merged(copy);
            let is_known = own == Some(merged.to_json()) && self.waiting_for(&self.player.key(&name)).is_none();
            if !is_known && self.now_or_never(&name, || self.put(&merged)).is_err() {
                added.refused += 1;
            } else if is_known && !in_bin.contains(&name) {
                added.known += 1;
            } else {
                added.news += 1;
                wanted.push(name);
            }
        }
        _ = self.take_out_of_bin(&wanted);
        added
    }

    /// Makes a write, which is dropped if it fails.
    pub fn now_or_never(&self, name: &str, write: impl FnOnce() -> Saved) -> Saved {
        let key = self.player.key(name);
        let earlier = self.waiting_for(&key);
        write().inspect_err(|_| self.set_waiting(&key, earlier))
    }

    /// For a text that is known to replace nothing unreadable.
    pub fn write(&self, name: &str, text: String) -> Saved {
        let key = self.player.key(name);
        let base = self.waiting_for(&key).map_or_else(|| self.shared.get(&key), |write| write.base);
        self.attempt(Waiting { key, base, text })
    }

    pub fn remove(&self, name: &str) {
        self.shared.remove(&self.player.key(name));
        self.set_waiting(&self.player.key(name), None);
    }

    /// Keeps an unreadable text, exactly as it was found.
    pub fn set_aside(&self, name: &str, text: &str) -> Saved {
        self.shared.set(&self.player.key(&format!("aside.{name}.{}", hash(text))), text)
    }

    pub fn waiting_count(&self) -> usize {
        self.waiting.borrow().len()
    }

    /// The players of whom something is not saved.
    pub fn players_waiting(&self) -> Vec<Player> {
        let is_waiting = |player: &Player| {
            self.waiting.borrow().iter().any(|write| Player::of_key(&write.key).as_ref() == Some(player))
        };
        self.players().into_iter().filter(is_waiting).collect()
    }

    fn waiting_for(&self, key: &str) -> Option<Waiting> {
        self.waiting.borrow().iter().find(|write| write.key == key).cloned()
    }

    pub fn retry(&self) {
        for write in self.waiting.take() {
            _ = self.attempt(write);
        }
    }

    fn attempt(&self, mut write: Waiting) -> Saved {
        let key = write.key.clone();
        let saved = match self.shared.get(&key) {
            stored if stored == write.base => self.shared.set(&key, &write.text),
            // Another tab has deleted it for good.
            None => Ok(()),
            Some(stored) => self.take_in(stored, &mut write).and_then(|()| self.shared.set(&key, &write.text)),
        };
        self.set_waiting(&key, saved.err().map(|_| write));
        saved
    }

    /// Takes in what another tab has stored since the write was made.
    fn take_in(&self, stored: String, write: &mut Waiting) -> Saved {
        let (merge, name) = (self.merge_texts.get().ok_or(NoRoom)?, Player::name_in(&write.key));
        match merge(name, &write.text, &stored) {
            Some(merged) => write.text = merged,
            None if write.text == stored => {}
            None => self.set_aside(name, &stored)?,
        }
        write.base = Some(stored);
        Ok(())
    }

    fn set_waiting(&self, key: &str, write: Option<Waiting>) {
        let (key_in_tab, mut waiting) = (format!("{WAITING}{key}"), self.waiting.borrow_mut());
        self.tab.remove(&key_in_tab);
        waiting.retain(|write| write.key != key);
        if let Some(write) = write {
            _ = serde_json::to_string(&write).map(|text| self.tab.set(&key_in_tab, &text));
            waiting.push(write);
        }
    }
}
