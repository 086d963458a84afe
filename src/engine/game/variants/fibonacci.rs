//! Fibonacci Nim: the first move takes any number but not all, and each later one at most twice the one before.

use std::iter::successors;

use super::{Variant, VariantEnum};
use crate::engine::game::{Ending, GEMSTONES, Misfit, Move, MoveError, Position, Preset, Rules, Takes};
use crate::engine::solver::{Outcome, Solver};

pub const PRESET: Preset = Preset {
    id: "fibonacci",
    name: "Fibonacci Nim",
    about: "Start with any number, but not all. After that, take up to double the last move.",
    piles: &[20],
    takes: "fibonacci",
    ..GEMSTONES
};

impl Takes {
    /// Fibonacci Nim, which has one pile, and in which the last move wins.
    pub const FIBONACCI: Self = Self(VariantEnum::Fibonacci(Fibonacci { last_amount: None }));
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Fibonacci {
    /// `None` before the first move.
    last_amount: Option<u64>,
}

impl Fibonacci {
    /// A pile as a sum of Fibonacci numbers, each the largest that still fits. No two are neighbours (Zeckendorf).
    pub fn parts(size: u64) -> Vec<u64> {
        let numbers =
            successors(Some((1_u64, 2_u64)), |&(a, b)| Some((b, a.checked_add(b)?))).map(|(number, _)| number);
        let mut parts: Vec<u64> = numbers.take_while(|&number| number <= size).collect();
        parts.reverse();
        let mut rest = size;
        parts.retain(|&number| rest.checked_sub(number).map(|less| rest = less).is_some());
        parts
    }
}

impl Variant for Fibonacci {
    fn word(&self) -> String {
        PRESET.takes.to_owned()
    }

    fn fit(&self, position: &Position) -> Result<(), Misfit> {
        match (&position.piles[..], position.rules.ending) {
            ([0 | 1], Ending::LastWins) if self.last_amount.is_none() => Err(Misfit::TooFewPieces),
            ([_], Ending::LastWins) => Ok(()),
            ([_], Ending::LastLoses) => Err(Misfit::Ending),
            (piles, _) => Err(Misfit::PileCount(piles.len())),
        }
    }

    fn limit(&self, size: u64) -> u64 {
        self.last_amount.map_or(size.saturating_sub(1), |last| last.saturating_mul(2).min(size))
    }

    fn check(&self, amount: u64, size: u64) -> Result<(), MoveError> {
        match self.last_amount {
            _ if amount <= self.limit(size) || amount > size => Ok(()),
            None => Err(MoveError::WholePileAtOnce { most: self.limit(size) }),
            Some(last) => Err(MoveError::MoreThanDouble { amount, last }),
        }
    }

    fn after(&self, amount: u64) -> Option<Takes> {
        Some(Takes(VariantEnum::Fibonacci(Self { last_amount: Some(amount) })))
    }

    fn last_amount(&self) -> Option<u64> {
        self.last_amount
    }

    fn outcome(&self, position: &Position, solver: &Solver) -> Outcome {
        if self.winning_moves(position, solver).is_empty() { Outcome::Loss } else { Outcome::Win }
    }

    /// A winning move takes some of the smallest parts whole, and leaves the next one out of reach.
    fn winning_moves(&self, position: &Position, _: &Solver) -> Vec<Move> {
        let (mut parts, limit) = (Self::parts(position.pieces()), self.limit(position.pieces()));
        let (mut amount, mut moves) = (0, Vec::new());
        while let Some(part) = parts.pop() {
            amount += part;
            if amount <= limit && parts.last().is_none_or(|&next| next > amount.saturating_mul(2)) {
                moves.push(Move::from_pile(0, amount));
            }
        }
        moves
    }

    /// A round of two small moves takes about four.
    fn moves_to_go(&self, position: &Position, _: &Solver) -> u64 {
        position.pieces() / 2
    }

    fn lead_up(&self, position: &Position) -> (Position, Vec<Move>) {
        let amounts = match self.last_amount {
            None => Vec::new(),
            // A first move cannot empty the pile.
            Some(last) if position.pieces() == 0 => vec![last, last],
            Some(last) => vec![last],
        };
        let size = amounts.iter().fold(position.pieces(), |sum, &amount| sum.saturating_add(amount));
        let start = Position { piles: vec![size], rules: Rules { takes: Takes::FIBONACCI, ..position.rules } };
        (start, amounts.into_iter().map(|amount| Move::from_pile(0, amount)).collect())
    }
}
