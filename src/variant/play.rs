//! Play and undo, for any game.

use std::iter::successors;

use super::{AnyMove, AnyPosition, StartError, TakeRule, Variant};
use crate::game::{Ending, MoveError, ReplayError, Setup, SetupError, Side, check_piles};

/// The start of a game: within the limits, and with a legal first move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AnySetup {
    start: AnyPosition,
    first: Side,
}

impl AnySetup {
    pub fn new(piles: Vec<u64>, rule: TakeRule, ending: Ending, first: Side) -> Result<Self, StartError> {
        check_piles(&piles)?;
        let start = rule.position(piles, ending)?;
        if start.is_over() {
            return Err(SetupError::NoFirstMove(start.smallest_amount()).into());
        }
        Ok(Self { start, first })
    }

    pub fn start(&self) -> &AnyPosition {
        &self.start
    }

    pub fn first(&self) -> Side {
        self.first
    }

    pub fn started_by(&self, first: Side) -> Self {
        Self { start: self.start.clone(), first }
    }
}

impl From<Setup> for AnySetup {
    fn from(setup: Setup) -> Self {
        Self { start: setup.start().clone().into(), first: setup.first() }
    }
}

impl Default for AnySetup {
    fn default() -> Self {
        Setup::default().into()
    }
}

/// A setup and the legal moves played from it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct AnyGame {
    setup: AnySetup,
    moves: Vec<AnyMove>,
    /// Where the moves have led. The page asks for it many times a move.
    position: AnyPosition,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AnyTurn {
    pub side: Side,
    pub played: AnyMove,
}

impl AnyGame {
    pub fn new(setup: AnySetup) -> Self {
        Self { position: setup.start.clone(), setup, moves: Vec::new() }
    }

    pub fn replay(setup: AnySetup, moves: Vec<AnyMove>) -> Result<Self, ReplayError> {
        let mut position = setup.start.clone();
        for (index, &played) in moves.iter().enumerate() {
            position.play(played).map_err(|reason| ReplayError { number: index + 1, reason })?;
        }
        Ok(Self { setup, moves, position })
    }

    pub fn setup(&self) -> &AnySetup {
        &self.setup
    }

    pub fn start(&self) -> &AnyPosition {
        &self.setup.start
    }

    pub fn pile_count(&self) -> usize {
        self.start().piles().len()
    }

    pub fn moves(&self) -> &[AnyMove] {
        &self.moves
    }

    pub fn position(&self) -> &AnyPosition {
        &self.position
    }

    /// The position after `count` moves, and after each later one.
    pub fn positions_from(&self, count: usize) -> impl Iterator<Item = AnyPosition> {
        let mut later = self.moves.iter().skip(count);
        successors(Some(self.truncated(count).position), move |position| position.after(*later.next()?).ok())
    }

    /// The game as it stood after its first `count` moves.
    pub fn truncated(&self, count: usize) -> Self {
        let Some(moves) = self.moves.get(..count) else { return self.clone() };
        Self::replay(self.setup.clone(), moves.to_vec()).expect("the start of a legal game is legal")
    }

    /// Who makes the move with this index, counted from 0.
    pub fn mover(&self, index: usize) -> Side {
        if index.is_multiple_of(2) { self.setup.first } else { self.setup.first.other() }
    }

    /// Whose turn it is, or would be if the game were not over.
    pub fn to_move(&self) -> Side {
        self.mover(self.moves.len())
    }

    pub fn is_over(&self) -> bool {
        self.position.is_over()
    }

    pub fn winner(&self) -> Option<Side> {
        self.is_over().then(|| match self.position.ending() {
            Ending::LastWins => self.to_move().other(),
            Ending::LastLoses => self.to_move(),
        })
    }

    pub fn turns(&self) -> impl Iterator<Item = AnyTurn> {
        self.moves.iter().enumerate().map(|(index, &played)| AnyTurn { side: self.mover(index), played })
    }

    /// An illegal move changes nothing, and never passes the turn.
    pub fn play(&mut self, played: AnyMove) -> Result<(), MoveError> {
        self.position.play(played)?;
        self.moves.push(played);
        Ok(())
    }

    pub fn undo(&mut self) -> Option<AnyMove> {
        let last = *self.moves.last()?;
        *self = self.truncated(self.moves.len() - 1);
        Some(last)
    }
}
