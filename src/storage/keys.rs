//! The keys for everything but finished games.

use std::hash::Hasher;

use fnv::FnvHasher;
use serde::{Deserialize, Serialize};

use super::json::Stored;
use super::{FormatError, KeyValueStore, SaveError, SavedSession, Settings, Storage, holds_records};
use crate::model::{Lesson, Table};
use crate::records::Progress;
use crate::study::Strip;

/// Other sites may share the origin, so every key of ours starts with this.
const PREFIX: &str = "nim-game.";
const ASIDE_PREFIX: &str = "nim-game.aside.";
const SESSION: &str = "nim-game.tab";
const LESSON: &str = "nim-game.lesson";
const STRIP: &str = "nim-game.strip";
const UNFINISHED: &str = "nim-game.unfinished";
const SETTINGS: &str = "nim-game.settings";
const PROGRESS: &str = "nim-game.progress";
const MOST_UNFINISHED: usize = 4;

/// A stored value that this version cannot read, exactly as it was found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unreadable {
    pub key: String,
    pub value: String,
}

fn load<T: Stored>(store: &dyn KeyValueStore, key: &str) -> Result<Option<T>, FormatError> {
    store.get(key).map(|text| T::from_json(&text)).transpose()
}

/// A key that comes from its value, so that two tabs writing at once either agree or stay apart.
pub(super) fn content_key(prefix: &str, value: &str) -> String {
    let mut hasher = FnvHasher::default();
    hasher.write(value.as_bytes());
    format!("{prefix}{}", hasher.finish())
}

impl Storage {
    fn save<T: Stored>(&self, store: &dyn KeyValueStore, key: &str, value: &T) -> Result<(), SaveError> {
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

    pub fn progress(&self) -> Progress {
        load(&*self.shared, PROGRESS).ok().flatten().unwrap_or_default()
    }

    /// Adds to what is stored, which another tab may have added to.
    pub fn save_progress(&self, progress: &Progress) -> Result<(), SaveError> {
        let mut stored = self.progress();
        if stored.merge(progress) == 0 { Ok(()) } else { self.save(&*self.shared, PROGRESS, &stored) }
    }

    pub fn own_session(&self) -> Result<Option<SavedSession>, FormatError> {
        load(&*self.tab, SESSION)
    }

    pub fn lesson(&self) -> Option<Lesson> {
        load(&*self.tab, LESSON).ok().flatten()
    }

    pub fn save_lesson(&self, lesson: &Lesson) -> Result<(), SaveError> {
        self.save(&*self.tab, LESSON, lesson)
    }

    pub fn strip(&self) -> Option<Strip> {
        load(&*self.tab, STRIP).ok().flatten()
    }

    pub fn save_strip(&self, strip: &Strip) -> Result<(), SaveError> {
        self.save(&*self.tab, STRIP, strip)
    }

    pub fn latest_unfinished(&self) -> Result<Option<SavedSession>, FormatError> {
        Ok(self.unfinished()?.into_iter().next())
    }

    /// Saves a tab's session for its own reloads.
    pub fn save_session(&self, session: &SavedSession) -> Result<(), SaveError> {
        self.save(&*self.tab, SESSION, session)
    }

    /// Changes what new tabs are offered: withdraws a game as it stood, and puts a session first.
    pub fn offer(&self, withdrawn: Option<&Table>, latest: Option<&SavedSession>) -> Result<(), SaveError> {
        let mut unfinished = self.unfinished().unwrap_or_default();
        let before = unfinished.len();
        unfinished.retain(|other| Some(&other.table) != withdrawn && latest.is_none_or(|own| own.table != other.table));
        match latest {
            Some(session) => unfinished.insert(0, session.clone()),
            None if unfinished.len() == before => return Ok(()),
            None => {}
        }
        unfinished.truncate(MOST_UNFINISHED);
        self.save(&*self.shared, UNFINISHED, &unfinished)
    }

    /// Answers another tab's change to `key`. If that tab played on from a copy of this
    /// one's game and so withdrew it, the game goes back on offer, last.
    pub fn keep_on_offer(&self, key: &str, own: SavedSession) -> Result<(), SaveError> {
        // Only a readable list with room, or tabs would overwrite each other for ever.
        match (key == UNFINISHED).then(|| load::<Vec<SavedSession>>(&*self.shared, key)) {
            Some(Ok(Some(mut unfinished)))
                if unfinished.len() < MOST_UNFINISHED && unfinished.iter().all(|other| other.table != own.table) =>
            {
                unfinished.push(own);
                self.save(&*self.shared, UNFINISHED, &unfinished)
            }
            _ => Ok(()),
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
            PROGRESS => load::<Progress>(&*self.shared, key).is_ok(),
            UNFINISHED => self.latest_unfinished().is_ok(),
            _ if holds_records(key) => self.records(key).iter().all(Option::is_some),
            _ => !key.starts_with(PREFIX),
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
