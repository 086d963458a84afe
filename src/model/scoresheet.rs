use super::{Name, Opponent, Options, Seat};
use crate::game::{Game, Move, Position, Setup, Side};
use crate::study::Review;

/// A game, with who played it and how.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scoresheet {
    pub game: Game,
    pub options: Options,
    /// As typed for a game between friends. Either may be empty.
    pub names: [String; 2],
    /// Whether a hint or undo was used.
    pub assisted: bool,
}

impl Scoresheet {
    pub fn new(game: Game, options: Options) -> Self {
        Self { game, options, ..Self::default() }
    }

    /// A game from a position, against Hard and with the player to move. A game has no empty pile, so one that
    /// stands before others is taken in an opening move, and those others keep their letters.
    pub fn starting_at(Position { piles, rules }: &Position) -> Option<Self> {
        let piles = &piles[..=piles.iter().rposition(|&size| size > 0)?];
        let amount = rules.takes.smallest();
        let moves: Vec<_> =
            (0..piles.len()).filter(|&pile| piles[pile] == 0).map(|pile| Move { pile, amount }).collect();
        let first = if moves.len().is_multiple_of(2) { Side::One } else { Side::Two };
        let filled = piles.iter().map(|&size| if size == 0 { amount } else { size }).collect();
        let game = Game::replay(Setup::new(filled, rules.clone(), first).ok()?, moves).ok()?;
        Some(Self::new(game, Options::default()))
    }

    pub fn seat(&self, side: Side) -> Seat {
        self.options.seat(side)
    }

    pub fn is_person(&self, side: Side) -> bool {
        self.seat(side) == Seat::Person
    }

    pub fn name(&self, side: Side) -> Name {
        self.options.name(side, &self.names[side.index()])
    }

    /// A solo game has none.
    pub fn winner(&self) -> Option<Side> {
        self.game.winner().filter(|_| self.options.opponent != Opponent::Solo)
    }

    /// The solver's view of a finished game between two sides. During play there is none to leak.
    pub fn review(&self) -> Option<Review> {
        self.winner().map(|_| Review::of(&self.game))
    }
}
