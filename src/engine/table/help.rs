//! The help that the table offers: undo and hints during a game, and the way to a mistake after it.

use super::{Mode, Opponent, Scoresheet, Standing, Table};
use crate::engine::game::Side;
use crate::engine::{Downfall, HINT_STEPS, MOVE_STEP, Review};

impl Table {
    fn allows_help(&self) -> bool {
        self.sheet.options.hints && self.sheet.options.opponent != Opponent::Away
    }

    pub fn can_undo(&self) -> bool {
        self.allows_help() && self.mode == Mode::Live && self.person_has_moved() && !self.game().is_over()
    }

    /// Whether the side to move has given away a win, which Undo can bring back.
    pub fn could_undo_a_mistake(&self) -> bool {
        self.can_undo() && !Review::of(self.game()).mistakes(self.game().to_move()).is_empty()
    }

    pub fn can_redo(&self) -> bool {
        self.mode == Mode::Live && !self.undone.is_empty()
    }

    pub fn offers_hints(&self) -> bool {
        self.allows_help() && self.sheet.options.opponent != Opponent::Solo
    }

    pub fn can_hint(&self) -> bool {
        let deciding = self.mode == Mode::ChoosingStarter || (self.mode == Mode::Live && self.awaits_person());
        self.offers_hints() && deciding && self.hint < HINT_STEPS
    }

    pub fn shows_help(&self) -> bool {
        self.hint > 0 || self.why.is_some()
    }

    /// Whether the help on show is a hint of a sentence or two.
    pub fn shows_brief_hint(&self) -> bool {
        (1..=MOVE_STEP).contains(&self.hint) && self.why.is_none()
    }

    /// Who lost a finished game, and what cost them it.
    pub fn downfall(&self) -> Option<(Side, Downfall)> {
        let loser = self.sheet.winner()?.other();
        Some((loser, self.sheet.review()?.downfall(loser)))
    }

    /// Whether a person lost without ever having a winning move.
    pub fn person_had_no_chance(&self) -> bool {
        matches!(self.downfall(), Some((loser, Downfall::NeverHadAWin)) if self.sheet.is_person(loser))
    }

    /// Whether the one person here lost a game that they could have won.
    pub fn person_lost_by_a_mistake(&self) -> bool {
        self.sheet.winner().is_some_and(|winner| !self.sheet.is_person(winner)) && self.mistake().is_some()
    }

    /// The person's mistake to retry: the one on show, or else the one that mattered most.
    pub fn mistake(&self) -> Option<usize> {
        let (review, winner) = (self.sheet.review()?, self.sheet.winner()?);
        let sides = [winner, winner.other()].into_iter().filter(|&side| self.sheet.is_person(side));
        let mistakes: Vec<usize> = sides.flat_map(|side| review.mistakes(side)).collect();
        match self.mode {
            Mode::Retry(retry) => Some(retry.index),
            Mode::Review(count) if count > 0 && mistakes.contains(&(count - 1)) => Some(count - 1),
            _ => mistakes.last().copied(),
        }
    }

    /// A practice game from the position shown in a review or a retry.
    pub fn practice(&self) -> Option<Self> {
        let game = self.shown();
        let mut sheet = if self.in_match.is_some() { self.sheet.clone() } else { self.sheet.on_its_own() };
        sheet.options.is_anothers = false;
        (self.game().is_over() && !game.is_over()).then(|| Self {
            id: self.id,
            in_match: self.in_match.clone(),
            ..Self::new(Scoresheet { game, ..sheet }, Standing::Practice)
        })
    }
}
