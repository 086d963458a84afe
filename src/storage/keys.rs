//! Reading and writing a key, and the keys for settings and for the games under way.

use std::hash::Hasher;

use fnv::FnvHasher;
use serde::{Deserialize, Serialize};

use super::cleared::is_cleared;
use super::json::{Stored, Version};
use super::settings::SoundSetting;
use super::{FormatError, KeyValueStore, SaveError, SavedSession, Settings, Storage, holds_records};
use crate::model::Table;

/// Other sites may share the origin, so every key of ours starts with this.
const PREFIX: &str = "nim-game.";
const ASIDE_PREFIX: &str = "nim-game.aside.";
const SESSION: &str = "nim-game.tab";
const SHELF: &str = "nim-game.shelf";
const UNFINISHED: &str = "nim-game.unfinished";
const SETTINGS: &str = "nim-game.settings";

/// Apart from the settings, from which a tab of the first release would drop it.
const SOUND: &str = "nim-game.sound";
const MOST_UNFINISHED: usize = 4;

/// A stored value that this version cannot read, exactly as it was found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unreadable {
    pub key: String,
    pub value: String,
}

pub(super) fn load<T: Stored>(store: &dyn KeyValueStore, key: &str) -> Result<Option<T>, FormatError> {
    store.get(key).map(|text| T::from_json(&text)).transpose()
}

/// A key that comes from its value, so that two tabs writing at once either agree or stay apart.
pub(super) fn content_key(prefix: &str, value: &str) -> String {
    let mut hasher = FnvHasher::default();
    hasher.write(value.as_bytes());
    format!("{prefix}{}", hasher.finish())
}

impl Storage {
    pub(super) fn save<T: Stored>(&self, store: &dyn KeyValueStore, key: &str, value: &T) -> Result<(), SaveError> {
        if let Some(old) = store.get(key).filter(|old| T::from_json(old).is_err()) {
            self.set_aside(key, &old)?;
        }
        store.set(key, &value.to_json())
    }

    pub(super) fn set_aside(&self, key: &str, value: &str) -> Result<(), SaveError> {
        let name = key.strip_prefix(PREFIX).unwrap_or(key);
        self.shared.set(&content_key(&format!("{ASIDE_PREFIX}{name}."), value), value)
    }

    pub fn settings(&self) -> Option<Settings> {
        load(&*self.shared, SETTINGS).ok().flatten()
    }

    pub fn save_settings(&self, settings: &Settings) -> Result<(), SaveError> {
        self.save(&*self.shared, SETTINGS, settings)
    }

    pub fn sound(&self) -> bool {
        self.shared_value(SOUND).is_some_and(|SoundSetting { on, .. }| on)
    }

    pub fn save_sound(&self, on: bool) -> Result<(), SaveError> {
        self.save(&*self.shared, SOUND, &SoundSetting { version: Version, on })
    }

    pub fn own_session(&self) -> Result<Option<SavedSession>, FormatError> {
        load(&*self.tab, SESSION)
    }

    pub fn latest_unfinished(&self) -> Result<Option<SavedSession>, FormatError> {
        Ok(self.unfinished()?.into_iter().next())
    }

    /// Saves a tab's session for its own reloads.
    pub fn save_session(&self, session: &SavedSession) -> Result<(), SaveError> {
        self.save(&*self.tab, SESSION, session)
    }

    /// Changes what new tabs are offered: withdraws a game as it stood, wherever it is, and puts a session first.
    pub fn offer(&self, withdrawn: Option<&Table>, latest: Option<&SavedSession>) -> Result<(), SaveError> {
        let before = self.unfinished().unwrap_or_default();
        let mut unfinished = before.clone();
        unfinished.retain(|other| Some(&other.table) != withdrawn && latest.is_none_or(|own| own.table != other.table));
        for other in &mut unfinished {
            other.shelf.take_if(|shelved| Some(&*shelved) == withdrawn);
        }
        self.withdraw_shelf(withdrawn);
        unfinished.splice(..0, latest.cloned());
        unfinished.truncate(MOST_UNFINISHED);
        if unfinished == before { Ok(()) } else { self.save(&*self.shared, UNFINISHED, &unfinished) }
    }

    /// The unfinished game that was displaced last, in any tab.
    pub fn shelf(&self) -> Option<Table> {
        load(&*self.shared, SHELF).ok().flatten()
    }

    pub fn change_shelf(&self, old: Option<&Table>, new: Option<&Table>) -> Result<(), SaveError> {
        self.withdraw_shelf(old);
        new.filter(|table| table.is_unfinished()).map_or(Ok(()), |table| self.save(&*self.shared, SHELF, table))
    }

    fn withdraw_shelf(&self, withdrawn: Option<&Table>) {
        if withdrawn.is_some() && self.shelf().as_ref() == withdrawn {
            self.shared.remove(SHELF);
        }
    }

    fn unfinished(&self) -> Result<Vec<SavedSession>, FormatError> {
        Ok(load(&*self.shared, UNFINISHED)?.unwrap_or_default())
    }

    /// Everything of ours that cannot be read, in whole or in part.
    pub fn unreadable(&self) -> Vec<Unreadable> {
        self.unreadable_apart_from(&[])
    }

    /// The same, without reading again the keys that are known to be `whole`.
    pub(super) fn unreadable_apart_from(&self, whole: &[String]) -> Vec<Unreadable> {
        let readable = |key: &str| match key {
            _ if whole.iter().any(|known| known == key) => true,
            SETTINGS => self.settings().is_some(),
            SOUND => self.shared_value::<SoundSetting>(key).is_some(),
            SHELF => self.shelf().is_some(),
            UNFINISHED => self.latest_unfinished().is_ok(),
            _ if holds_records(key) => self.records(key).iter().all(Option::is_some),
            _ => !key.starts_with(PREFIX) || is_cleared(key) || self.holds_readable_learning(key),
        };
        let mut found = Vec::new();
        for key in self.shared.keys().into_iter().filter(|key| !readable(key)) {
            found.extend(self.shared.get(&key).map(|value| Unreadable { key, value }));
        }
        if self.own_session().is_err() {
            found.extend(self.tab.get(SESSION).map(|value| Unreadable { key: SESSION.to_owned(), value }));
        }
        found
    }
}
