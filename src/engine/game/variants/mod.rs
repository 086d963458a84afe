//! The games, a file each. `docs/architecture.md` shows how to add one.

pub mod fibonacci;
pub mod halves;
pub mod subtraction;
#[cfg(test)]
mod tests;
pub mod wythoff;

use super::{Misfit, Move, MoveError, Position, Preset, Takes, presets};
use crate::engine::solver::{Outcome, Solver};

/// Writes the enum of the games, its forwarding, and the list of their presets.
macro_rules! games {
    ($($module:ident::$game:ident: $first:path $(, $preset:path)*;)+) => {
        #[derive(Clone, Debug, PartialEq, Eq, Hash)]
        pub enum VariantEnum {
            $($game($module::$game)),+
        }

        impl VariantEnum {
            pub fn variant(&self) -> &dyn Variant {
                match self { $(Self::$game(rule) => rule),+ }
            }

            pub fn first_preset(&self) -> &'static Preset {
                match self { $(Self::$game(_) => &$first),+ }
            }

            /// Each game's rule, as it is before the first move.
            pub fn all() -> Vec<Self> {
                vec![$(Self::$game(Default::default())),+]
            }
        }

        impl Preset {
            /// Every preset. The first two are Gemstones and Sticks.
            pub const ALL: &'static [Self] = &[$($first $(, $preset)*),+];
        }
    };
}

games! {
    subtraction::Subtraction: presets::GEMSTONES, presets::STICKS, presets::NIM_7, presets::THAI_21,
        presets::RACE_TO_23, presets::CLASSIC, presets::MARIENBAD, presets::SQUARES;
    fibonacci::Fibonacci: fibonacci::PRESET;
    wythoff::Wythoff: wythoff::PRESET;
    halves::Halves: halves::PRESET;
}

/// One game's rule for taking, with all that it remembers of earlier moves. By default a move takes any amount from
/// one pile.
pub trait Variant {
    /// The value of `take` in a link.
    fn word(&self) -> String;

    /// Whether the game is played with these piles and this ending.
    fn fit(&self, _position: &Position) -> Result<(), Misfit> {
        Ok(())
    }

    fn takes_from_both(&self) -> bool {
        false
    }

    fn smallest(&self) -> u64 {
        1
    }

    /// The most that can be taken from a pile of `size`.
    fn limit(&self, size: u64) -> u64 {
        size
    }

    /// Whether it leaves out an amount that is within the limit.
    fn skips(&self, _amount: u64) -> bool {
        false
    }

    /// Says why the rule forbids taking `amount` from a pile of `size`, if it does.
    fn check(&self, amount: u64, size: u64) -> Result<(), MoveError> {
        let most = self.limit(size);
        if most < amount.min(size) { Err(MoveError::OverLimit { amount, most }) } else { Ok(()) }
    }

    /// The rule after a move that took `amount`, in a game that remembers it.
    fn after(&self, _amount: u64) -> Option<Takes> {
        None
    }

    /// The amount that it remembers.
    fn last_amount(&self) -> Option<u64> {
        None
    }

    /// What perfect play brings the player to move. With no move left, it is the result of the game.
    fn outcome(&self, position: &Position, solver: &Solver) -> Outcome;

    /// Every move that leaves the other player lost, by source and then by amount.
    fn winning_moves(&self, position: &Position, solver: &Solver) -> Vec<Move>;

    /// About how many moves away the end is, if the player to move is lost. It sets how well Medium sees.
    fn moves_to_go(&self, position: &Position, _solver: &Solver) -> u64 {
        position.pieces()
    }

    /// A position that a game can start from, and the moves that lead from it to this one.
    fn lead_up(&self, position: &Position) -> (Position, Vec<Move>) {
        with_piles_filled(position.clone())
    }
}

/// A game has no empty pile, so each gets the smallest amount, and an opening move that takes it.
fn with_piles_filled(mut position: Position) -> (Position, Vec<Move>) {
    let (amount, mut moves) = (position.rules.takes.smallest(), Vec::new());
    for (pile, size) in position.piles.iter_mut().enumerate().filter(|(_, size)| **size == 0) {
        *size = amount;
        moves.push(Move::from_pile(pile, amount));
    }
    (position, moves)
}
