//! The keys that hold finished games. None is ever changed, because tabs share no lock and would
//! lose each other's updates: a game gets a key of its own, and later moves into a pack with others.

use super::format::suits_first_release;
use super::keys::content_key;
use super::pack::{pack, unpack};
use super::{SaveError, Storage};
use crate::records::Record;

const RECORD_PREFIX: &str = "nim-game.record.";

/// For the games that the first release cannot read whole. It would rewrite or set aside its own keys.
const NEWER_PREFIX: &str = "nim-game.newer-record.";

/// After either prefix.
const PACK_PREFIX: &str = "pack.";

/// A tab's own, which outlives a reload and has a quota of its own.
const UNSAVED: &str = "nim-game.unsaved";
/// The games in a pack.
pub const PACK: usize = 200;

fn without_prefix(key: &str) -> Option<&str> {
    key.strip_prefix(RECORD_PREFIX).or_else(|| key.strip_prefix(NEWER_PREFIX))
}

fn prefix_for(record: &Record) -> &'static str {
    if suits_first_release(&record.sheet) && record.decided.is_none() { RECORD_PREFIX } else { NEWER_PREFIX }
}

pub fn holds_records(key: &str) -> bool {
    without_prefix(key).is_some()
}

pub fn is_pack(key: &str) -> bool {
    without_prefix(key).is_some_and(|name| name.starts_with(PACK_PREFIX))
}

impl Storage {
    pub fn record_keys(&self) -> Vec<String> {
        let mut keys = self.shared.keys();
        keys.retain(|key| holds_records(key));
        keys
    }

    /// The games under a key: `None` for each that cannot be read, and nothing if the key is gone.
    pub fn records(&self, key: &str) -> Vec<Option<Record>> {
        self.shared.get(key).map(|text| unpack(&text)).unwrap_or_default()
    }

    /// Takes each game out of `unsaved` once it is saved.
    pub fn save_records(&self, unsaved: &mut Vec<Record>) -> Result<(), SaveError> {
        while !unsaved.is_empty() {
            let rest = unsaved.len().checked_sub(PACK).unwrap_or(unsaved.len() - 1);
            self.save_together(&unsaved[rest..])?;
            unsaved.truncate(rest);
        }
        Ok(())
    }

    fn save_together(&self, records: &[Record]) -> Result<(), SaveError> {
        if let [only] = records {
            return self.save_text(format!("{}{}", prefix_for(only), only.id), pack(records));
        }
        for prefix in [RECORD_PREFIX, NEWER_PREFIX] {
            let text = pack(&records.iter().filter(|record| prefix_for(record) == prefix).cloned().collect::<Vec<_>>());
            if !text.is_empty() {
                self.save_text(content_key(&format!("{prefix}{PACK_PREFIX}"), &text), text)?;
            }
        }
        Ok(())
    }

    fn save_text(&self, key: String, text: String) -> Result<(), SaveError> {
        if let Some(old) = self.shared.get(&key).filter(|old| *old != text) {
            self.set_aside(&key, &old)?;
        }
        self.shared.set(&key, &text)
    }

    /// Moves single games into packs. Their keys go only once the pack is saved, so a
    /// full storage or a closed tab can leave a game stored twice, but never lose it.
    pub fn pack_single_records(&self) -> Result<(), SaveError> {
        let mut singles = self.record_keys();
        singles.retain(|key| !is_pack(key));
        if singles.len() < PACK {
            return Ok(());
        }
        let (mut keys, mut records) = (Vec::new(), Vec::new());
        for key in singles {
            let [Some(record)] = &self.records(&key)[..] else { continue };
            records.push(record.clone());
            keys.push(key);
            if keys.len() == PACK {
                self.save_together(&std::mem::take(&mut records))?;
                keys.drain(..).for_each(|key| self.shared.remove(&key));
            }
        }
        Ok(())
    }

    /// The games that this tab finished while storage was full.
    pub fn unsaved_records(&self) -> Vec<Record> {
        self.records_in_tab(UNSAVED)
    }

    pub(super) fn records_in_tab(&self, key: &str) -> Vec<Record> {
        unpack(&self.tab.get(key).unwrap_or_default()).into_iter().flatten().collect()
    }

    /// The last resort, so if this fails too there is no more to be done.
    pub fn hold_unsaved_records(&self, unsaved: &[Record]) {
        if unsaved.is_empty() {
            self.tab.remove(UNSAVED);
        } else {
            _ = self.tab.set(UNSAVED, &pack(unsaved));
        }
    }
}
