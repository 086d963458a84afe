//! One day's puzzle, being played.

use std::iter::successors;

use super::daily_puzzle;
use crate::engine::game::notation::Keyword;
use crate::engine::game::{Game, Side};
use crate::engine::{Options, Scoresheet, Standing, Table, TableAction};
use crate::features::puzzles::usual_look;
use crate::platform::Date;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Daily {
    pub date: Date,
    /// It was opened on another day than its own.
    pub is_practice: bool,
    /// The games begun, up to the first that was won.
    pub tries: u64,
    pub is_won: bool,
    pub table: Table,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DailyAction {
    Table(TableAction),
    StartAgain,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DayResult {
    Open,
    /// Won, but not on its day.
    Practised,
    Won,
}

impl Keyword for DayResult {
    const WORDS: &'static [(Self, &'static str)] =
        &[(Self::Open, "open"), (Self::Practised, "practised"), (Self::Won, "won")];
}

impl Daily {
    pub fn new(date: Date, is_practice: bool) -> Self {
        Self { date, is_practice, tries: 0, is_won: false, table: table_for(date, 0) }
    }

    pub fn apply(&mut self, action: DailyAction) {
        let DailyAction::Table(action) = action else { return self.table = table_for(self.date, self.tries) };
        let was_fresh = self.table.is_fresh();
        let has_result = self.table.apply(action);
        if !self.is_won {
            // At the first move, so that starting again cannot dodge a loss.
            self.tries = self.tries.saturating_add((was_fresh && self.table.person_has_moved()).into());
            self.is_won = has_result && self.table.sheet.winner() == Some(Side::One);
        }
    }

    /// Whether a try has been begun that can still count for its day.
    pub fn is_under_way(&self) -> bool {
        !self.is_practice && self.table.standing == Standing::Counts && self.table.is_under_way()
    }
}

/// The days won in a row, up to today, or up to yesterday while today's can still be won.
pub fn daily_streak(days: &[Daily], today: Date) -> u64 {
    let is_won = |date: &Date| days.iter().any(|day| day.is_won && !day.is_practice && day.date == *date);
    let earlier = successors(today.pred_opt(), Date::pred_opt).take_while(is_won).count() as u64;
    earlier + u64::from(is_won(&today))
}

fn table_for(date: Date, tries: u64) -> Table {
    let setup = daily_puzzle(date);
    let look = usual_look(setup.start());
    let sheet = Scoresheet::new(Game::new(setup), Options { look, hints: false, ..Options::default() });
    let mut table = Table::new(sheet, Standing::Counts);
    table.id = tries;
    table
}
