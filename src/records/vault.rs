//! Keys in the browser's storage. What cannot be read is set aside before its key is written.

use std::hash::Hasher;

use fnv::FnvHasher;
use serde::Serialize;
use thiserror::Error;

use super::{FormatError, Progress, RECORD_PREFIX, Settings, Stored, StoredLesson, StoredTable, Tab, Unfinished};
use crate::study::Strip;

/// Other sites may share the origin, so every key of ours starts with this.
const PREFIX: &str = "nim-game.";
const ASIDE_PREFIX: &str = "nim-game.aside.";
const TAB: &str = "nim-game.tab";
const LESSON: &str = "nim-game.lesson";
const STRIP: &str = "nim-game.strip";
const UNFINISHED: &str = "nim-game.unfinished";
const SETTINGS: &str = "nim-game.settings";
const PROGRESS: &str = "nim-game.progress";
const MOST_UNFINISHED: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum SaveError {
    #[error(
        "This browser blocks storage, so your games are not saved. You can still play, and export them before you leave."
    )]
    Blocked,
    #[error(
        "This browser’s storage is full, so your latest play is not saved. Export your records to keep everything."
    )]
    Full,
}

pub trait Store {
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, value: &str) -> Result<(), SaveError>;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
}

/// A stored value that this version cannot read, exactly as it was found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Unreadable {
    pub key: String,
    pub value: String,
}

#[derive(Clone, Copy)]
pub struct Vault<'a> {
    /// Shared by all tabs, and lasting.
    pub shared: &'a dyn Store,
    /// This tab's own, until it is closed.
    pub tab: &'a dyn Store,
}

fn load<T: Stored>(store: &dyn Store, key: &str) -> Result<Option<T>, FormatError> {
    store.get(key).map(|text| T::from_json(&text)).transpose()
}

/// A key that comes from its value, so that two tabs writing at once either agree or stay apart.
pub(super) fn content_key(prefix: &str, value: &str) -> String {
    let mut hasher = FnvHasher::default();
    hasher.write(value.as_bytes());
    format!("{prefix}{}", hasher.finish())
}

impl Vault<'_> {
    fn save<T: Stored>(self, store: &dyn Store, key: &str, value: &T) -> Result<(), SaveError> {
        if let Some(old) = store.get(key).filter(|old| T::from_json(old).is_err()) {
            self.set_aside(key, &old)?;
        }
        store.set(key, &value.to_json())
    }

    pub(super) fn set_aside(self, key: &str, value: &str) -> Result<(), SaveError> {
        let name = key.strip_prefix(PREFIX).unwrap_or(key);
        self.shared.set(&content_key(&format!("{ASIDE_PREFIX}{name}."), value), value)
    }

    pub fn settings(self) -> Option<Settings> {
        load(self.shared, SETTINGS).ok().flatten()
    }

    pub fn save_settings(self, settings: &Settings) -> Result<(), SaveError> {
        self.save(self.shared, SETTINGS, settings)
    }

    pub fn progress(self) -> Progress {
        load(self.shared, PROGRESS).ok().flatten().unwrap_or_default()
    }

    /// Adds to what is stored, which another tab may have added to.
    pub fn save_progress(self, progress: &Progress) -> Result<(), SaveError> {
        let mut stored = self.progress();
        if stored.merge(progress) == 0 { Ok(()) } else { self.save(self.shared, PROGRESS, &stored) }
    }

    pub fn own_tab(self) -> Result<Option<Tab>, FormatError> {
        load(self.tab, TAB)
    }

    pub fn lesson(self) -> Option<StoredLesson> {
        load(self.tab, LESSON).ok().flatten()
    }

    pub fn save_lesson(self, lesson: &StoredLesson) -> Result<(), SaveError> {
        self.save(self.tab, LESSON, lesson)
    }

    pub fn strip(self) -> Option<Strip> {
        load(self.tab, STRIP).ok().flatten()
    }

    pub fn save_strip(self, strip: &Strip) -> Result<(), SaveError> {
        self.save(self.tab, STRIP, strip)
    }

    pub fn latest_unfinished(self) -> Result<Option<Tab>, FormatError> {
        Ok(load::<Unfinished>(self.shared, UNFINISHED)?.and_then(|unfinished| unfinished.tabs.into_iter().next()))
    }

    /// Saves a tab's game for its own reloads.
    pub fn save_tab(self, tab: &Tab) -> Result<(), SaveError> {
        self.save(self.tab, TAB, tab)
    }

    /// Changes what new tabs are offered: withdraws a game as it stood, and puts a tab's game first.
    pub fn offer(self, withdrawn: Option<&StoredTable>, latest: Option<&Tab>) -> Result<(), SaveError> {
        let mut unfinished = self.unfinished();
        let before = unfinished.tabs.len();
        unfinished
            .tabs
            .retain(|other| Some(&other.table) != withdrawn && latest.is_none_or(|tab| tab.table != other.table));
        match latest {
            Some(tab) => unfinished.tabs.insert(0, tab.clone()),
            None if unfinished.tabs.len() == before => return Ok(()),
            None => {}
        }
        unfinished.tabs.truncate(MOST_UNFINISHED);
        self.save(self.shared, UNFINISHED, &unfinished)
    }

    /// Answers another tab's change to `key`. If that tab played on from a copy of this
    /// one's game and so withdrew it, the game goes back on offer, last.
    pub fn keep_on_offer(self, key: &str, tab: Tab) -> Result<(), SaveError> {
        // Only a readable list with room, or tabs would overwrite each other for ever.
        match (key == UNFINISHED).then(|| load::<Unfinished>(self.shared, key)) {
            Some(Ok(Some(mut unfinished)))
                if unfinished.tabs.len() < MOST_UNFINISHED
                    && unfinished.tabs.iter().all(|other| other.table != tab.table) =>
            {
                unfinished.tabs.push(tab);
                self.save(self.shared, UNFINISHED, &unfinished)
            }
            _ => Ok(()),
        }
    }

    fn unfinished(self) -> Unfinished {
        load(self.shared, UNFINISHED).ok().flatten().unwrap_or_default()
    }

    /// Everything of ours that cannot be read, in whole or in part.
    pub fn unreadable(self) -> Vec<Unreadable> {
        self.unreadable_apart_from(&[])
    }

    /// The same, without reading again the keys that are known to be `whole`.
    pub fn unreadable_apart_from(self, whole: &[String]) -> Vec<Unreadable> {
        let readable = |key: &str| match key {
            _ if whole.iter().any(|known| known == key) => true,
            SETTINGS => self.settings().is_some(),
            PROGRESS => load::<Progress>(self.shared, key).is_ok(),
            UNFINISHED => self.latest_unfinished().is_ok(),
            _ if key.starts_with(RECORD_PREFIX) => self.records(key).iter().all(Option::is_some),
            _ => !key.starts_with(PREFIX),
        };
        let mut found = Vec::new();
        for key in self.shared.keys().into_iter().filter(|key| !readable(key)) {
            found.extend(self.shared.get(&key).map(|value| Unreadable { key, value }));
        }
        if self.own_tab().is_err() {
            found.extend(self.tab.get(TAB).map(|value| Unreadable { key: TAB.to_owned(), value }));
        }
        found
    }
}
