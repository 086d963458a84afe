//! The computer's levels. The caller supplies the randomness.

use rand::{Rng, RngExt};

use super::game::{Game, Move, Position};
use super::solver::Solver;

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Random, except that it takes a win that is there at once.
    Easy,
    /// Perfect near the end, and ever less sure the farther off the end is.
    Medium,
    /// Always makes a winning move when there is one.
    Hard,
}

/// How many moves before the end Medium stops making mistakes.
const CLEAR_SIGHT: u64 = 5;

impl Level {
    /// Every level, weakest first.
    pub const ALL: &'static [Self] = &[Self::Easy, Self::Medium, Self::Hard];

    /// Its name in English.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "Easy",
            Self::Medium => "Medium",
            Self::Hard => "Hard",
        }
    }

    /// A winning move that this level sees, or else a uniformly random legal one.
    /// `None` when the game is over.
    pub fn choose(self, game: &Game, rng: &mut impl Rng) -> Option<Move> {
        let position = game.position();
        let mut seen = position.winning_moves();
        seen.retain(|&winning| position.after(winning).is_ok_and(|left| self.sees(&left, rng)));
        if seen.is_empty() {
            seen.extend(position.legal_moves());
        }
        pick(&seen, rng).copied()
    }

    /// Whether this level notices that `left` is lost for the other player.
    fn sees(self, left: &Position, rng: &mut impl Rng) -> bool {
        match self {
            Self::Hard => true,
            Self::Easy => left.is_decided(),
            Self::Medium => {
                let distance = left.variant().moves_to_go(left, &Solver::shared(&left.rules)).max(1);
                left.is_decided() || rng.random_range(0..distance.pow(2)) < CLEAR_SIGHT.pow(2)
            }
        }
    }
}

/// A uniformly random item.
pub(crate) fn pick<'a, T>(items: &'a [T], rng: &mut impl Rng) -> Option<&'a T> {
    items.get(rng.random_range(0..items.len().max(1) as u64) as usize)
}
