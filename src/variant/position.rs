//! The choice among the games, for the page, links and storage.

use std::fmt;

use thiserror::Error;

use super::{AnyMove, Fibonacci, Source, Variant, Wythoff};
use crate::game::notation::{NotationError, parse_takes, write_takes};
use crate::game::typing::plain;
use crate::game::{Ending, MAX_PILE, MoveError, Position, Rules, Setup, SetupError, Takes};
use crate::solver::{Outcome, Solver};

/// The largest pile that any position has. Five times its square still fits 128 bits.
pub const MAX_SOLVER_PILE: u64 = 10_u64.pow(18);

/// What a move may take: the value of `take` in a link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TakeRule {
    Subtraction(Takes),
    Fibonacci,
    Wythoff,
}

/// Why some piles, a rule and an ending do not go together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum StartError {
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error("no period up to {searched_to}")]
    NoPeriod { searched_to: u64 },
    #[error("{0} piles, not one")]
    FibonacciPiles(usize),
    #[error("fewer than two pieces")]
    FibonacciTooSmall,
    #[error("the last move cannot lose")]
    FibonacciLastLoses,
    #[error("{0} piles, not two")]
    WythoffPiles(usize),
}

impl TakeRule {
    pub fn parse(text: &str) -> Result<Self, NotationError> {
        match plain(text).as_str() {
            "fibonacci" => Ok(Self::Fibonacci),
            "wythoff" => Ok(Self::Wythoff),
            _ => parse_takes(text).map(Self::Subtraction),
        }
    }

    /// The position before any move, if it can be solved. No pile may be above [`MAX_SOLVER_PILE`].
    pub fn position(self, piles: Vec<u64>, ending: Ending) -> Result<AnyPosition, StartError> {
        match self {
            Self::Subtraction(takes) => solvable(Position { piles, rules: Rules { takes, ending } }).map(Into::into),
            Self::Fibonacci => Fibonacci::new(&piles, ending).map(AnyPosition::Fibonacci),
            Self::Wythoff => Wythoff::new(&piles, ending).map(AnyPosition::Wythoff),
        }
    }
}

/// Small piles need no search for a period, which keeps thousands of records quick to read.
fn solvable(position: Position) -> Result<Position, StartError> {
    if position.largest_pile() <= MAX_PILE {
        return Ok(position);
    }
    match Solver::shared(&position.rules).largest_pile() {
        searched_to if searched_to < position.largest_pile() => Err(StartError::NoPeriod { searched_to }),
        _ => Ok(position),
    }
}

impl fmt::Display for TakeRule {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Subtraction(takes) => f.write_str(&write_takes(takes)),
            Self::Fibonacci => f.write_str("fibonacci"),
            Self::Wythoff => f.write_str("wythoff"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum AnyPosition {
    Subtraction(Position),
    Fibonacci(Fibonacci),
    Wythoff(Wythoff),
}

impl AnyPosition {
    pub fn subtraction(&self) -> Option<&Position> {
        if let Self::Subtraction(position) = self { Some(position) } else { None }
    }

    /// Above 1, a game can end with pieces left.
    pub fn smallest_amount(&self) -> u64 {
        self.subtraction().map_or(1, |position| position.rules.takes.smallest())
    }

    fn variant(&self) -> &dyn Variant {
        match self {
            Self::Subtraction(position) => position,
            Self::Fibonacci(position) => position,
            Self::Wythoff(position) => position,
        }
    }

    fn variant_mut(&mut self) -> &mut dyn Variant {
        match self {
            Self::Subtraction(position) => position,
            Self::Fibonacci(position) => position,
            Self::Wythoff(position) => position,
        }
    }
}

impl From<Position> for AnyPosition {
    fn from(position: Position) -> Self {
        Self::Subtraction(position)
    }
}

impl Default for AnyPosition {
    /// The start of Gemstones.
    fn default() -> Self {
        Setup::default().start().clone().into()
    }
}

impl Variant for AnyPosition {
    fn rule(&self) -> TakeRule {
        self.variant().rule()
    }

    fn piles(&self) -> &[u64] {
        self.variant().piles()
    }

    fn ending(&self) -> Ending {
        self.variant().ending()
    }

    fn legal_moves(&self) -> Box<dyn Iterator<Item = AnyMove> + '_> {
        self.variant().legal_moves()
    }

    fn play(&mut self, played: AnyMove) -> Result<(), MoveError> {
        self.variant_mut().play(played)
    }

    fn outcome(&self) -> Outcome {
        self.variant().outcome()
    }

    fn winning_moves(&self) -> Vec<AnyMove> {
        self.variant().winning_moves()
    }

    fn moves_to_go(&self) -> u64 {
        self.variant().moves_to_go()
    }

    fn lead_up(&self) -> (Vec<u64>, Vec<AnyMove>) {
        self.variant().lead_up()
    }

    fn remembers_a_move(&self) -> bool {
        self.variant().remembers_a_move()
    }

    fn sources(&self) -> Vec<Source> {
        self.variant().sources()
    }

    fn advised_move(&self) -> Option<AnyMove> {
        self.variant().advised_move()
    }

    fn is_over(&self) -> bool {
        self.variant().is_over()
    }

    fn has_move(&self, from: Source) -> bool {
        self.variant().has_move(from)
    }
}
