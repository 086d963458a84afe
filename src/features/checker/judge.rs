//! What the solver makes of one answer.

use super::Answer;
use crate::engine::game::{MoveError, Position, Rules};
use crate::engine::solver::{Outcome, Solver};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mistake {
    Verdict,
    NotAllowed(MoveError),
    /// It gives away a position that was won.
    LosingMove {
        left: Vec<u64>,
    },
    /// It says that no move wins, and one does.
    MissedMove,
}

/// It has a solver of its own, since several sets of rules are asked about each line in turn.
pub struct Judge {
    pub rules: Rules,
    solver: Solver,
}

impl Judge {
    pub fn new(rules: Rules) -> Self {
        Self { solver: Solver::clone(&Solver::shared(&rules)), rules }
    }

    /// The position of some piles, or else the largest pile that can be solved.
    pub fn position(&self, piles: &[u64]) -> Result<Position, u64> {
        let (position, most) =
            (Position { piles: piles.to_vec(), rules: self.rules.clone() }, self.solver.largest_pile());
        if position.largest_pile() <= most { Ok(position) } else { Err(most) }
    }

    pub fn outcome(&self, position: &Position) -> Outcome {
        self.solver.outcome(position)
    }

    /// The first, if there is any. In a lost position every legal move is as good as another.
    pub fn mistake(&self, position: &Position, answer: &Answer) -> Option<Mistake> {
        let outcome = self.outcome(position);
        if answer.verdict.is_some_and(|verdict| verdict != outcome) {
            return Some(Mistake::Verdict);
        }
        let (moves, has_winning_move) = (answer.moves.as_ref()?, outcome == Outcome::Win && !position.is_over());
        if moves.is_empty() {
            return has_winning_move.then_some(Mistake::MissedMove);
        }
        moves.iter().find_map(|&played| match position.after(played) {
            Err(why) => Some(Mistake::NotAllowed(why)),
            Ok(left) => (has_winning_move && self.outcome(&left) == Outcome::Win)
                .then_some(Mistake::LosingMove { left: left.piles }),
        })
    }
}
