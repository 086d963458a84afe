//! The subtraction games: take one of a fixed set of amounts from one pile.

use super::{AnyMove, Source, TakeRule, Variant, with_piles_filled};
use crate::game::{Ending, Move, MoveError, Position};
use crate::solver::{Outcome, Solver};

impl Variant for Position {
    fn rule(&self) -> TakeRule {
        TakeRule::Subtraction(self.rules.takes.clone())
    }

    fn piles(&self) -> &[u64] {
        &self.piles
    }

    fn ending(&self) -> Ending {
        self.rules.ending
    }

    fn legal_moves(&self) -> Box<dyn Iterator<Item = AnyMove> + '_> {
        Box::new(Position::legal_moves(self).map(AnyMove::from))
    }

    fn play(&mut self, played: AnyMove) -> Result<(), MoveError> {
        Position::play(self, played.try_into()?)
    }

    fn outcome(&self) -> Outcome {
        Solver::shared(&self.rules).outcome(&self.piles)
    }

    fn winning_moves(&self) -> Vec<AnyMove> {
        Solver::shared(&self.rules).winning_moves(&self.piles).into_iter().map(AnyMove::from).collect()
    }

    /// Two moves for each full round in a pile, and one for each unit of what the rest is worth.
    fn moves_to_go(&self) -> u64 {
        let (takes, solver) = (&self.rules.takes, Solver::shared(&self.rules));
        let round = takes.smallest().saturating_add(takes.largest());
        self.piles.iter().map(|&size| 2 * (size / round) + solver.grundy(size)).sum()
    }

    /// Empty piles at the end are left out. Those before others stay, so that the others keep their letters.
    fn lead_up(&self) -> (Vec<u64>, Vec<AnyMove>) {
        let count = self.piles.iter().rposition(|&size| size > 0).map_or(0, |last| last + 1);
        with_piles_filled(&self.piles[..count], self.rules.takes.smallest())
    }

    /// When the last move loses, the method leaves no pile worth more than 1 as soon as it can.
    fn advised_move(&self) -> Option<AnyMove> {
        let solver = Solver::shared(&self.rules);
        let winning = solver.winning_moves(&self.piles);
        let large: Vec<_> = (0..self.piles.len()).filter(|&pile| solver.grundy(self.piles[pile]) > 1).collect();
        let is_switch = |played: &&Move| {
            let leaves_small = solver.grundy(self.piles[played.pile] - played.amount) <= 1;
            self.rules.ending == Ending::LastLoses && leaves_small && large.iter().all(|&pile| pile == played.pile)
        };
        winning.iter().find(is_switch).or(winning.first()).map(|&advised| advised.into())
    }

    fn is_over(&self) -> bool {
        Position::is_over(self)
    }

    fn has_move(&self, from: Source) -> bool {
        matches!(from, Source::Pile(pile) if self.piles.get(pile) >= Some(&self.rules.takes.smallest()))
    }
}
