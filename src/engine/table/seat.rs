//! Who plays a side, and what they are called.

use crate::engine::game::Side;
use crate::engine::game::notation::Keyword;
use crate::engine::opponent::Level;

/// The most characters in a typed name.
pub const MAX_NAME: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    /// Someone at this screen.
    Person,
    Computer(Level),
    Machine,
    /// Someone whose moves arrive as links.
    Away,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Name {
    /// The only person at the table.
    You,
    Typed(String),
    /// One of two friends, who typed no name.
    Numbered(Side),
    /// Someone away, who typed no name.
    Friend,
    Sasquatch,
    Computer,
    Machine,
}

impl Name {
    /// The same for all spellings of one name. Capitals make no difference in any script, and typing "Player 1" is the
    /// same as typing nothing in that seat.
    pub fn identity(&self) -> Self {
        match self {
            Self::Typed(typed) => {
                Self::Typed(typed.chars().flat_map(char::to_uppercase).flat_map(char::to_lowercase).collect())
            }
            Self::Numbered(side) => Self::Typed(format!("player {}", side.word())),
            given => given.clone(),
        }
    }

    pub fn is_same_as(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameError {
    TooLong,
    Same,
}

pub fn parse_name(text: &str) -> Result<String, NameError> {
    let name = text.replace(char::is_control, " ").trim().to_owned();
    if name.chars().count() > MAX_NAME { Err(NameError::TooLong) } else { Ok(name) }
}
