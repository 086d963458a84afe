//! A game in as few bytes as a token needs. The order of the fields and the numbers in them are for good.

use serde::{Deserialize, Serialize};

use crate::engine::game::notation::{parse_takes, write_takes};
use crate::engine::game::{Ending, Game, Move, Rules, Setup, Side, Source};

/// Piles A to H, and then both.
const SOURCES: u64 = 9;

#[derive(Serialize, Deserialize)]
pub struct PackedGame {
    piles: Vec<u64>,
    /// As in a link's query.
    take: String,
    last_loses: bool,
    two_starts: bool,
    /// Each is its amount times [`SOURCES`], plus its source.
    moves: Vec<u64>,
}

impl From<&Game> for PackedGame {
    fn from(game: &Game) -> Self {
        let pack = |&Move { from, amount }: &Move| match from {
            Source::Pile(pile) => amount * SOURCES + pile as u64,
            Source::Both => amount * SOURCES + SOURCES - 1,
        };
        Self {
            piles: game.start().piles.clone(),
            take: write_takes(&game.start().rules.takes),
            last_loses: game.start().rules.ending == Ending::LastLoses,
            two_starts: game.setup().first() == Side::Two,
            moves: game.moves().iter().map(pack).collect(),
        }
    }
}

impl PackedGame {
    /// Replays it. `None` if it is no legal game.
    pub fn unpack(self) -> Option<Game> {
        let unpack = |number: u64| {
            let from =
                if number % SOURCES == SOURCES - 1 { Source::Both } else { Source::Pile((number % SOURCES) as usize) };
            Move { from, amount: number / SOURCES }
        };
        let ending = if self.last_loses { Ending::LastLoses } else { Ending::LastWins };
        let first = if self.two_starts { Side::Two } else { Side::One };
        let setup = Setup::new(self.piles, Rules { takes: parse_takes(&self.take).ok()?, ending }, first).ok()?;
        Game::replay(setup, self.moves.into_iter().map(unpack).collect()).ok()
    }
}
