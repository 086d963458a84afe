//! The games of Play's table. A game or a match has one key from its start, and its record takes its id.

use serde::{Deserialize, Serialize};

use super::{MatchResult, Record, RecordFormat, TableFormat};
use crate::engine::{Scoresheet, Standing, Table};
use crate::platform::store::{FormatError, Kind, Store, Version};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    pub table: Table,
    /// Milliseconds since 1970. It rises with every move, whatever the clock does.
    pub changed: u64,
    /// The results that have no key of their own yet. So a game's end is one write, which cannot be half done.
    pub unrecorded: Vec<Record>,
}

impl SavedGame {
    pub fn new(table: Table, now: u64) -> Self {
        Self { table, changed: now, unrecorded: Vec::new() }
    }

    /// `action` returns whether it gave the game its result.
    pub fn change(&mut self, now: u64, action: impl FnOnce(&mut Table) -> bool) {
        let (before, id) = (self.table.sheet.clone(), self.next_record_id());
        if let (true, Some(id)) = (action(&mut self.table), id) {
            let won = self.table.in_match.as_ref().filter(|state| state.champion().is_some());
            let decided = won.map(|state| MatchResult { wins: state.wins, assisted: state.assisted });
            self.unrecorded.push(Record { id, finished: now, sheet: self.table.sheet.on_its_own(), decided });
        }
        if self.table.sheet != before {
            self.changed = now.max(self.changed.saturating_add(1));
        }
    }

    /// For a game whose record has come without its last move: by an import, or where only that found room.
    pub fn end_as(&mut self, record: Record) {
        if let (Some(state), Some(winner)) = (&mut self.table.in_match, record.sheet.winner()) {
            state.count(winner, record.sheet.assisted);
        }
        let mut ended =
            Table::new(Scoresheet { options: self.table.sheet.options, ..record.sheet }, Standing::Recorded);
        (ended.id, ended.in_match) = (self.table.id, self.table.in_match.take());
        self.table = ended;
    }

    /// `None` once it can have no further result.
    pub fn next_record_id(&self) -> Option<String> {
        match &self.table.in_match {
            Some(state) => state.champion().is_none().then(|| format!("{}-{}", self.id(), state.games_played() + 1)),
            None => (self.table.standing == Standing::Counts).then(|| self.id()),
        }
    }

    fn results(&self) -> u64 {
        let alone = u64::from(self.table.standing != Standing::Counts);
        self.table.in_match.as_ref().map_or(alone, |state| state.games_played())
    }
}

#[derive(Serialize, Deserialize)]
pub struct SavedGameFormat {
    version: Version,
    changed: u64,
    table: TableFormat,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    unrecorded: Vec<RecordFormat>,
}

impl Kind for SavedGame {
    const KIND: &str = "game";
    type Format = SavedGameFormat;

    fn to_format(&self) -> SavedGameFormat {
        let unrecorded = self.unrecorded.iter().map(Record::to_format).collect();
        SavedGameFormat { version: Version, changed: self.changed, table: (&self.table).into(), unrecorded }
    }

    fn from_format(saved: SavedGameFormat) -> Result<Self, FormatError> {
        let unrecorded = saved.unrecorded.into_iter().map(Record::from_format).collect::<Result<_, _>>()?;
        Ok(Self { table: saved.table.try_into()?, changed: saved.changed, unrecorded })
    }

    fn id(&self) -> String {
        format!("{:016x}", self.table.id)
    }

    /// A result stands. Short of that the later copy does, and help is never unset.
    fn merge(self, other: Self) -> Self {
        let is_behind = (self.results(), self.changed) < (other.results(), other.changed);
        let (mut later, earlier) = if is_behind { (other, self) } else { (self, other) };
        let both_count = [&later, &earlier].iter().all(|copy| copy.table.standing == Standing::Counts);
        later.table.sheet.assisted |=
            both_count && later.results() == earlier.results() && earlier.table.sheet.assisted;
        for record in earlier.unrecorded {
            if later.unrecorded.iter().all(|own| own.id != record.id) {
                later.unrecorded.push(record);
            }
        }
        later
    }
}

impl Store {
    /// So that no game brings back a record that is deleted for good.
    pub fn drop_unrecorded(&self, names: &[String]) {
        for mut game in self.all::<SavedGame>().into_iter().filter(|game| !game.unrecorded.is_empty()) {
            game.unrecorded.retain(|record| !names.contains(&record.name()));
            _ = self.put(&game);
        }
    }

    /// The latest first.
    pub fn games_under_way(&self) -> Vec<SavedGame> {
        let mut games = self.all::<SavedGame>();
        games.retain(|game| game.table.is_under_way());
        games.sort_by_key(|game| std::cmp::Reverse(game.changed));
        games
    }
}
