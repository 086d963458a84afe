//! Wythoff's game: take any number from one of two piles, or the same number from both.

use super::{AnyMove, Source, StartError, TakeRule, Variant, with_piles_filled};
use crate::game::{Ending, MoveError};
use crate::solver::Outcome;

const SOURCES: [Source; 3] = [Source::Pile(0), Source::Pile(1), Source::Both];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Wythoff {
    piles: [u64; 2],
    ending: Ending,
}

/// `n` times the golden ratio, rounded down. Floats get this wrong from about 10^8 on.
fn golden(n: u64) -> u64 {
    let n = u128::from(n);
    ((n + (5 * n * n).isqrt()) / 2) as u64
}

impl Wythoff {
    pub fn new(piles: &[u64], ending: Ending) -> Result<Self, StartError> {
        Ok(Self { piles: piles.try_into().map_err(|_| StartError::WythoffPiles(piles.len()))?, ending })
    }

    pub fn sizes(self) -> [u64; 2] {
        self.piles
    }

    pub fn gap(self) -> u64 {
        self.piles[0].abs_diff(self.piles[1])
    }

    /// The one pair that is safe to leave and whose sizes differ by `gap`, the smaller first.
    pub fn safe_pair(self, gap: u64) -> [u64; 2] {
        match (self.ending, gap) {
            (Ending::LastLoses, 0) => [2, 2],
            (Ending::LastLoses, 1) => [0, 1],
            _ => [golden(gap), golden(gap) + gap],
        }
    }

    pub fn is_safe(self, [a, b]: [u64; 2]) -> bool {
        self.safe_pair(a.abs_diff(b))[0] == a.min(b)
    }

    /// The one size that makes a safe pair with `size`.
    fn partner(self, size: u64) -> u64 {
        match (self.ending, size) {
            (Ending::LastLoses, 0) => 1,
            (Ending::LastLoses, 1) => 0,
            (Ending::LastLoses, 2) => 2,
            _ if self.is_safe([size, golden(size) + 1]) => golden(size) + 1,
            _ => golden(size) - size,
        }
    }

    fn most(self, from: Source) -> Option<u64> {
        from.among(&self.piles).into_iter().min()
    }
}

impl Variant for Wythoff {
    fn rule(&self) -> TakeRule {
        TakeRule::Wythoff
    }

    fn piles(&self) -> &[u64] {
        &self.piles
    }

    fn ending(&self) -> Ending {
        self.ending
    }

    fn legal_moves(&self) -> Box<dyn Iterator<Item = AnyMove> + '_> {
        let moves = |from| (1..=self.most(from).unwrap_or(0)).map(move |amount| AnyMove { from, amount });
        Box::new(SOURCES.into_iter().flat_map(moves))
    }

    fn play(&mut self, AnyMove { from, amount }: AnyMove) -> Result<(), MoveError> {
        match self.most(from).ok_or(MoveError::NoSuchPile)? {
            _ if self.piles == [0, 0] => Err(MoveError::GameOver),
            _ if amount == 0 => Err(MoveError::Nothing),
            left if amount > left => Err(MoveError::NotEnough { amount, left }),
            _ => {
                (0..2).filter(|&pile| from.includes(pile)).for_each(|pile| self.piles[pile] -= amount);
                Ok(())
            }
        }
    }

    fn outcome(&self) -> Outcome {
        if self.is_safe(self.piles) { Outcome::Loss } else { Outcome::Win }
    }

    /// Each row, column and diagonal has exactly one safe square.
    fn winning_moves(&self) -> Vec<AnyMove> {
        let [a, b] = self.piles;
        let from_and_to = [(a, self.partner(b)), (b, self.partner(a)), (a.min(b), self.safe_pair(self.gap())[0])];
        let moves = SOURCES.into_iter().zip(from_and_to).filter(|(_, (size, safe))| safe < size);
        moves.map(|(from, (size, safe))| AnyMove { from, amount: size - safe }).collect()
    }

    fn moves_to_go(&self) -> u64 {
        self.pieces()
    }

    fn lead_up(&self) -> (Vec<u64>, Vec<AnyMove>) {
        with_piles_filled(&self.piles, 1)
    }

    fn sources(&self) -> Vec<Source> {
        SOURCES.to_vec()
    }
}
