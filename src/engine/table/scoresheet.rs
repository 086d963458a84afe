use rand::{Rng, RngExt};

use super::{Name, Opponent, Options, Seat};
use crate::engine::game::{Game, Position, Setup, Side};
use crate::engine::opponent::Level;
use crate::engine::{Review, Verdict};

/// A game, with who played it and how.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scoresheet {
    pub game: Game,
    pub options: Options,
    /// As typed for a game between friends. Either may be empty.
    pub names: [String; 2],
    /// Whether a hint or undo was used.
    pub assisted: bool,
    /// So many of the first moves only bring about a position that no game can start from. They are nobody's doing.
    pub set_up: usize,
}

impl Scoresheet {
    pub fn new(game: Game, options: Options) -> Self {
        Self { game, options, ..Self::default() }
    }

    /// Gemstones against Easy. A link that names no level gets Hard.
    pub fn for_a_newcomer() -> Self {
        Self::new(Game::default(), Options { opponent: Opponent::Computer(Level::Easy), ..Options::default() })
    }

    /// A game from a position, against Hard and with the player to move. It opens with any moves needed to get there.
    pub fn starting_at(position: &Position) -> Option<Self> {
        let (start, moves) = position.variant().lead_up(position);
        let first = if moves.len().is_multiple_of(2) { Side::One } else { Side::Two };
        let setup = Setup::new(start.piles, start.rules, first).ok()?;
        Some(Self { set_up: moves.len(), ..Self::new(Game::replay(setup, moves).ok()?, Options::default()) })
    }

    /// The computer's level, if it plays.
    pub fn level(&self) -> Option<Level> {
        if let Opponent::Computer(level) = self.options.opponent { Some(level) } else { None }
    }

    /// The game by itself, and for people at one screen: no match around it, and nobody to wait for.
    pub fn on_its_own(&self) -> Self {
        let opponent = if self.options.opponent == Opponent::Away { Opponent::Friend } else { self.options.opponent };
        Self { options: Options { opponent, own_side: Side::One, match_rules: None, ..self.options }, ..self.clone() }
    }

    /// Who starts a new game like this one. It tosses the coin, if there is one.
    pub fn starter(&self, rng: &mut impl Rng) -> Side {
        match self.options {
            options if options.opponent == Opponent::Solo => Side::One,
            options if !options.coin => self.game.setup().first(),
            _ if rng.random() => Side::One,
            _ => Side::Two,
        }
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
        let mut review = self.winner().map(|_| Review::of(&self.game))?;
        review.verdicts.iter_mut().take(self.set_up).for_each(|verdict| *verdict = Verdict::SetUp);
        Some(review)
    }
}
