//! Halves: take from 1 up to half of the pile, rounded down. A last piece is taken alone.

use std::iter::successors;

use super::{Variant, VariantEnum};
use crate::engine::game::{Ending, GEMSTONES, Misfit, Move, Position, Preset, Takes};
use crate::engine::solver::{Outcome, Solver};

pub const PRESET: Preset = Preset {
    id: "halves",
    name: "Halves",
    about: "Be fair: never take more than half. Whoever is stuck with the last gem loses.",
    piles: &[20],
    takes: "half",
    ending: Ending::LastLoses,
    ..GEMSTONES
};

impl Takes {
    /// Halves, which has one pile.
    pub const HALF: Self = Self(VariantEnum::Halves(Halves));
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Halves;

impl Halves {
    /// The sizes that are safe to leave, ascending. Each is the first from which the one before is out of reach.
    pub fn safe_sizes(ending: Ending) -> impl Iterator<Item = u64> {
        let smallest = if ending == Ending::LastWins { 0 } else { 1 };
        // A last piece can be taken, so 0 is still in reach from 1.
        successors(Some(smallest), |&safe: &u64| safe.checked_mul(2).map(|double| double.max(1) + 1))
    }

    /// Those that are no larger than the pile.
    pub fn safe_sizes_in(position: &Position) -> impl Iterator<Item = u64> {
        Self::safe_sizes(position.rules.ending).take_while(|&safe| safe <= position.pieces())
    }
}

impl Variant for Halves {
    fn word(&self) -> String {
        PRESET.takes.to_owned()
    }

    fn fit(&self, position: &Position) -> Result<(), Misfit> {
        if position.piles.len() == 1 { Ok(()) } else { Err(Misfit::PileCount(position.piles.len())) }
    }

    fn limit(&self, size: u64) -> u64 {
        if size == 1 { 1 } else { size / 2 }
    }

    fn outcome(&self, position: &Position, _: &Solver) -> Outcome {
        if Self::safe_sizes_in(position).last() == Some(position.pieces()) { Outcome::Loss } else { Outcome::Win }
    }

    /// Only the nearest safe size is ever in reach.
    fn winning_moves(&self, position: &Position, _: &Solver) -> Vec<Move> {
        let surplus = Self::safe_sizes_in(position).last().map(|safe| position.pieces() - safe);
        Vec::from_iter(surplus.filter(|&amount| amount > 0).map(|amount| Move::from_pile(0, amount)))
    }

    /// As it seems to someone who has not seen the pattern, and takes a few at a time.
    fn moves_to_go(&self, position: &Position, _: &Solver) -> u64 {
        position.pieces() * 2 / 3
    }
}
