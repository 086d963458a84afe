use thiserror::Error;

use super::{Position, Preset, Rules};

/// The most piles in a game.
pub const MAX_PILES: usize = 8;
/// The most pieces in one pile of a game.
pub const MAX_PILE: u64 = 1_000;

/// One of the two players. Against the computer, the person is `One`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// You, or Player 1.
    One,
    /// The computer, or Player 2.
    Two,
}

impl Side {
    /// The opposing side.
    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }

    /// 0 or 1, for pairs of things that belong to the sides.
    pub fn index(self) -> usize {
        self as usize
    }
}

/// Why some piles and rules do not make a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum SetupError {
    /// There are no piles, or more than [`MAX_PILES`].
    #[error("A game has 1 to 8 piles, not {0}.")]
    PileCount(usize),
    /// A pile is empty, or larger than [`MAX_PILE`].
    #[error("A pile has 1 to 1,000 pieces, not {0}.")]
    PileSize(u64),
    /// Every pile is smaller than the smallest amount, which this holds.
    #[error("There is no legal first move: the smallest amount is {0}, and no pile has that many.")]
    NoFirstMove(u64),
    /// The game is not played with these piles, or with this ending.
    #[error("{} {why}.", .game.name)]
    Misfit {
        /// The preset that is named after the game.
        game: &'static Preset,
        /// What does not fit it.
        why: Misfit,
    },
    /// A pile is beyond the solver, as with a list of amounts in whose values it has found no period.
    #[error("Under these rules, no pile above {most} can be solved.")]
    TooLargeToSolve {
        /// The largest pile that it can answer for.
        most: u64,
    },
}

/// What a game cannot start with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum Misfit {
    /// This many piles.
    #[error("is not played with {0} piles")]
    PileCount(usize),
    /// So few pieces.
    #[error("needs more pieces")]
    TooFewPieces,
    /// This ending.
    #[error("has the other ending")]
    Ending,
}

/// The start of a game: within the limits, and with a legal first move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    start: Position,
    first: Side,
}

impl Setup {
    /// Validates a setup.
    pub fn new(piles: Vec<u64>, rules: Rules, first: Side) -> Result<Self, SetupError> {
        if !(1..=MAX_PILES).contains(&piles.len()) {
            return Err(SetupError::PileCount(piles.len()));
        }
        if let Some(&size) = piles.iter().find(|size| !(1..=MAX_PILE).contains(size)) {
            return Err(SetupError::PileSize(size));
        }
        let start = Position::new(piles, rules)?;
        if start.is_over() {
            return Err(SetupError::NoFirstMove(start.rules.takes.smallest()));
        }
        Ok(Self { start, first })
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The rules in force.
    pub fn rules(&self) -> &Rules {
        &self.start.rules
    }

    /// Who moves first.
    pub fn first(&self) -> Side {
        self.first
    }

    /// The same piles and rules, with `first` to start.
    #[must_use]
    pub fn started_by(&self, first: Side) -> Self {
        Self { start: self.start.clone(), first }
    }
}

impl Default for Setup {
    /// Gemstones, with side one to start.
    fn default() -> Self {
        Self { start: Position::default(), first: Side::One }
    }
}
