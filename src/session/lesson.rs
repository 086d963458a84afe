//! One challenge of the ladder, being played.

use rand::Rng;

use super::{Action, Table, View};
use crate::game::{Game, Setup, Side};
use crate::link::Terms;
use crate::opponent::pick;
use crate::records::{Award, Played, Standing, StoredLesson};
use crate::study::Challenge;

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
    Table(Action),
    NewPosition,
    /// The same piles, so that the other choice of who starts can be tried.
    SamePosition,
    /// Goes back to this challenge's game, unless that was won or another was opened since.
    Open(&'static Challenge),
}

impl Lesson {
    pub fn start(challenge: &'static Challenge, rng: &mut impl Rng) -> Self {
        Self::with_setup(challenge, pick(&challenge.variations(), rng).cloned().unwrap_or_default())
    }

    pub(super) fn with_setup(challenge: &'static Challenge, setup: Setup) -> Self {
        let terms = Terms { look: challenge.look, hints: challenge.wins_needed == 1, ..Terms::default() };
        let mut table = Table::new(Played { game: Game::new(setup), terms, ..Played::default() }, Standing::Counts);
        if challenge.choose_starter {
            table.view = View::ChoosingStarter;
        }
        Self { challenge, table, streak: 0, award: None }
    }

    /// A game without moves goes back to the choice of who starts.
    pub fn resume(stored: StoredLesson) -> Option<Self> {
        let challenge = Challenge::find(&stored.challenge)?;
        let mut table = Table::from(stored.table);
        if challenge.choose_starter && table.game().moves().is_empty() && !table.can_redo() {
            table.view = View::ChoosingStarter;
        }
        Some(Self { challenge, table, streak: stored.streak.min(challenge.wins_needed), award: None })
    }

    pub fn stored(&self) -> StoredLesson {
        let challenge = self.challenge.id.to_owned();
        StoredLesson { version: Default::default(), challenge, streak: self.streak, table: self.table.stored() }
    }

    /// What to say of a finished game. The idea is named only once the challenge is won.
    pub fn moral(&self) -> String {
        let decided = self.table.what_decided_it().unwrap_or_default();
        match self.table.played.winner() {
            _ if self.award.is_some() => self.challenge.idea.to_owned(),
            Some(Side::One) if self.streak == 0 => "That was practice. Now for three in a row!".to_owned(),
            Some(Side::One) => {
                format!(
                    "That makes {} in a row. {} to go!",
                    self.streak,
                    self.challenge.wins_needed.saturating_sub(self.streak)
                )
            }
            _ => {
                let cause =
                    if self.table.chanceless().is_some() { " The choice of who starts decided it." } else { "" };
                let run = if self.challenge.wins_needed > 1 { " The run starts again." } else { "" };
                format!("{decided}{cause}{run}")
            }
        }
    }

    pub fn apply(&mut self, action: LessonAction, rng: &mut impl Rng) {
        match action {
            LessonAction::Table(action) => {
                let first_result = self.table.apply(action);
                let won = self.table.played.winner() == Some(Side::One);
                if first_result {
                    self.streak = if won && !self.table.played.assisted { self.streak + 1 } else { 0 };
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
            LessonAction::Open(_) if self.table.played.winner() != Some(Side::One) => {}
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
