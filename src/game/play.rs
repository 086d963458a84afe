use thiserror::Error;

use super::{Ending, Move, MoveError, Position, Setup, Side};

/// A setup and the legal moves played from it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Game {
    setup: Setup,
    moves: Vec<Move>,
}

/// One played move, in its context.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    /// Who moved.
    pub side: Side,
    /// The move.
    pub played: Move,
    /// What it left in its pile.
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
        Self { setup, moves: Vec::new() }
    }

    /// A game with these moves played, if all are legal.
    pub fn replay(setup: Setup, moves: Vec<Move>) -> Result<Self, ReplayError> {
        let mut position = setup.start().clone();
        for (index, &played) in moves.iter().enumerate() {
            position.play(played).map_err(|reason| ReplayError { number: index + 1, reason })?;
        }
        Ok(Self { setup, moves })
    }

    /// How the game started.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The moves so far.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The position now.
    pub fn position(&self) -> Position {
        let mut position = self.setup.start().clone();
        for played in &self.moves {
            position.piles[played.pile] -= played.amount;
        }
        position
    }

    /// The game as it stood after its first `count` moves.
    #[must_use]
    pub fn truncated(&self, count: usize) -> Self {
        Self { setup: self.setup.clone(), moves: self.moves[..count.min(self.moves.len())].to_vec() }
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
        self.position().is_over()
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
        let mut piles = self.setup.start().piles.clone();
        let turn = |(index, &played): (usize, &Move)| {
            piles[played.pile] -= played.amount;
            Turn { side: self.mover(index), played, left: piles[played.pile] }
        };
        self.moves.iter().enumerate().map(turn).collect()
    }

    /// Plays a legal move. An illegal one changes nothing, and never passes the turn.
    pub fn play(&mut self, played: Move) -> Result<(), MoveError> {
        self.position().check(played)?;
        self.moves.push(played);
        Ok(())
    }

    /// Takes back the last move and returns it.
    pub fn undo(&mut self) -> Option<Move> {
        self.moves.pop()
    }
}
