//! The player's way through the puzzles: their level, their run, and the puzzle on the table.

use rand::Rng;

use super::{TOP_LEVEL, draw};
use crate::engine::game::{Game, Look, Position, Rules, Setup, Side};
use crate::engine::{Options, Scoresheet, Standing, Table, TableAction};
use crate::features::puzzles::usual_look;

/// So many puzzles go by before one can come again.
pub const REMEMBERED: usize = 50;
/// So many first results move the level by two.
const QUICK_RESULTS: u64 = 5;
/// Everyone begins with this pile, under the rules of Gemstones.
const FIRST_PILE: u64 = 7;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Endless {
    pub level: u64,
    /// The level of the puzzle on the table, which was the player's until its result.
    pub puzzle_level: u64,
    /// How many puzzles have had a result.
    pub results: u64,
    /// Wins in a row without help.
    pub run: u64,
    pub best_run: u64,
    /// The starts before the one on the table, the latest last.
    pub earlier: Vec<Position>,
    pub table: Table,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleAction {
    Table(TableAction),
    /// The same start, as practice.
    TryAgain,
    Next,
}

impl Default for Endless {
    fn default() -> Self {
        let first = Setup::new(vec![FIRST_PILE], Rules::default(), Side::One).unwrap_or_default();
        let table = table_for(first, Standing::Counts, 0);
        Self { level: 1, puzzle_level: 1, results: 0, run: 0, best_run: 0, earlier: Vec::new(), table }
    }
}

impl Endless {
    /// Until the puzzle has its result there is no way past it.
    pub fn has_result(&self) -> bool {
        self.table.standing != Standing::Counts || self.table.game().is_over()
    }

    pub fn apply(&mut self, action: PuzzleAction, rng: &mut impl Rng) {
        match action {
            PuzzleAction::Table(action) => {
                if self.table.apply(action) {
                    self.count_result();
                }
            }
            _ if !self.has_result() => {}
            PuzzleAction::TryAgain => {
                self.table = table_for(self.table.game().setup().clone(), Standing::Practice, rng.next_u64())
            }
            PuzzleAction::Next => {
                self.earlier.push(self.table.game().start().clone());
                self.earlier.drain(..self.earlier.len().saturating_sub(REMEMBERED));
                let setup = draw(self.level, &self.earlier, rng).unwrap_or_default();
                (self.table, self.puzzle_level) = (table_for(setup, Standing::Counts, rng.next_u64()), self.level);
            }
        }
    }

    fn count_result(&mut self) {
        let step = if self.results < QUICK_RESULTS { 2 } else { 1 };
        (self.level, self.run) = match (self.table.sheet.winner(), self.table.sheet.assisted) {
            (Some(Side::One), false) => ((self.level + step).min(TOP_LEVEL), self.run.saturating_add(1)),
            (Some(Side::One), true) => (self.level, 0),
            _ => (self.level.saturating_sub(step).max(1), 0),
        };
        self.best_run = self.best_run.max(self.run);
        self.results = self.results.saturating_add(1);
    }
}

/// One rule is played on a number track, as it is in Race to 23.
pub fn look_of(start: &Position) -> Look {
    let is_a_race = start.piles.len() == 1 && start.rules.takes.maximum() == Some(4);
    if is_a_race { Look::Count } else { usual_look(start) }
}

fn table_for(setup: Setup, standing: Standing, id: u64) -> Table {
    let options = Options { look: look_of(setup.start()), ..Options::default() };
    let mut table = Table::new(Scoresheet::new(Game::new(setup), options), standing);
    table.id = id;
    table
}
