//! What can be done at the table.

use super::{Mode, Standing, Table, WhyStep};
use crate::engine::game::{Game, Move, Side, Source};
use crate::engine::study::hinted_move;
use crate::engine::{HINT_STEPS, Retry, hint};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableAction {
    Take(Move),
    ComputerTakes(Move),
    ChooseSource(Source),
    ChooseStarter(Side),
    Undo,
    Redo,
    Hint,
    /// The next step of "Why?", and after the last none.
    Why,
    ShowMethod,
    CloseHelp,
    /// Opens the review where the game was lost.
    Review,
    Show(usize),
    Step(isize),
    LeaveReview,
    Retry,
    Reveal,
    /// Carries on from the position shown, as practice.
    PlayOn,
}

impl Table {
    /// Returns whether this action produced the game's first result, which is the one that counts.
    pub fn apply(&mut self, action: TableAction) -> bool {
        self.refusal = None;
        let (length, over) = (self.game().moves().len(), self.game().is_over());
        match (action, self.mode) {
            (TableAction::Take(tried), Mode::Retry(retry)) if self.awaits_person() => {
                match retry.answer(self.game(), tried) {
                    Ok(retry) => self.look_at(Mode::Retry(retry)),
                    Err(refusal) => self.refusal = Some(refusal),
                }
            }
            (TableAction::Take(played), _) if self.awaits_person() => self.play(played),
            (TableAction::ComputerTakes(played), _) if self.awaits_computer() => self.play(played),
            (TableAction::ChooseSource(from), _) if self.position().has_move(from) => self.chosen_source = from,
            (TableAction::ChooseStarter(side), Mode::ChoosingStarter) => {
                self.sheet.game = Game::new(self.game().setup().started_by(side));
                self.look_at(Mode::Live);
            }
            (TableAction::Undo, _) if self.can_undo() => self.undo(),
            (TableAction::Redo, _) if self.can_redo() => self.redo(),
            (TableAction::Hint, _) if self.can_hint() => self.next_hint(),
            (TableAction::Why, _) if over || self.hint > 0 => self.next_why(),
            (TableAction::ShowMethod, _) => self.shows_method = true,
            (TableAction::CloseHelp, mode) => self.look_at(mode),
            (TableAction::Review, _) if over => {
                self.look_at(Mode::Review(self.mistake().map_or(self.sheet.set_up, |index| index + 1)))
            }
            (TableAction::Show(count), _) => self.show(count),
            (TableAction::Step(by), Mode::Review(count)) => self.show(count.saturating_add_signed(by)),
            (TableAction::Step(by), Mode::Live) => self.show(length.saturating_add_signed(by)),
            (TableAction::LeaveReview, _) if over => self.look_at(Mode::Live),
            (TableAction::Retry, mode) => {
                self.look_at(self.mistake().map_or(mode, |index| Mode::Retry(Retry::at(index))))
            }
            (TableAction::Reveal, Mode::Retry(retry)) => self.look_at(Mode::Retry(retry.reveal(self.game()))),
            (TableAction::PlayOn, _) => *self = self.practice().unwrap_or_else(|| self.clone()),
            _ => {}
        }
        self.refusals += u64::from(self.refusal.is_some());
        let (Standing::Counts, Some(winner)) = (self.standing, self.sheet.winner()) else { return false };
        // The computer can finish a tiny game alone, and outside a match that says nothing of the player.
        self.standing =
            if self.person_has_moved() || self.is_in_mid_match() { Standing::Recorded } else { Standing::Practice };
        if let Some(state) = &mut self.in_match {
            state.count(winner, self.sheet.assisted);
        }
        self.standing == Standing::Recorded
    }

    /// The next step takes the place of "Why?", and the buttons turn to the pile that it names.
    fn next_hint(&mut self) {
        (self.hint, self.why, self.sheet.assisted) = (self.hint + 1, None, true);
        self.hinted = hinted_move(&self.game().position(), self.hint);
        self.shows_method |= self.hint == HINT_STEPS;
        self.chosen_source = hint(&self.game().position(), self.hint).source().unwrap_or(self.chosen_source);
    }

    /// A hint has told the move already.
    fn next_why(&mut self) {
        self.why = match self.why {
            None if self.hint == 0 => Some(WhyStep::Move),
            None | Some(WhyStep::Move) => Some(WhyStep::Pattern),
            Some(WhyStep::Pattern) => None,
        };
        self.shows_method |= self.why == Some(WhyStep::Pattern);
    }

    /// Reviews a finished game after this many moves, or after all of them.
    /// "Why?" stays open from move to move, but not into a retry, whose answer it would give away.
    fn show(&mut self, count: usize) {
        if self.game().is_over() || self.is_studying() {
            self.mode = Mode::Review(count.max(self.sheet.set_up).min(self.game().moves().len()));
        }
    }

    fn look_at(&mut self, mode: Mode) {
        (self.mode, self.hint, self.hinted, self.why) = (mode, 0, None, None);
    }

    fn play(&mut self, played: Move) {
        self.refusal = self.sheet.game.play(played).err();
        if self.refusal.is_none() {
            self.undone.clear();
            self.look_at(Mode::Live);
        }
    }

    /// Goes back to just before a person's move, so the computer's reply goes with it.
    fn undo(&mut self) {
        while let Some(undone) = self.sheet.game.undo() {
            self.undone.push(undone);
            if self.sheet.is_person(self.game().to_move()) {
                break;
            }
        }
        self.sheet.assisted = true;
        self.look_at(Mode::Live);
    }

    fn redo(&mut self) {
        while let Some(redone) = self.undone.pop() {
            if self.sheet.game.play(redone).is_err() || !self.awaits_computer() {
                break;
            }
        }
        self.look_at(Mode::Live);
    }
}
