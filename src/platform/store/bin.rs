//! The bin. Deleting is one dated mark, which hides the things that it names, so it moves nothing and needs little room.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::{FormatError, Kind, NoRoom, Player, Saved, Store, Version};

pub const DAYS_IN_BIN: u64 = 30;
/// In milliseconds.
pub const DAY: u64 = 24 * 60 * 60 * 1_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deleted {
    /// Milliseconds since 1970. No two in a bin have the same.
    pub time: u64,
    /// The word for its sort of thing.
    pub what: String,
    pub player: Player,
    pub names: Vec<String>,
    /// The thing as it was, where its key stays in use.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub copy: Option<String>,
}

impl Deleted {
    /// Its copy, or else the first thing that it names.
    pub fn first<K: Kind>(&self, owner: &Store) -> Option<K> {
        K::from_json(&self.copy.clone().or_else(|| owner.text(self.names.first()?))?)
    }

    fn is_empty(&self) -> bool {
        self.names.is_empty() && self.copy.is_none() && self.what != Player::KIND
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct StoredBin {
    version: Version,
    marks: Vec<Deleted>,
}

impl Kind for StoredBin {
    const KIND: &str = "bin";
    type Format = Self;

    fn to_format(&self) -> Self {
        self.clone()
    }

    fn from_format(saved: Self) -> Result<Self, FormatError> {
        // What a mark names is removed one day, so it must be ours.
        let is_ours = |mark: &Deleted| Player::of_key(mark.player.prefix()).as_ref() == Some(&mark.player);
        if saved.marks.iter().all(is_ours) { Ok(saved) } else { Err(FormatError::BadField("player".to_owned())) }
    }

    fn merge(mut self, mut other: Self) -> Self {
        other.marks.retain(|mark| self.marks.iter().all(|own| own.time != mark.time));
        self.marks.extend(other.marks);
        self
    }
}

impl Store {
    /// Every player's marks.
    pub fn whole_bin(&self) -> Vec<Deleted> {
        self.read::<StoredBin>(StoredBin::KIND).unwrap_or_default().marks
    }

    /// This player's things, and the deleted players. The latest is first.
    pub fn bin(&self) -> Vec<Deleted> {
        let mut marks = self.whole_bin();
        marks.retain(|mark| mark.player == self.player || mark.what == Player::KIND);
        marks.sort_by_key(|mark| std::cmp::Reverse(mark.time));
        marks
    }

    pub fn names_in_bin(&self) -> HashSet<String> {
        self.whole_bin().into_iter().filter(|mark| mark.player == self.player).flat_map(|mark| mark.names).collect()
    }

    pub fn is_in_bin(&self, name: &str) -> bool {
        self.whole_bin().iter().any(|mark| mark.player == self.player && mark.names.iter().any(|own| own == name))
    }

    /// A mark for things of this player, which is not in the bin yet.
    pub fn mark(&self, what: &str, names: Vec<String>, now: u64) -> Deleted {
        let marks = self.whole_bin();
        let time = (now..).find(|&time| marks.iter().all(|mark| mark.time != time)).unwrap_or(now);
        Deleted { time, what: what.to_owned(), player: self.player.clone(), names, copy: None }
    }

    /// Without room, nothing is deleted.
    pub fn delete(&self, mark: &Deleted) -> Result<(), NoRoom> {
        self.now_or_never(StoredBin::KIND, || self.add_mark(mark))
    }

    pub fn add_mark(&self, mark: &Deleted) -> Saved {
        self.change_bin(&|marks| marks.push(mark.clone()))
    }

    pub fn unmark(&self, mark: &Deleted) -> Saved {
        self.change_bin(&|marks| marks.retain(|other| other.time != mark.time))
    }

    pub fn take_out_of_bin(&self, names: &[String]) -> Saved {
        self.change_bin(&|marks| {
            for mark in marks.iter_mut().filter(|mark| mark.player == self.player) {
                mark.names.retain(|name| !names.contains(name));
            }
        })
    }

    /// Deletes for good. The mark goes last, so that an interruption leaves the rest in the bin.
    pub fn destroy(&self, mark: &Deleted) {
        let owner = self.of(mark.player.clone());
        let is_player = mark.what == Player::KIND;
        let names = if is_player { owner.every_name() } else { mark.names.clone() };
        names.iter().for_each(|name| owner.remove(name));
        _ = self.change_bin(&|marks| {
            marks.retain(|other| other.time != mark.time && !(is_player && other.player == mark.player));
        });
    }

    fn change_bin(&self, change: &dyn Fn(&mut Vec<Deleted>)) -> Saved {
        let before = self.whole_bin();
        let mut marks = before.clone();
        change(&mut marks);
        marks.retain(|mark| !mark.is_empty());
        if marks == before { Ok(()) } else { self.put(&StoredBin { version: Version, marks }) }
    }
}
