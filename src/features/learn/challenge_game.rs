//! One task, being played.

use rand::Rng;

use super::{MOST_STARS, Mark, Task};
use crate::engine::game::{Game, Position, Setup, Side};
use crate::engine::opponent::pick;
use crate::engine::{Mode, Options, Scoresheet, Standing, Table, TableAction};

/// The wins alone in a row that earn the last star.
pub const RUN: u64 = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChallengeGame {
    pub task: Task,
    pub table: Table,
    /// Wins in a row without help.
    pub streak: u64,
    /// The starts for which help has been seen. A later win from one is not a win alone.
    pub helped: Vec<Position>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChallengeAction {
    Table(TableAction),
    NewPosition,
    /// The same piles, so that the other choice of who starts can be tried.
    SamePosition,
    /// Comes back to the challenge's page, where a game that was won gives way to a new one.
    Return,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChallengeResult {
    Won(Mark),
    RunGoesOn {
        won: u64,
        to_go: u64,
    },
    /// A win that leaves the run as it stands.
    PracticeWon {
        streak: u64,
    },
    Lost {
        run_ended: bool,
    },
}

impl ChallengeGame {
    pub fn start(task: Task, rng: &mut impl Rng) -> Self {
        let setup = pick(&task.variations(), rng).cloned().unwrap_or_default();
        let mut game = Self::with_setup(task, setup);
        game.table.id = rng.next_u64();
        game
    }

    pub(super) fn with_setup(task: Task, setup: Setup) -> Self {
        let mut game = Self { task, table: Table::default(), streak: 0, helped: Vec::new() };
        game.deal(setup);
        game
    }

    /// A game without moves goes back to the choice of who starts.
    pub fn resume(task: Task, mut table: Table, streak: u64, helped: Vec<Position>) -> Self {
        if task.has_choice() && table.game().moves().is_empty() && !table.can_redo() {
            table.mode = Mode::ChoosingStarter;
        }
        Self { task, table, streak: streak.min(RUN), helped }
    }

    /// Whether starting anew would lose nothing.
    pub fn is_untouched(&self) -> bool {
        self.streak == 0 && self.helped.is_empty() && !self.table.is_unfinished()
    }

    /// What the game on the table has earned.
    pub fn award(&self) -> Option<Mark> {
        let won = self.table.sheet.winner() == Some(Side::One);
        match self.task.wins_needed() {
            needed if won && self.streak >= needed => Some(Mark::Alone),
            1 if won => Some(Mark::WithHelp),
            _ => None,
        }
    }

    /// The same in stars, which only a challenge has.
    pub fn stars(&self) -> usize {
        match self.award().filter(|_| self.task.challenge().is_some()) {
            Some(Mark::Alone) if self.streak >= RUN => MOST_STARS,
            Some(Mark::Alone) => 2,
            award => award.is_some().into(),
        }
    }

    /// What a finished game means for the challenge.
    pub fn result(&self) -> Option<ChallengeResult> {
        let (counted, needed) = (self.table.standing == Standing::Recorded, self.task.wins_needed());
        Some(match (self.award(), self.table.sheet.winner()?) {
            (Some(award), _) => ChallengeResult::Won(award),
            (None, Side::One) if counted && self.streak > 0 => {
                ChallengeResult::RunGoesOn { won: self.streak, to_go: needed.saturating_sub(self.streak) }
            }
            (None, Side::One) => ChallengeResult::PracticeWon { streak: self.streak },
            (None, Side::Two) => ChallengeResult::Lost { run_ended: counted && needed > 1 },
        })
    }

    pub fn apply(&mut self, action: ChallengeAction, rng: &mut impl Rng) {
        match action {
            ChallengeAction::Table(action) => self.play(action),
            // No start counts twice running, so after practice a run goes on with another.
            ChallengeAction::SamePosition if self.streak > 0 => self.deal_another(rng),
            ChallengeAction::SamePosition => {
                self.deal(self.table.game().setup().started_by(Side::One));
            }
            ChallengeAction::Return if self.table.sheet.winner() != Some(Side::One) => {}
            ChallengeAction::NewPosition | ChallengeAction::Return => self.deal_another(rng),
        }
    }

    fn play(&mut self, action: TableAction) {
        let was_counting = self.table.standing == Standing::Counts;
        self.table.apply(action);
        let (table, start) = (&self.table, self.table.game().start());
        if (table.sheet.assisted || table.why.is_some() || table.attempt().is_some()) && !self.helped.contains(start) {
            self.helped.push(start.clone());
        }
        let won = table.sheet.winner() == Some(Side::One);
        // The right choice of who starts can win a tiny game without a move.
        if was_counting && table.game().is_over() {
            self.streak = if won && !table.sheet.assisted { self.streak + 1 } else { 0 };
        }
    }

    fn deal_another(&mut self, rng: &mut impl Rng) {
        // Walking away from a game breaks the run, or hard rules could be skipped.
        if self.table.standing == Standing::Counts || self.streak >= RUN {
            self.streak = 0;
        }
        let current = self.table.game().setup().started_by(Side::One);
        let mut others = self.task.variations();
        others.retain(|setup| setup.start() != current.start());
        // Once every start has had help, the oldest is forgiven, or a challenge could never be won alone.
        // A lone start is not: its answer has been seen.
        while !others.is_empty() && others.iter().all(|setup| self.helped.contains(setup.start())) {
            self.helped.remove(0);
        }
        others.retain(|setup| !self.helped.contains(setup.start()));
        self.deal(pick(&others, rng).cloned().unwrap_or(current));
    }

    fn deal(&mut self, setup: Setup) {
        let options = Options { look: self.task.look(), hints: self.task.wins_needed() == 1, ..Options::default() };
        let assisted = self.helped.contains(setup.start());
        let (id, shows_method) = (self.table.id.wrapping_add(1), self.table.shows_method);
        self.table =
            Table::new(Scoresheet { assisted, ..Scoresheet::new(Game::new(setup), options) }, Standing::Counts);
        (self.table.id, self.table.shows_method) = (id, shows_method && self.task.offers_bundles());
        if self.task.has_choice() {
            self.table.mode = Mode::ChoosingStarter;
        }
    }
}
