//! Every game that the page plays, behind one trait. `docs/architecture.md` shows how to add one.
//!
//! The types in [`crate::game`] know one pile at a time and no history. Those here start with `Any`, and fit any game.

mod fibonacci;
mod menu;
mod moves;
mod play;
mod position;
mod subtraction;
#[cfg(test)]
mod tests;
mod wythoff;

pub use fibonacci::Fibonacci;
pub use menu::{AnyPreset, MAIN_GAMES, MENU};
pub use moves::{AnyMove, Source, parse_moves, write_moves};
pub use play::{AnyGame, AnySetup, AnyTurn};
pub use position::{AnyPosition, MAX_SOLVER_PILE, StartError, TakeRule};
pub use wythoff::Wythoff;

use crate::game::{Ending, MoveError};
use crate::solver::Outcome;

/// A position in one of the games. It holds all that decides what can happen next.
pub trait Variant {
    /// The rule for taking, which names the game in links and saves.
    fn rule(&self) -> TakeRule;

    fn piles(&self) -> &[u64];

    fn ending(&self) -> Ending;

    /// By source, and then by amount.
    fn legal_moves(&self) -> Box<dyn Iterator<Item = AnyMove> + '_>;

    /// Plays a legal move. An illegal one changes nothing.
    fn play(&mut self, played: AnyMove) -> Result<(), MoveError>;

    /// What perfect play brings the player to move. With no move left, it is the result of the game.
    fn outcome(&self) -> Outcome;

    /// Every move that leaves the other player lost, by source and then by amount.
    fn winning_moves(&self) -> Vec<AnyMove>;

    /// About how many moves away the end is, if the player to move is lost. It sets how well Medium sees.
    fn moves_to_go(&self) -> u64;

    /// Piles that a game can start with, and the moves that lead from them to this position.
    fn lead_up(&self) -> (Vec<u64>, Vec<AnyMove>);

    /// Whether an earlier move still matters, so that the piles and the rules do not say it all.
    fn remembers_a_move(&self) -> bool {
        false
    }

    /// All that a move could ever take from.
    fn sources(&self) -> Vec<Source> {
        (0..self.piles().len()).map(Source::Pile).collect()
    }

    /// The one winning move that hints, retries and explanations all speak of.
    fn advised_move(&self) -> Option<AnyMove> {
        self.winning_moves().first().copied()
    }

    fn is_over(&self) -> bool {
        self.legal_moves().next().is_none()
    }

    /// The legal amounts from one source, ascending.
    fn amounts(&self, from: Source) -> Vec<u64> {
        self.legal_moves().filter(|legal| legal.from == from).map(|legal| legal.amount).collect()
    }

    fn has_move(&self, from: Source) -> bool {
        self.legal_moves().any(|legal| legal.from == from)
    }

    fn pieces(&self) -> u64 {
        self.piles().iter().fold(0, |sum, &size| sum.saturating_add(size))
    }

    fn largest_pile(&self) -> u64 {
        self.piles().iter().copied().max().unwrap_or(0)
    }

    /// The position that a move leads to.
    fn after(&self, played: AnyMove) -> Result<Self, MoveError>
    where
        Self: Clone,
    {
        let mut next = self.clone();
        next.play(played)?;
        Ok(next)
    }
}

/// A game has no empty pile, so each gets `amount` pieces, and an opening move that takes them.
fn with_piles_filled(piles: &[u64], amount: u64) -> (Vec<u64>, Vec<AnyMove>) {
    let moves = (0..piles.len()).filter(|&pile| piles[pile] == 0).map(|pile| AnyMove::from_pile(pile, amount));
    (piles.iter().map(|&size| if size == 0 { amount } else { size }).collect(), moves.collect())
}
