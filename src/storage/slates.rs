//! Handing a shared device on. All that one pupil has stored is put away, and can be brought back.
//!
//! Each key is moved by itself, so that it needs hardly any room, and nothing needs to be understood.

use std::collections::BTreeSet;

use super::cleared::is_past_undoing;
use super::homework::holds_class_work;
use super::json::Stored;
use super::keys::{LANGUAGE, PREFIX};
use super::{KeyValueStore, SaveError, Storage};
use crate::records::Pupil;

/// Then the time at which it was put away, `.local.` or `.tab.`, and the key as it was.
const SLATE_PREFIX: &str = "nim-game.slate.";

/// It changes when the device changes hands, which tells the other tabs to let go of the last pupil.
pub const CHANGE_OF_HANDS: &str = "nim-game.slate.changed";

/// What one pupil left.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Slate {
    pub time: u64,
    /// As typed for a hand-in. It may be empty.
    pub name: String,
}

pub(super) fn is_on_a_slate(key: &str) -> bool {
    key.starts_with(SLATE_PREFIX)
}

fn is_pupils_own(key: &str) -> bool {
    key.starts_with(PREFIX) && !is_on_a_slate(key) && !holds_class_work(key) && key != LANGUAGE
}

fn time_of(key: &str) -> Option<u64> {
    key.strip_prefix(SLATE_PREFIX)?.split_once('.')?.0.parse().ok()
}

fn move_key(from: &dyn KeyValueStore, old: &str, to: &dyn KeyValueStore, new: &str) -> Result<(), SaveError> {
    let Some(value) = from.get(old) else { return Ok(()) };
    to.set(new, &value)?;
    from.remove(old);
    Ok(())
}

impl Storage {
    fn areas(&self, time: u64) -> [(&dyn KeyValueStore, String); 2] {
        [(&*self.shared, format!("{SLATE_PREFIX}{time}.local.")), (&*self.tab, format!("{SLATE_PREFIX}{time}.tab."))]
    }

    /// The latest first.
    pub fn slates(&self) -> Vec<Slate> {
        let times: BTreeSet<_> = self.shared.keys().iter().filter_map(|key| time_of(key)).collect();
        let name = |time| Pupil::from_json(&self.shared.get(&format!("{SLATE_PREFIX}{time}.local.{PREFIX}pupil"))?);
        times
            .into_iter()
            .rev()
            .map(|time| Slate { time, name: name(time).map(|pupil| pupil.name).unwrap_or_default() })
            .collect()
    }

    /// Puts the present pupil's things away, and brings back those put away at `returning`, if given.
    /// If there is no room, all stays as it was.
    pub fn change_hands(&self, now: u64, returning: Option<u64>) -> Result<(), SaveError> {
        if self.shared.is_blocked() {
            return Err(SaveError::Blocked);
        }
        let now = self.slates().first().map_or(now, |latest| now.max(latest.time.saturating_add(1)));
        if let Err(error) = self.put_away(now) {
            _ = self.bring_back(now);
            return Err(error);
        }
        if let Some(time) = returning
            && let Err(error) = self.bring_back(time)
        {
            _ = self.put_away(time).and_then(|()| self.bring_back(now));
            return Err(error);
        }
        // Without room for this, other tabs go on as they were until they are reloaded.
        _ = self.shared.set(CHANGE_OF_HANDS, &now.to_string());
        Ok(())
    }

    fn put_away(&self, time: u64) -> Result<(), SaveError> {
        for (store, prefix) in self.areas(time) {
            for key in store.keys().iter().filter(|key| is_pupils_own(key)) {
                move_key(store, key, &*self.shared, &format!("{prefix}{key}"))?;
            }
        }
        Ok(())
    }

    fn bring_back(&self, time: u64) -> Result<(), SaveError> {
        for (store, prefix) in self.areas(time) {
            for key in self.shared.keys() {
                key.strip_prefix(&prefix).map_or(Ok(()), |own| move_key(&*self.shared, &key, store, own))?;
            }
        }
        Ok(())
    }

    /// For a tab whose device has changed hands. Its unfinished game was among the shared keys too.
    pub fn empty_tab(&self) {
        self.tab.keys().iter().filter(|key| is_pupils_own(key)).for_each(|key| self.tab.remove(key));
    }

    pub fn delete_slates(&self, is_doomed: impl Fn(u64) -> bool) {
        self.shared
            .keys()
            .iter()
            .filter(|key| time_of(key).is_some_and(&is_doomed))
            .for_each(|key| self.shared.remove(key));
    }

    pub fn delete_old_slates(&self, now: u64) {
        self.delete_slates(|time| is_past_undoing(time, now));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{Tab, sample};

    #[test]
    fn each_pupil_can_come_back_and_the_teachers_work_stays() {
        let browser = Tab::default();
        let storage = browser.storage();
        for key in ["nim-game.class.1.2", "another-site"] {
            browser.shared.set(key, "stays").unwrap();
        }
        browser.shared.set("nim-game.pupil", sample!("v1-additions/pupil.json")).unwrap();
        browser.own.set("nim-game.tab", "first").unwrap();
        browser.shared.full.set(true);
        assert_eq!((storage.change_hands(5, None), storage.pupil().is_some()), (Err(SaveError::Full), true));
        browser.shared.full.set(false);
        storage.change_hands(5, None).unwrap();
        assert_eq!((storage.pupil(), browser.own.keys().len()), (None, 0));
        assert_eq!(storage.slates(), [Slate { time: 5, name: "Zoë".into() }]);
        browser.shared.set("nim-game.progress", "second").unwrap();
        storage.change_hands(5, Some(5)).unwrap();
        assert_eq!(
            (browser.own.get("nim-game.tab"), browser.shared.get("nim-game.progress")),
            (Some("first".into()), None)
        );
        assert_eq!(storage.slates(), [Slate { time: 6, name: String::new() }]);
        storage.delete_old_slates(u64::MAX);
        assert_eq!(browser.shared.keys(), ["another-site", "nim-game.class.1.2", "nim-game.pupil", CHANGE_OF_HANDS]);
    }
}
