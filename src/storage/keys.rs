//! Reading and writing a key, the keys for settings, and what cannot be read.

use std::hash::Hasher;

use fnv::FnvHasher;
use serde::{Deserialize, Serialize};

use super::away::holds_away_game;
use super::cleared::is_cleared;
use super::json::{Stored, Version};
use super::record_keys::holds_records;
use super::settings::SoundSetting;
use super::slates::is_on_a_slate;
use super::{KeyValueStore, SaveError, Settings, Storage};
use crate::model::{AwayGame, Language};

/// Other sites may share the origin, so every key of ours starts with this.
pub(super) const PREFIX: &str = "nim-game.";
const ASIDE_PREFIX: &str = "nim-game.aside.";
const SETTINGS: &str = "nim-game.settings";

/// These two are apart from the settings, from which a tab of the first release would drop them.
const SOUND: &str = "nim-game.sound";
pub(super) const LANGUAGE: &str = "nim-game.language";

/// A stored value that this version cannot read, exactly as it was found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unreadable {
    pub key: String,
    pub value: String,
}

/// A key holds something that this version cannot read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Damaged;

pub(super) fn load<T: Stored>(store: &dyn KeyValueStore, key: &str) -> Result<Option<T>, Damaged> {
    store.get(key).map(|text| T::from_json(&text).ok_or(Damaged)).transpose()
}

/// A key that comes from its value, so that two tabs writing at once either agree or stay apart.
pub(super) fn content_key(prefix: &str, value: &str) -> String {
    let mut hasher = FnvHasher::default();
    hasher.write(value.as_bytes());
    format!("{prefix}{}", hasher.finish())
}

impl Storage {
    pub(super) fn save<T: Stored>(&self, store: &dyn KeyValueStore, key: &str, value: &T) -> Result<(), SaveError> {
        if let Some(old) = store.get(key).filter(|old| T::from_json(old).is_none()) {
            self.set_aside(key, &old)?;
        }
        store.set(key, &value.to_json())
    }

    pub(super) fn shared_value<T: Stored>(&self, key: &str) -> Option<T> {
        load(&*self.shared, key).ok().flatten()
    }

    pub(super) fn shared_values<T: Stored>(&self, prefix: &str) -> Vec<T> {
        let mut keys = self.shared.keys();
        keys.sort();
        keys.iter().filter(|key| key.starts_with(prefix)).filter_map(|key| self.shared_value(key)).collect()
    }

    /// A value with nothing in it takes no key.
    pub(super) fn save_unless_empty<T: Stored>(&self, key: &str, value: &T, is_empty: bool) -> Result<(), SaveError> {
        if !is_empty {
            return self.save(&*self.shared, key, value);
        }
        if self.shared_value::<T>(key).is_some() {
            self.shared.remove(key);
        }
        Ok(())
    }

    pub(super) fn set_aside(&self, key: &str, value: &str) -> Result<(), SaveError> {
        let name = key.strip_prefix(PREFIX).unwrap_or(key);
        self.shared.set(&content_key(&format!("{ASIDE_PREFIX}{name}."), value), value)
    }

    pub fn settings(&self) -> Option<Settings> {
        self.shared_value(SETTINGS)
    }

    pub fn save_settings(&self, settings: &Settings) -> Result<(), SaveError> {
        self.save(&*self.shared, SETTINGS, settings)
    }

    pub fn language(&self) -> Option<&'static Language> {
        self.shared_value(LANGUAGE)
    }

    pub fn save_language(&self, language: &'static Language) -> Result<(), SaveError> {
        self.save(&*self.shared, LANGUAGE, &language)
    }

    pub fn sound(&self) -> bool {
        self.shared_value(SOUND).is_some_and(|SoundSetting { on, .. }| on)
    }

    pub fn save_sound(&self, on: bool) -> Result<(), SaveError> {
        self.save(&*self.shared, SOUND, &SoundSetting { version: Version, on })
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
            LANGUAGE => self.language().is_some(),
            SOUND => self.shared_value::<SoundSetting>(key).is_some(),
            _ if holds_away_game(key) => self.shared_value::<AwayGame>(key).is_some(),
            _ if holds_records(key) => self.records(key).iter().all(Option::is_some),
            _ if !key.starts_with(PREFIX) || is_cleared(key) || is_on_a_slate(key) => true,
            _ => {
                self.holds_readable_game(key) || self.holds_readable_learning(key) || self.holds_readable_homework(key)
            }
        };
        let mut found = Vec::new();
        for key in self.shared.keys().into_iter().filter(|key| !readable(key)) {
            found.extend(self.shared.get(&key).map(|value| Unreadable { key, value }));
        }
        found.extend(self.unreadable_session().map(|(key, value)| Unreadable { key: key.to_owned(), value }));
        found
    }
}
