//! The subtraction games: take one of a fixed set of amounts from one pile.

use super::{Variant, VariantEnum, with_piles_filled};
use crate::engine::game::notation::spans;
use crate::engine::game::{Move, MoveError, Position, Takes};
use crate::engine::solver::{Outcome, Solver};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub enum Subtraction {
    UpTo(u64),
    #[default]
    Any,
    /// Ascending, distinct and not `1..=k`, so that equal rules compare equal.
    Listed(Vec<u64>),
}

impl Variant for Subtraction {
    fn word(&self) -> String {
        match self {
            Self::UpTo(1) => "1".to_owned(),
            Self::UpTo(most) => format!("1-{most}"),
            Self::Any => "any".to_owned(),
            Self::Listed(amounts) => spans(amounts, "-").join(","),
        }
    }

    fn smallest(&self) -> u64 {
        if let Self::Listed(amounts) = self { amounts[0] } else { 1 }
    }

    fn limit(&self, size: u64) -> u64 {
        match self {
            Self::UpTo(most) => size.min(*most),
            Self::Any => size,
            Self::Listed(amounts) => size.min(amounts[amounts.len() - 1]),
        }
    }

    fn skips(&self, amount: u64) -> bool {
        matches!(self, Self::Listed(amounts) if amounts.binary_search(&amount).is_err())
    }

    fn check(&self, amount: u64, _size: u64) -> Result<(), MoveError> {
        if amount > self.limit(amount) || self.skips(amount) {
            return Err(MoveError::NotAllowed { amount, takes: Takes(VariantEnum::Subtraction(self.clone())) });
        }
        Ok(())
    }

    fn outcome(&self, position: &Position, solver: &Solver) -> Outcome {
        solver.outcome_by_values(&position.piles)
    }

    fn winning_moves(&self, position: &Position, solver: &Solver) -> Vec<Move> {
        let mut moves = Vec::new();
        for (pile, &size) in position.piles.iter().enumerate() {
            let target = solver.losing_value(&position.piles, Some(pile));
            let candidates = match self {
                Self::Listed(amounts) => amounts.clone(),
                // The only candidate: the surplus, less any whole rounds of k + 1.
                _ => Vec::from_iter(size.checked_sub(target).map(|surplus| solver.grundy(surplus))),
            };
            let wins = |&amount: &u64| (1..=size).contains(&amount) && solver.grundy(size - amount) == target;
            moves.extend(candidates.into_iter().filter(wins).map(|amount| Move::from_pile(pile, amount)));
        }
        moves
    }

    /// Two moves for each full round in a pile, and one for each unit of what the rest is worth.
    fn moves_to_go(&self, position: &Position, solver: &Solver) -> u64 {
        let round = self.smallest().saturating_add(self.limit(u64::MAX));
        position.piles.iter().map(|&size| 2 * (size / round) + solver.grundy(size)).sum()
    }

    /// Empty piles at the end are left out. Those before others stay, so that the others keep their letters.
    fn lead_up(&self, position: &Position) -> (Position, Vec<Move>) {
        let count = position.piles.iter().rposition(|&size| size > 0).map_or(0, |last| last + 1);
        with_piles_filled(Position { piles: position.piles[..count].to_vec(), rules: position.rules.clone() })
    }
}
