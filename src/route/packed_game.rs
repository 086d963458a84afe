//! A game in as few bytes as a token needs. The order of the fields and the numbers in them are for good.

use serde::{Deserialize, Serialize};

use crate::game::{Ending, Side};
use crate::variant::{AnyGame, AnyMove, AnySetup, Source, TakeRule, Variant};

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

impl From<&AnyGame> for PackedGame {
    fn from(game: &AnyGame) -> Self {
        let pack = |&AnyMove { from, amount }: &AnyMove| match from {
            Source::Pile(pile) => amount * SOURCES + pile as u64,
            Source::Both => amount * SOURCES + SOURCES - 1,
        };
        Self {
            piles: game.start().piles().to_vec(),
            take: game.start().rule().to_string(),
            last_loses: game.start().ending() == Ending::LastLoses,
            two_starts: game.setup().first() == Side::Two,
            moves: game.moves().iter().map(pack).collect(),
        }
    }
}

impl PackedGame {
    /// Replays it. `None` if it is no legal game.
    pub fn unpack(self) -> Option<AnyGame> {
        let unpack = |number: u64| {
            let from =
                if number % SOURCES == SOURCES - 1 { Source::Both } else { Source::Pile((number % SOURCES) as usize) };
            AnyMove { from, amount: number / SOURCES }
        };
        let ending = if self.last_loses { Ending::LastLoses } else { Ending::LastWins };
        let first = if self.two_starts { Side::Two } else { Side::One };
        let setup = AnySetup::new(self.piles, TakeRule::parse(&self.take).ok()?, ending, first).ok()?;
        AnyGame::replay(setup, self.moves.into_iter().map(unpack).collect()).ok()
    }
}
