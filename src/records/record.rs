use thiserror::Error;

use crate::game::notation::Keyword;
use crate::game::{Game, Side};
use crate::link::{GameLink, Terms, Versus};

const MAX_NAME: usize = 24;

/// A game, with who played it and how.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Played {
    pub game: Game,
    pub terms: Terms,
    /// Typed for a two-player game. An empty one means the default.
    pub names: [String; 2],
    /// Whether a hint or undo was used.
    pub assisted: bool,
}

/// A finished game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// Drawn at the finish, so that two copies of one unfinished game make two records.
    pub id: String,
    /// Milliseconds since 1970.
    pub finished: u64,
    pub played: Played,
}

/// What finishing a game does to the records.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Standing {
    #[default]
    Counts,
    /// It has just finished, and this result stands.
    Recorded,
    Practice,
}

impl Keyword for Standing {
    const WORDS: &'static [(Self, &'static str)] =
        &[(Self::Counts, "counts"), (Self::Recorded, "recorded"), (Self::Practice, "practice")];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum NameError {
    #[error("This name is too long. The most is 24 characters.")]
    TooLong,
    #[error("Give the two players different names.")]
    Same,
}

pub fn parse_name(text: &str) -> Result<String, NameError> {
    let name = text.replace(char::is_control, " ").trim().to_owned();
    if name.chars().count() > MAX_NAME { Err(NameError::TooLong) } else { Ok(name) }
}

impl Played {
    pub fn name(&self, side: Side) -> &str {
        match (self.terms.versus, side) {
            (Versus::Friend, _) if !self.names[side.index()].is_empty() => &self.names[side.index()],
            (Versus::Friend, Side::One) => "Player 1",
            (Versus::Friend, Side::Two) => "Player 2",
            (Versus::Computer(_), Side::Two) => self.terms.look.computer_name(),
            _ => "You",
        }
    }

    pub fn is_person(&self, side: Side) -> bool {
        side == Side::One || self.terms.versus.level().is_none()
    }

    /// A solo game has none.
    pub fn winner(&self) -> Option<Side> {
        self.game.winner().filter(|_| self.terms.versus != Versus::Solo)
    }

    pub fn link(&self) -> GameLink {
        GameLink { game: self.game.clone(), terms: self.terms }
    }
}

impl From<GameLink> for Played {
    fn from(GameLink { game, terms }: GameLink) -> Self {
        Self { game, terms, ..Self::default() }
    }
}
