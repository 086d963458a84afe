use super::{Challenge, ChallengeGame, Mark};
use crate::engine::game::Game;

/// The work on one challenge.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Work {
    pub challenge: &'static Challenge,
    /// The games begun, up to the first that was won alone.
    pub tries: u64,
    /// Whether the win had help, or without a win whether any try had.
    pub had_help: bool,
    pub win: Option<Game>,
}

impl Work {
    pub fn new(challenge: &'static Challenge) -> Self {
        Self { challenge, tries: 0, had_help: false, win: None }
    }

    pub fn mark(&self) -> Mark {
        match (&self.win, self.had_help, self.tries) {
            (Some(_), false, _) => Mark::Alone,
            (Some(_), true, _) => Mark::WithHelp,
            (None, _, 0) => Mark::NotStarted,
            (None, ..) => Mark::Tried,
        }
    }

    /// Of two copies, the later has the greater.
    pub fn reach(&self) -> (Mark, u64) {
        (self.mark(), self.tries)
    }

    /// Notes what one action did to the challenge's game.
    pub fn note(&mut self, before: &ChallengeGame, after: &ChallengeGame) {
        if self.mark() == Mark::Alone {
            return;
        }
        let has_begun = before.table.is_fresh() && after.table.person_has_moved();
        self.tries = self.tries.saturating_add(has_begun.into());
        self.had_help |= !after.helped.is_empty();
        if let Some(award) = after.award().filter(|_| self.challenge.is_won_by(after.table.game())) {
            (self.win, self.had_help) = (Some(after.table.game().clone()), award == Mark::WithHelp);
            self.tries = self.tries.max(1);
        }
    }
}
