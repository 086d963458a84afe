//! A move in any game, and its notation.

use crate::game::notation::{self, NotationError, pile_letter};
use crate::game::typing::{items, plain};
use crate::game::{Move, MoveError};

/// What a move takes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Source {
    /// Counted from 0.
    Pile(usize),
    /// Each of two piles.
    Both,
}

impl Source {
    pub fn includes(self, pile: usize) -> bool {
        self == Self::Pile(pile) || (self == Self::Both && pile < 2)
    }

    /// The sizes of its piles.
    pub fn among(self, piles: &[u64]) -> Vec<u64> {
        (0..piles.len()).filter(|&pile| self.includes(pile)).map(|pile| piles[pile]).collect()
    }
}

impl Default for Source {
    fn default() -> Self {
        Self::Pile(0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AnyMove {
    pub from: Source,
    /// How many pieces go from each pile of the source.
    pub amount: u64,
}

impl AnyMove {
    pub fn from_pile(pile: usize, amount: u64) -> Self {
        Self { from: Source::Pile(pile), amount }
    }

    /// What it leaves in each pile that it takes from.
    pub fn leaves(self, piles: &[u64]) -> Vec<u64> {
        self.from.among(piles).iter().map(|size| size.saturating_sub(self.amount)).collect()
    }
}

impl From<Move> for AnyMove {
    fn from(Move { pile, amount }: Move) -> Self {
        Self::from_pile(pile, amount)
    }
}

impl TryFrom<AnyMove> for Move {
    type Error = MoveError;

    fn try_from(AnyMove { from, amount }: AnyMove) -> Result<Self, MoveError> {
        match from {
            Source::Pile(pile) => Ok(Self { pile, amount }),
            Source::Both => Err(MoveError::OnePileOnly),
        }
    }
}

/// Reads `3,2,3`, or `a2,c1`, or `ab3` for a move from both piles.
pub fn parse_moves(text: &str, pile_count: usize) -> Result<Vec<AnyMove>, NotationError> {
    let parse = |item: &str| match item.strip_prefix("ab").or_else(|| item.strip_prefix("ba")) {
        Some(amount) => Some(AnyMove { from: Source::Both, amount: amount.parse().ok()? }),
        None => notation::parse_move(item, pile_count).map(AnyMove::from),
    };
    items(&plain(text)).into_iter().map(|item| parse(&item).ok_or(NotationError::BadMove(item))).collect()
}

pub fn write_moves(moves: &[AnyMove], pile_count: usize) -> String {
    let write = |&AnyMove { from, amount }: &AnyMove| match from {
        Source::Pile(_) if pile_count == 1 => amount.to_string(),
        Source::Pile(pile) => format!("{}{amount}", pile_letter(pile).to_ascii_lowercase()),
        Source::Both => format!("ab{amount}"),
    };
    moves.iter().map(write).collect::<Vec<_>>().join(",")
}
