use std::iter::successors;

use thiserror::Error;

use super::notation::NotationError;
use super::{Ending, Move, MoveError, Position, Setup, SetupError, Side, Source};

/// A setup and the legal moves played from it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Game {
    setup: Setup,
    moves: Vec<Move>,
    /// Where the moves have led. The page asks for it many times a move.
    position: Position,
}

/// One played move, in its context.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Turn {
    /// Who moved.
    pub side: Side,
    /// The move.
    pub played: Move,
    /// What it left in its pile, or in the first of its two.
    pub left: u64,
}

/// The first illegal move in a list.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("Move {number} cannot be played. {reason}")]
pub struct ReplayError {
    /// Its place in the list, counted from 1.
    pub number: usize,
    /// What is wrong with it.
    pub reason: MoveError,
}

impl Game {
    /// A game before its first move.
    pub fn new(setup: Setup) -> Self {
        Self { position: setup.start().clone(), setup, moves: Vec::new() }
    }

    /// A game with these moves played, if all are legal.
    pub fn replay(setup: Setup, moves: Vec<Move>) -> Result<Self, ReplayError> {
        let mut position = setup.start().clone();
        for (index, &played) in moves.iter().enumerate() {
            position.play(played).map_err(|reason| ReplayError { number: index + 1, reason })?;
        }
        Ok(Self { setup, moves, position })
    }

    /// How the game started.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The moves so far.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub(crate) fn start(&self) -> &Position {
        self.setup.start()
    }

    pub(crate) fn pile_count(&self) -> usize {
        self.position.piles.len()
    }

    /// The position now.
    pub fn position(&self) -> Position {
        self.position.clone()
    }

    /// The position after `count` moves, and after each later one.
    pub(crate) fn positions_from(&self, count: usize) -> impl Iterator<Item = Position> {
        let mut later = self.moves.iter().skip(count);
        successors(Some(self.truncated(count).position), move |position| position.after(*later.next()?).ok())
    }

    /// The game as it stood after its first `count` moves.
    #[must_use]
    pub fn truncated(&self, count: usize) -> Self {
        let Some(moves) = self.moves.get(..count) else { return self.clone() };
        Self::replay(self.setup.clone(), moves.to_vec()).expect("the start of a legal game is legal")
    }

    /// Who makes the move with this index, counted from 0.
    pub fn mover(&self, index: usize) -> Side {
        if index.is_multiple_of(2) { self.setup.first() } else { self.setup.first().other() }
    }

    /// Whose turn it is, or would be if the game were not over.
    pub fn to_move(&self) -> Side {
        self.mover(self.moves.len())
    }

    /// Whether no move is left.
    pub fn is_over(&self) -> bool {
        self.position.is_over()
    }

    /// The winner, once the game is over.
    pub fn winner(&self) -> Option<Side> {
        self.is_over().then(|| match self.setup.rules().ending {
            Ending::LastWins => self.to_move().other(),
            Ending::LastLoses => self.to_move(),
        })
    }

    /// Who took how many and what was left, for each move.
    pub fn turns(&self) -> Vec<Turn> {
        let mut piles = self.start().piles.clone();
        let turn = |(index, &played): (usize, &Move)| {
            played.take_from(&mut piles);
            let left = if let Source::Pile(pile) = played.from { piles[pile] } else { piles[0] };
            Turn { side: self.mover(index), played, left }
        };
        self.moves.iter().enumerate().map(turn).collect()
    }

    /// Plays a legal move. An illegal one changes nothing, and never passes the turn.
    pub fn play(&mut self, played: Move) -> Result<(), MoveError> {
        self.position.play(played)?;
        self.moves.push(played);
        Ok(())
    }

    /// Takes back the last move and returns it.
    pub fn undo(&mut self) -> Option<Move> {
        let last = *self.moves.last()?;
        *self = self.truncated(self.moves.len() - 1);
        Some(last)
    }
}

/// Why a game in a link or in storage cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub(crate) enum BadGame {
    #[error(transparent)]
    Notation(#[from] NotationError),
    #[error(transparent)]
    Start(#[from] SetupError),
    #[error(transparent)]
    Replay(#[from] ReplayError),
    #[error(transparent)]
    Move(#[from] MoveError),
}
