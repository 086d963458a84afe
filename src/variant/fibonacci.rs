//! Fibonacci Nim: the first move takes any number but not all, and each later one at most twice the one before.

use std::iter::successors;
use std::slice;

use super::{AnyMove, StartError, TakeRule, Variant};
use crate::game::{Ending, Move, MoveError};
use crate::solver::Outcome;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fibonacci {
    pile: u64,
    /// `None` before the first move.
    last_amount: Option<u64>,
}

impl Fibonacci {
    pub fn new(piles: &[u64], ending: Ending) -> Result<Self, StartError> {
        match (piles, ending) {
            (&[pile], Ending::LastWins) if pile > 1 => Ok(Self { pile, last_amount: None }),
            (&[_], Ending::LastWins) => Err(StartError::FibonacciTooSmall),
            (&[_], Ending::LastLoses) => Err(StartError::FibonacciLastLoses),
            _ => Err(StartError::FibonacciPiles(piles.len())),
        }
    }

    /// What is left after a move that took `last_amount`.
    pub fn midway(pile: u64, last_amount: u64) -> Self {
        Self { pile, last_amount: Some(last_amount) }
    }

    pub fn last_amount(self) -> Option<u64> {
        self.last_amount
    }

    /// The most that the player to move can take.
    pub fn limit(self) -> u64 {
        self.last_amount.map_or(self.pile - u64::from(self.pile > 0), |last| last.saturating_mul(2).min(self.pile))
    }

    /// The pile as a sum of Fibonacci numbers, each the largest that still fits. No two are neighbours (Zeckendorf).
    pub fn parts(self) -> Vec<u64> {
        let numbers =
            successors(Some((1_u64, 2_u64)), |&(a, b)| Some((b, a.checked_add(b)?))).map(|(number, _)| number);
        let mut parts: Vec<u64> = numbers.take_while(|&number| number <= self.pile).collect();
        parts.reverse();
        let mut rest = self.pile;
        parts.retain(|&number| rest.checked_sub(number).map(|less| rest = less).is_some());
        parts
    }
}

impl Variant for Fibonacci {
    fn rule(&self) -> TakeRule {
        TakeRule::Fibonacci
    }

    fn piles(&self) -> &[u64] {
        slice::from_ref(&self.pile)
    }

    fn ending(&self) -> Ending {
        Ending::LastWins
    }

    fn legal_moves(&self) -> Box<dyn Iterator<Item = AnyMove> + '_> {
        Box::new((1..=self.limit()).map(|amount| AnyMove::from_pile(0, amount)))
    }

    fn play(&mut self, played: AnyMove) -> Result<(), MoveError> {
        let (Move { pile, amount }, left) = (played.try_into()?, self.pile);
        match self.last_amount {
            _ if pile != 0 => Err(MoveError::NoSuchPile),
            _ if left == 0 => Err(MoveError::GameOver),
            _ if amount == 0 => Err(MoveError::Nothing),
            _ if amount > left => Err(MoveError::NotEnough { amount, left }),
            None if amount == left => Err(MoveError::WholePileAtOnce { most: self.limit() }),
            Some(last) if amount > self.limit() => Err(MoveError::MoreThanDouble { amount, last }),
            _ => {
                *self = Self::midway(left - amount, amount);
                Ok(())
            }
        }
    }

    fn outcome(&self) -> Outcome {
        if self.parts().last().is_some_and(|&smallest| smallest <= self.limit()) { Outcome::Win } else { Outcome::Loss }
    }

    /// A winning move takes some of the smallest parts whole, and leaves the next one out of reach.
    fn winning_moves(&self) -> Vec<AnyMove> {
        let (mut parts, mut amount, mut moves) = (self.parts(), 0, Vec::new());
        while let Some(part) = parts.pop() {
            amount += part;
            if amount <= self.limit() && parts.last().is_none_or(|&next| next > amount.saturating_mul(2)) {
                moves.push(AnyMove::from_pile(0, amount));
            }
        }
        moves
    }

    /// A round of two small moves takes about four.
    fn moves_to_go(&self) -> u64 {
        self.pile / 2
    }

    fn remembers_a_move(&self) -> bool {
        self.last_amount.is_some()
    }

    fn lead_up(&self) -> (Vec<u64>, Vec<AnyMove>) {
        let amounts = match self.last_amount {
            None => Vec::new(),
            // A first move cannot empty the pile.
            Some(last) if self.pile == 0 => vec![last, last],
            Some(last) => vec![last],
        };
        let start = amounts.iter().fold(self.pile, |sum, &amount| sum.saturating_add(amount));
        (vec![start], amounts.into_iter().map(|amount| AnyMove::from_pile(0, amount)).collect())
    }
}
