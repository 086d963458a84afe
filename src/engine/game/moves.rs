use thiserror::Error;

use super::Takes;
use super::notation::{grouped, spans};

/// What a move takes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Source {
    /// One pile, counted from 0.
    Pile(usize),
    /// Each of two piles, in a game that allows it.
    Both,
}

impl Source {
    /// Whether it takes from this pile.
    pub fn includes(self, pile: usize) -> bool {
        self == Self::Pile(pile) || (self == Self::Both && pile < 2)
    }

    /// The sizes of its piles.
    pub(crate) fn among(self, piles: &[u64]) -> Vec<u64> {
        (0..piles.len()).filter(|&pile| self.includes(pile)).map(|pile| piles[pile]).collect()
    }
}

impl Default for Source {
    fn default() -> Self {
        Self::Pile(0)
    }
}

/// Taking some pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// The pile, or both.
    pub from: Source,
    /// How many pieces go from each pile of the source.
    pub amount: u64,
}

impl Move {
    /// Taking `amount` pieces from one pile, counted from 0.
    pub fn from_pile(pile: usize, amount: u64) -> Self {
        Self { from: Source::Pile(pile), amount }
    }

    pub(super) fn take_from(self, piles: &mut [u64]) {
        (0..piles.len()).filter(|&pile| self.from.includes(pile)).for_each(|pile| piles[pile] -= self.amount);
    }

    /// What it leaves in each pile that it takes from.
    pub(crate) fn leaves(self, piles: &[u64]) -> Vec<u64> {
        self.from.among(piles).iter().map(|size| size.saturating_sub(self.amount)).collect()
    }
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
    /// The pile has that many, but the game lets one move take fewer.
    #[error("{amount} is too many: the most now is {most}.")]
    OverLimit {
        /// The amount asked for.
        amount: u64,
        /// The most that this move can take.
        most: u64,
    },
    /// The move takes from two piles, in a game that does not allow it.
    #[error("A move takes from one pile only.")]
    OnePileOnly,
    /// The first move takes the whole pile, in a game that forbids that.
    #[error("The first move cannot take all: the most is {most}.")]
    WholePileAtOnce {
        /// The most that it can take.
        most: u64,
    },
    /// The move takes more than twice the one before, in a game that forbids that.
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
