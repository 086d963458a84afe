use super::{ChallengeGame, Mark, Task};
use crate::engine::Standing;
use crate::engine::game::Game;

/// The work on one task, in whatever set work it stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TaskResult {
    pub task: Task,
    /// The games begun, up to the first that was won alone.
    pub tries: u64,
    /// Whether the win had help, or without a win whether any try had.
    pub had_help: bool,
    pub win: Option<Game>,
    /// Until there is a win, the latest game that was begun, as far as it got.
    pub last_try: Option<Game>,
}

impl TaskResult {
    pub fn new(task: Task) -> Self {
        Self { task, tries: 0, had_help: false, win: None, last_try: None }
    }

    pub fn mark(&self) -> Mark {
        match (&self.win, self.had_help, self.tries) {
            (Some(_), false, _) => Mark::Alone,
            (Some(_), true, _) => Mark::WithHelp,
            (None, _, 0) => Mark::NotStarted,
            (None, ..) => Mark::Tried,
        }
    }

    pub fn game(&self) -> Option<&Game> {
        self.win.as_ref().or(self.last_try.as_ref())
    }

    /// Of two copies, the later has the greater.
    pub fn reach(&self) -> (Mark, u64) {
        (self.mark(), self.tries)
    }

    /// Notes what one action did to the task's game.
    pub fn note(&mut self, before: &ChallengeGame, after: &ChallengeGame) {
        if self.mark() == Mark::Alone {
            return;
        }
        let is_tried = before.table.standing == Standing::Counts
            && (after.table.person_has_moved() || after.table.game().is_over());
        self.tries = self.tries.saturating_add((is_tried && before.table.is_fresh()).into());
        if is_tried && self.win.is_none() {
            self.last_try = Some(after.table.game().clone());
        }
        self.had_help |= !after.helped.is_empty();
        if let Some(award) = after.award().filter(|_| self.task.is_won_by(after.table.game())) {
            (self.win, self.had_help) = (Some(after.table.game().clone()), award == Mark::WithHelp);
            (self.tries, self.last_try) = (self.tries.max(1), None);
        }
    }
}
