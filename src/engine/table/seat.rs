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
            Self::Typed(typed) => Self::Typed(typed.to_uppercase()),
            Self::Numbered(side) => Self::Typed(format!("PLAYER {}", side.word())),
            given => given.clone(),
        }
    }

    pub fn is_same_as(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

pub fn is_same_name(one: &str, other: &str) -> bool {
    Name::Typed(one.to_owned()).is_same_as(&Name::Typed(other.to_owned()))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameError {
    TooLong,
    Same,
}

/// Typed text on one line. If that has more than `most` characters, the error is how many.
pub fn one_line(typed: &str, most: usize) -> Result<String, usize> {
    let line = typed.replace(char::is_control, " ").trim().to_owned();
    let count = line.chars().count();
    if count > most { Err(count) } else { Ok(line) }
}

pub fn parse_name(text: &str) -> Result<String, NameError> {
    one_line(text, MAX_NAME).map_err(|_| NameError::TooLong)
}

/// Each of two friends' names, or what is wrong with it. One that is wrong counts as empty, and leaves the other alone.
pub fn parse_names(typed: &[String; 2]) -> [Result<String, NameError>; 2] {
    let mut names = typed.each_ref().map(|text| parse_name(text));
    for side in [Side::Two, Side::One] {
        let [own, other] = [side, side.other()].map(|side| match &names[side.index()] {
            Ok(name) if !name.is_empty() => Name::Typed(name.clone()),
            _ => Name::Numbered(side),
        });
        if matches!(own, Name::Typed(_)) && own.is_same_as(&other) {
            names[side.index()] = Err(NameError::Same);
        }
    }
    names
}

pub fn usable_names(typed: &[String; 2]) -> [String; 2] {
    parse_names(typed).map(Result::unwrap_or_default)
}

#[cfg(test)]
mod tests {
    use super::NameError::*;
    use super::*;

    #[test]
    fn one_bad_name_does_not_drop_the_other() {
        let long = "W".repeat(25);
        for (typed, read) in [
            ([" Red ", "Blue"], [Ok("Red"), Ok("Blue")]),
            ([&long, "Blue"], [Err(TooLong), Ok("Blue")]),
            (["Red", "RED"], [Ok("Red"), Err(Same)]),
            (["player 2", ""], [Err(Same), Ok("")]),
            (["Player 2", "player 2"], [Err(Same), Err(Same)]),
        ] {
            assert_eq!(parse_names(&typed.map(String::from)), read.map(|name| name.map(String::from)));
        }
    }
}
