//! One challenge of the ladder, being played.

use rand::Rng;

use super::{Mode, Options, Scoresheet, Standing, Table, TableAction};
use crate::game::{Game, Setup, Side};
use crate::opponent::pick;
use crate::study::{Award, Challenge};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    pub challenge: &'static Challenge,
    pub table: Table,
    /// Wins in a row without help.
    pub streak: u64,
    /// What the game on the table has earned.
    pub award: Option<Award>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonAction {
    Table(TableAction),
    NewPosition,
    /// The same piles, so that the other choice of who starts can be tried.
    SamePosition,
    /// Goes back to this challenge's game, unless that was won or another was opened since.
    Open(&'static Challenge),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonResult {
    Won(Award),
    RunGoesOn {
        won: u64,
        to_go: u64,
    },
    /// A win that does not count towards the run.
    PracticeWon,
    Lost {
        run_ended: bool,
    },
}

impl Lesson {
    pub fn start(challenge: &'static Challenge, rng: &mut impl Rng) -> Self {
        Self::with_setup(challenge, pick(&challenge.variations(), rng).cloned().unwrap_or_default())
    }

    pub(super) fn with_setup(challenge: &'static Challenge, setup: Setup) -> Self {
        let options = Options { look: challenge.look, hints: challenge.wins_needed == 1, ..Options::default() };
        let mut table = Table::new(Scoresheet::new(Game::new(setup), options), Standing::Counts);
        if challenge.choose_starter {
            table.mode = Mode::ChoosingStarter;
        }
        Self { challenge, table, streak: 0, award: None }
    }

    /// A game without moves goes back to the choice of who starts.
    pub fn resume(challenge: &'static Challenge, mut table: Table, streak: u64) -> Self {
        if challenge.choose_starter && table.game().moves().is_empty() && !table.can_redo() {
            table.mode = Mode::ChoosingStarter;
        }
        Self { challenge, table, streak: streak.min(challenge.wins_needed), award: None }
    }

    /// What a finished game means for the challenge.
    pub fn result(&self) -> Option<LessonResult> {
        Some(match (self.award, self.table.sheet.winner()?) {
            (Some(award), _) => LessonResult::Won(award),
            (None, Side::One) if self.streak == 0 => LessonResult::PracticeWon,
            (None, Side::One) => LessonResult::RunGoesOn {
                won: self.streak,
                to_go: self.challenge.wins_needed.saturating_sub(self.streak),
            },
            (None, Side::Two) => LessonResult::Lost { run_ended: self.challenge.wins_needed > 1 },
        })
    }

    pub fn apply(&mut self, action: LessonAction, rng: &mut impl Rng) {
        match action {
            LessonAction::Table(action) => {
                let first_result = self.table.apply(action);
                let won = self.table.sheet.winner() == Some(Side::One);
                if first_result {
                    self.streak = if won && !self.table.sheet.assisted { self.streak + 1 } else { 0 };
                }
                self.award = match self.challenge.wins_needed {
                    needed if won && self.streak >= needed => Some(Award::Alone),
                    1 if won => Some(Award::WithHelp),
                    _ => None,
                };
            }
            LessonAction::SamePosition => {
                *self = Self::with_setup(self.challenge, self.table.game().setup().started_by(Side::One));
            }
            LessonAction::Open(challenge) if challenge.id != self.challenge.id => *self = Self::start(challenge, rng),
            LessonAction::Open(_) if self.table.sheet.winner() != Some(Side::One) => {}
            LessonAction::NewPosition | LessonAction::Open(_) => {
                let mut others = self.challenge.variations();
                others.retain(|setup| setup.start() != self.table.game().setup().start());
                // Walking away from a game breaks the run, or hard rules could be skipped.
                let carries_on = self.table.standing != Standing::Counts && self.streak < self.challenge.wins_needed;
                let streak = if carries_on { self.streak } else { 0 };
                let setup = pick(&others, rng).unwrap_or(self.table.game().setup()).clone();
                *self = Self { streak, ..Self::with_setup(self.challenge, setup) };
            }
        }
    }
}
