use thiserror::Error;

use super::variants::subtraction::Subtraction;
use super::variants::{Variant, VariantEnum};

/// The largest amount that a rule may name.
pub const MAX_AMOUNT: u64 = 1_000;

/// What the last move means for whoever makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ending {
    /// Normal play.
    LastWins,
    /// Misère play.
    LastLoses,
}

/// What a move may take, which says what game it is.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Takes(pub(crate) VariantEnum);

/// Why some amounts do not make a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum TakesError {
    /// There were no amounts.
    #[error("Name at least one amount to take.")]
    Empty,
    /// This amount is 0, or above [`MAX_AMOUNT`].
    #[error("{0} cannot be an amount. Choose from 1 to 1,000.")]
    OutOfRange(u64),
}

impl Takes {
    /// Any amount, up to the whole pile.
    pub const ANY: Self = Self(VariantEnum::Subtraction(Subtraction::Any));
    /// The rule of Gemstones and Sticks.
    pub const ONE_TO_THREE: Self = Self(VariantEnum::Subtraction(Subtraction::UpTo(3)));

    /// Every amount from 1 to `most`.
    pub fn up_to(most: u64) -> Result<Self, TakesError> {
        Ok(Self(VariantEnum::Subtraction(Subtraction::UpTo(in_range(most)?))))
    }

    /// Just these amounts. Their order and repeats make no difference.
    pub fn listed(amounts: &[u64]) -> Result<Self, TakesError> {
        let mut present = [false; MAX_AMOUNT as usize + 1];
        for &amount in amounts {
            present[in_range(amount)? as usize] = true;
        }
        let sorted: Vec<u64> = (1..=MAX_AMOUNT).filter(|&n| present[n as usize]).collect();
        match sorted.last() {
            None => Err(TakesError::Empty),
            Some(&most) if most == sorted.len() as u64 => Ok(Self(VariantEnum::Subtraction(Subtraction::UpTo(most)))),
            Some(_) => Ok(Self(VariantEnum::Subtraction(Subtraction::Listed(sorted)))),
        }
    }

    /// Whether it has the same amounts on every turn, and one pile to a move.
    pub fn is_subtraction(&self) -> bool {
        matches!(self.0, VariantEnum::Subtraction(_))
    }

    /// `k`, if the rule is "1 to k".
    pub fn maximum(&self) -> Option<u64> {
        match self.0 {
            VariantEnum::Subtraction(Subtraction::UpTo(most)) => Some(most),
            _ => None,
        }
    }

    /// The amounts in ascending order, if the rule has gaps.
    pub fn list(&self) -> Option<&[u64]> {
        match &self.0 {
            VariantEnum::Subtraction(Subtraction::Listed(amounts)) => Some(amounts),
            _ => None,
        }
    }

    /// Whether the rule permits `amount`, given a large enough pile.
    pub fn allows(&self, amount: u64) -> bool {
        (1..=self.largest()).contains(&amount) && !self.variant().skips(amount)
    }

    /// The smallest amount. Above 1, a game can end with pieces left.
    pub fn smallest(&self) -> u64 {
        self.variant().smallest()
    }

    /// The largest amount: `u64::MAX` for [`Takes::ANY`].
    pub fn largest(&self) -> u64 {
        self.variant().limit(u64::MAX)
    }

    /// The amounts that can be taken from a pile of `size`, ascending.
    pub fn from_pile(&self, size: u64) -> impl Iterator<Item = u64> {
        (1..=self.variant().limit(size)).filter(|&amount| !self.variant().skips(amount))
    }

    pub(crate) fn variant(&self) -> &dyn Variant {
        self.0.variant()
    }
}

fn in_range(amount: u64) -> Result<u64, TakesError> {
    if (1..=MAX_AMOUNT).contains(&amount) { Ok(amount) } else { Err(TakesError::OutOfRange(amount)) }
}

/// What may be taken, and what the last move means.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    /// What a move may take.
    pub takes: Takes,
    /// Whether the last move wins or loses.
    pub ending: Ending,
}

impl Default for Rules {
    /// The Gemstones rules: take 1 to 3, and the last one wins.
    fn default() -> Self {
        Self { takes: Takes::ONE_TO_THREE, ending: Ending::LastWins }
    }
}
