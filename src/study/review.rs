use crate::game::notation::Keyword;
use crate::game::{Game, Side};
use crate::solver::{Outcome, Solver};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// It kept the win.
    Good,
    /// It gave the win away.
    Mistake,
    /// No winning move existed. This never counts against a player.
    NoWin,
}

impl Keyword for Verdict {
    const WORDS: &'static [(Self, &'static str)] =
        &[(Self::Good, "good"), (Self::Mistake, "mistake"), (Self::NoWin, "no-win")];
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
        let solver = Solver::for_setup(game.setup());
        let holder = |piles: &[u64], mover: Side| match solver.outcome(piles) {
            Outcome::Win => mover,
            Outcome::Loss => mover.other(),
        };
        let mut piles = game.setup().start().piles.clone();
        let mut before = holder(&piles, game.setup().first());
        let mut review = Self { holders: vec![before], verdicts: Vec::new() };
        for turn in game.turns() {
            piles[turn.played.pile] = turn.left;
            let after = holder(&piles, turn.side.other());
            review.holders.push(after);
            review.verdicts.push(match (before == turn.side, after == turn.side) {
                (true, true) => Verdict::Good,
                (true, false) => Verdict::Mistake,
                (false, _) => Verdict::NoWin,
            });
            before = after;
        }
        review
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
