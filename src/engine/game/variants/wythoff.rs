//! Wythoff's game: take any number from one of two piles, or the same number from both.

use super::{Variant, VariantEnum};
use crate::engine::game::{Ending, GEMSTONES, Misfit, Move, Position, Preset, Source, Takes};
use crate::engine::solver::{Outcome, Solver};

pub const PRESET: Preset = Preset {
    id: "wythoff",
    name: "Wythoff’s game",
    about: "Take from one pile, or the same from both. On a chessboard, this is a queen on her way home.",
    piles: &[8, 6],
    takes: "wythoff",
    ..GEMSTONES
};

impl Takes {
    /// Wythoff's game, which has two piles.
    pub const WYTHOFF: Self = Self(VariantEnum::Wythoff(Wythoff));
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Wythoff;

/// `n` times the golden ratio, rounded down. Floats get this wrong from about 10^8 on.
fn golden(n: u64) -> u64 {
    let n = u128::from(n);
    ((n + (5 * n * n).isqrt()) / 2) as u64
}

impl Wythoff {
    pub fn sizes(position: &Position) -> [u64; 2] {
        [0, 1].map(|pile| position.piles.get(pile).copied().unwrap_or(0))
    }

    /// The one pair that is safe to leave and whose sizes differ by `gap`, the smaller first.
    pub fn safe_pair(gap: u64, ending: Ending) -> [u64; 2] {
        match (ending, gap) {
            (Ending::LastLoses, 0) => [2, 2],
            (Ending::LastLoses, 1) => [0, 1],
            _ => [golden(gap), golden(gap) + gap],
        }
    }

    pub fn is_safe([a, b]: [u64; 2], ending: Ending) -> bool {
        Self::safe_pair(a.abs_diff(b), ending)[0] == a.min(b)
    }

    /// The one size that makes a safe pair with `size`.
    fn partner(size: u64, ending: Ending) -> u64 {
        match (ending, size) {
            (Ending::LastLoses, 0) => 1,
            (Ending::LastLoses, 1) => 0,
            (Ending::LastLoses, 2) => 2,
            _ if Self::is_safe([size, golden(size) + 1], ending) => golden(size) + 1,
            _ => golden(size) - size,
        }
    }
}

impl Variant for Wythoff {
    fn word(&self) -> String {
        PRESET.takes.to_owned()
    }

    fn fit(&self, position: &Position) -> Result<(), Misfit> {
        if position.piles.len() == 2 { Ok(()) } else { Err(Misfit::PileCount(position.piles.len())) }
    }

    fn takes_from_both(&self) -> bool {
        true
    }

    fn outcome(&self, position: &Position, _: &Solver) -> Outcome {
        if Self::is_safe(Self::sizes(position), position.rules.ending) { Outcome::Loss } else { Outcome::Win }
    }

    /// Each row, column and diagonal has exactly one safe square.
    fn winning_moves(&self, position: &Position, _: &Solver) -> Vec<Move> {
        let ([a, b], ending) = (Self::sizes(position), position.rules.ending);
        let lines = [
            (Source::Pile(0), a, Self::partner(b, ending)),
            (Source::Pile(1), b, Self::partner(a, ending)),
            (Source::Both, a.min(b), Self::safe_pair(a.abs_diff(b), ending)[0]),
        ];
        let ahead = lines.into_iter().filter(|(_, size, safe)| safe < size);
        ahead.map(|(from, size, safe)| Move { from, amount: size - safe }).collect()
    }
}
