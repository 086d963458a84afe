//! The keys that hold finished games. Tabs would lose each other's updates to one list, so a game gets a key of its
//! own, and later moves into a pack with others.

use std::collections::HashSet;

use super::{Record, pack, unpack};
use crate::platform::store::{Added, Kind, Saved, Store, hash, is_of_kind};

/// The kind of some records of 13ea8e9. They are read where they are.
const NEWER_RECORD: &str = "newer-record";

/// The games in a pack.
pub const PACK: usize = 200;

pub fn holds_records(name: &str) -> bool {
    is_of_kind(name, Record::KIND) || is_of_kind(name, NEWER_RECORD)
}

pub fn is_pack(name: &str) -> bool {
    name.contains(".pack.")
}

impl Store {
    pub fn record_names(&self) -> Vec<String> {
        self.names().into_iter().filter(|name| holds_records(name)).collect()
    }

    /// Those in the bin too.
    pub fn ids_of_all_records(&self) -> HashSet<String> {
        let names = self.every_name().into_iter().filter(|name| holds_records(name));
        names.flat_map(|name| self.records(&name)).flatten().map(|record| record.id).collect()
    }

    /// The games under a name: `None` for each that cannot be read.
    pub fn records(&self, name: &str) -> Vec<Option<Record>> {
        self.text(name).map(|text| unpack(&text)).unwrap_or_default()
    }

    /// As [`Self::add`], in packs while there are enough games for one, and room.
    pub fn add_records(&self, records: &[Record]) -> Added {
        let mut rest = records;
        while rest.len() >= PACK && self.add_pack(&rest[..PACK]).is_ok() {
            rest = &rest[PACK..];
        }
        let (singles, too_many) = rest.split_at(rest.len().min(PACK));
        let added = self.add(singles.to_vec());
        Added { news: added.news + records.len() - rest.len(), refused: added.refused + too_many.len(), ..added }
    }

    fn add_pack(&self, records: &[Record]) -> Saved {
        let text = pack(records);
        // It comes from the text, so that two tabs that pack at once either agree or stay apart.
        let name = Record::name_of(&format!("pack.{}", hash(&text)));
        if let Some(damaged) = self.text(&name).filter(|old| unpack(old).contains(&None)) {
            self.set_aside(&name, &damaged)?;
        }
        self.now_or_never(&name, || self.write(&name, text))?;
        self.take_out_of_bin(&[name])
    }

    /// Single games' keys go only once their pack is saved, so an interruption can store a game twice, but not lose it.
    pub fn pack_single_records(&self) -> Saved {
        let singles: Vec<_> = self.record_names().into_iter().filter(|name| !is_pack(name)).collect();
        if singles.len() < PACK {
            return Ok(());
        }
        let (names, records): (Vec<_>, Vec<Record>) =
            singles.iter().filter_map(|name| Some((name, self.read::<Record>(name)?))).unzip();
        for (names, records) in names.chunks_exact(PACK).zip(records.chunks_exact(PACK)) {
            self.add_pack(records)?;
            names.iter().for_each(|name| self.remove(name));
        }
        Ok(())
    }

    /// The names that clearing the records hides. What cannot be read in one is set aside, to outlive it.
    pub fn names_to_clear(&self) -> Vec<String> {
        let can_go = |name: &String| match self.records(name) {
            records if records.iter().all(Option::is_some) => true,
            records if records.iter().all(Option::is_none) => false,
            _ => self.text(name).is_some_and(|text| self.set_aside(name, &text).is_ok()),
        };
        self.record_names().into_iter().filter(can_go).collect()
    }

    /// Takes a game out of all but its own key, which the bin can then hide.
    pub fn unpack_record(&self, own_name: &str) {
        let id = own_name.split_once('.').map_or(own_name, |(_, id)| id);
        for name in self.record_names().iter().filter(|name| *name != own_name) {
            let Some(text) = self.text(name).filter(|text| text.contains(id)) else { continue };
            let (all, mut others) = (unpack(&text), Vec::new());
            others.extend(all.iter().flatten().filter(|record| record.id != id).cloned());
            if others.len() == all.iter().flatten().count()
                || (all.contains(&None) && self.set_aside(name, &text).is_err())
            {
                continue;
            }
            if others.is_empty() { self.remove(name) } else { _ = self.write(name, pack(&others)) }
        }
    }
}
