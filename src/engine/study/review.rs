use crate::engine::game::notation::Keyword;
use crate::engine::game::{Game, Position, Side};
use crate::engine::solver::Outcome;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// It kept the win.
    Good,
    /// It gave the win away.
    Mistake,
    /// No winning move existed. This never counts against a player.
    NoWin,
    /// Nobody chose it.
    SetUp,
}

impl Keyword for Verdict {
    const WORDS: &'static [(Self, &'static str)] =
        &[(Self::Good, "good"), (Self::Mistake, "mistake"), (Self::NoWin, "no-win"), (Self::SetUp, "set-up")];
}

/// What cost the loser a game. Moves are counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Downfall {
    NeverHadAWin,
    OnlyMistake(usize),
    LastOfSeveralMistakes(usize),
}

/// What the solver makes of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// Who could force a win: at the start, and then after each move.
    pub holders: Vec<Side>,
    /// One for each move.
    pub verdicts: Vec<Verdict>,
}

impl Review {
    pub fn of(game: &Game) -> Self {
        let holder = |(index, position): (usize, Position)| match position.outcome() {
            Outcome::Win => game.mover(index),
            Outcome::Loss => game.mover(index).other(),
        };
        let holders: Vec<_> = game.positions_from(0).enumerate().map(holder).collect();
        let verdict = |index| match (holders[index] == game.mover(index), holders[index + 1] == game.mover(index)) {
            (true, true) => Verdict::Good,
            (true, false) => Verdict::Mistake,
            (false, _) => Verdict::NoWin,
        };
        Self { verdicts: (0..game.moves().len()).map(verdict).collect(), holders }
    }

    /// The indices of the moves with which `side` gave away the win.
    pub fn mistakes(&self, side: Side) -> Vec<usize> {
        (0..self.verdicts.len())
            .filter(|&index| self.verdicts[index] == Verdict::Mistake && self.holders[index] == side)
            .collect()
    }

    pub fn downfall(&self, loser: Side) -> Downfall {
        match self.mistakes(loser)[..] {
            [] => Downfall::NeverHadAWin,
            [only] => Downfall::OnlyMistake(only + 1),
            [.., last] => Downfall::LastOfSeveralMistakes(last + 1),
        }
    }
}
