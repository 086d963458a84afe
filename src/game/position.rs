use thiserror::Error;

use super::notation::{grouped, spans};
use super::{Rules, Takes};

/// Taking `amount` pieces from one pile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// The pile, counted from 0.
    pub pile: usize,
    /// How many pieces are taken.
    pub amount: u64,
}

/// Why a move cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum MoveError {
    /// No move is left.
    #[error("The game is over.")]
    GameOver,
    /// The move names a pile that the game does not have.
    #[error("There is no such pile.")]
    NoSuchPile,
    /// The amount is 0.
    #[error("A move must be at least 1.")]
    Nothing,
    /// The rule does not permit the amount.
    #[error("{amount} is not allowed: a move is {}.", in_english(.takes))]
    NotAllowed {
        /// The amount asked for.
        amount: u64,
        /// The amounts that the rule permits.
        takes: Takes,
    },
    /// The pile is smaller than the amount.
    #[error("{amount} is too many: only {left} left.")]
    NotEnough {
        /// The amount asked for.
        amount: u64,
        /// The size of the pile.
        left: u64,
    },
    /// The move takes from two piles, in a game that does not allow it.
    #[error("A move takes from one pile only.")]
    OnePileOnly,
    /// The first move of Fibonacci Nim takes the whole pile.
    #[error("The first move cannot take all: the most is {most}.")]
    WholePileAtOnce {
        /// The most that it can take.
        most: u64,
    },
    /// A move in Fibonacci Nim takes more than twice the one before.
    #[error("{amount} is more than twice the last move, which was {last}.")]
    MoreThanDouble {
        /// The amount asked for.
        amount: u64,
        /// What the move before took.
        last: u64,
    },
}

/// "1 to 3", "any amount", "1, 3 or 4".
fn in_english(takes: &Takes) -> String {
    let choices = match (takes.maximum(), takes.list()) {
        (Some(most @ 3..), _) => return format!("1 to {}", grouped(most)),
        (Some(most), _) => (1..=most).map(|amount| amount.to_string()).collect(),
        (_, Some(amounts)) => spans(amounts, " to "),
        _ => return "any amount".to_owned(),
    };
    match &choices[..] {
        [others @ .., last] if !others.is_empty() => format!("{} or {last}", others.join(", ")),
        _ => choices.concat(),
    }
}

/// Piles of any size, under some rules.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// The size of each pile.
    pub piles: Vec<u64>,
    /// The rules in force.
    pub rules: Rules,
}

impl Position {
    /// Whether no move is left.
    pub fn is_over(&self) -> bool {
        self.largest_pile() < self.rules.takes.smallest()
    }

    /// The size of the largest pile.
    pub fn largest_pile(&self) -> u64 {
        self.piles.iter().copied().max().unwrap_or(0)
    }

    /// The pieces in all piles together, capped at `u64::MAX`.
    pub fn pieces(&self) -> u64 {
        self.piles.iter().fold(0, |sum, &size| sum.saturating_add(size))
    }

    /// Every legal move, by pile and then by amount.
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> {
        self.piles
            .iter()
            .enumerate()
            .flat_map(|(pile, &size)| self.rules.takes.from_pile(size).map(move |amount| Move { pile, amount }))
    }

    /// Says why a move is illegal, if it is.
    pub fn check(&self, Move { pile, amount }: Move) -> Result<(), MoveError> {
        let &left = self.piles.get(pile).ok_or(MoveError::NoSuchPile)?;
        if self.is_over() {
            Err(MoveError::GameOver)
        } else if amount == 0 {
            Err(MoveError::Nothing)
        } else if !self.rules.takes.allows(amount) {
            Err(MoveError::NotAllowed { amount, takes: self.rules.takes.clone() })
        } else if amount > left {
            Err(MoveError::NotEnough { amount, left })
        } else {
            Ok(())
        }
    }

    /// Plays a legal move. An illegal one changes nothing.
    pub fn play(&mut self, played: Move) -> Result<(), MoveError> {
        self.check(played)?;
        self.piles[played.pile] -= played.amount;
        Ok(())
    }

    /// The position that a move leads to.
    pub fn after(&self, played: Move) -> Result<Self, MoveError> {
        let mut next = self.clone();
        next.play(played)?;
        Ok(next)
    }
}
