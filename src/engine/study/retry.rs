use crate::engine::game::{Game, Move, MoveError};
use crate::engine::solver::Outcome;

/// A second try at one move of a finished game, which itself stays as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Retry {
    /// The index of the move being retried.
    pub index: usize,
    pub attempt: Attempt,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    Asking,
    /// There is no reply when the move tried was itself the losing last one.
    Punished {
        tried: Move,
        reply: Option<Move>,
    },
    Found(Move),
    Revealed(Move),
}

impl Attempt {
    pub fn is_solved(self) -> bool {
        matches!(self, Self::Found(_) | Self::Revealed(_))
    }
}

impl Retry {
    pub fn at(index: usize) -> Self {
        Self { index, attempt: Attempt::Asking }
    }

    /// Accepts any winning move, and answers any other with the reply that punishes it.
    pub fn answer(self, game: &Game, tried: Move) -> Result<Self, MoveError> {
        let left = game.truncated(self.index).position().after(tried)?;

        let attempt = match left.outcome() {
            Outcome::Loss => Attempt::Found(tried),
            Outcome::Win => Attempt::Punished { tried, reply: left.advised_move() },
        };
        Ok(Self { attempt, ..self })
    }

    pub fn reveal(self, game: &Game) -> Self {
        let advised = game.truncated(self.index).position().advised_move();
        Self { attempt: advised.map_or(self.attempt, Attempt::Revealed), ..self }
    }

    /// The game up to the retried move, followed by the moves of this attempt.
    pub fn line(self, game: &Game) -> Game {
        let mut moves = game.truncated(self.index).moves().to_vec();
        match self.attempt {
            Attempt::Asking => {}
            Attempt::Punished { tried, reply } => moves.extend([tried].into_iter().chain(reply)),
            Attempt::Found(winning) | Attempt::Revealed(winning) => moves.push(winning),
        }
        Game::replay(game.setup().clone(), moves).unwrap_or_else(|_| game.truncated(self.index))
    }
}
