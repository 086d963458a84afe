//! One key holds the level and the puzzle, so a result is saved with its last move or not at all.

use serde::{Deserialize, Serialize};

use super::{Endless, REMEMBERED, TOP_LEVEL};
use crate::engine::Table;
use crate::engine::opponent::Level;
use crate::platform::store::{FormatError, Kind, Version};
use crate::player::{TableFormat, read_query};
use crate::route::{Query, position_query};

#[derive(Serialize, Deserialize)]
pub struct EndlessFormat {
    version: Version,
    level: u64,
    puzzle_level: u64,
    results: u64,
    run: u64,
    best_run: u64,
    /// Links' queries.
    earlier: Vec<String>,
    table: TableFormat,
}

impl Kind for Endless {
    const KIND: &str = "puzzles";
    type Format = EndlessFormat;

    fn to_format(&self) -> EndlessFormat {
        let Self { level, puzzle_level, results, run, best_run, .. } = *self;
        let (earlier, table) = (self.earlier.iter().map(position_query).collect(), (&self.table).into());
        EndlessFormat { version: Version, level, puzzle_level, results, run, best_run, earlier, table }
    }

    fn from_format(saved: EndlessFormat) -> Result<Self, FormatError> {
        let EndlessFormat { level, puzzle_level, results, run, best_run, earlier, table, .. } = saved;
        if ![level, puzzle_level].iter().all(|level| (1..=TOP_LEVEL).contains(level)) {
            return Err(FormatError::BadField("level".to_owned()));
        }
        let table: Table = table.try_into()?;
        // Any other table might never get its result, and so never lead on.
        if table.sheet.level() != Some(Level::Hard) || table.in_match.is_some() {
            return Err(FormatError::BadField("table".to_owned()));
        }
        let start = |query: &String| read_query("earlier", query, Query::game).map(|sheet| sheet.game.start().clone());
        let earlier =
            earlier[earlier.len().saturating_sub(REMEMBERED)..].iter().map(start).collect::<Result<_, _>>()?;
        Ok(Self { level, puzzle_level, results, run, best_run, earlier, table })
    }

    /// The one that has gone further stands, with the better run and any help of the other. A first result stands.
    fn merge(self, other: Self) -> Self {
        let agree = (self.level, self.run) == (other.level, other.run);
        let moves = |copy: &Self| agree.then(|| copy.table.game().moves().len());
        let reach = |copy: &Self| (copy.results, !copy.has_result(), moves(copy));
        let (mut further, behind) = if reach(&other) > reach(&self) { (other, self) } else { (self, other) };
        let is_same_try =
            !further.has_result() && further.results == behind.results && further.table.id == behind.table.id;
        further.table.sheet.assisted |= is_same_try && behind.table.sheet.assisted;
        Self { best_run: further.best_run.max(behind.best_run), ..further }
    }
}
