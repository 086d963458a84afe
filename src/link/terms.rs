use crate::game::notation::Keyword;
use crate::game::{Look, Side};
use crate::opponent::Level;

/// Who is on the other side of the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Versus {
    Computer(Level),
    Friend,
    Solo,
}

impl Versus {
    pub fn name(self) -> &'static str {
        match self {
            Self::Computer(level) => level.name(),
            Self::Friend => "Two players",
            Self::Solo => "Solo",
        }
    }

    pub fn level(self) -> Option<Level> {
        match self {
            Self::Computer(level) => Some(level),
            _ => None,
        }
    }
}

impl Keyword for Versus {
    const WORDS: &'static [(Self, &'static str)] = &[
        (Self::Computer(Level::Easy), "easy"),
        (Self::Computer(Level::Medium), "medium"),
        (Self::Computer(Level::Hard), "hard"),
        (Self::Friend, "friend"),
        (Self::Solo, "solo"),
    ];
}

/// Who is asked to start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum First {
    Side(Side),
    Coin,
}

impl Keyword for First {
    const WORDS: &'static [(Self, &'static str)] =
        &[(Self::Side(Side::One), "1"), (Self::Side(Side::Two), "2"), (Self::Coin, "random")];
}

/// Everything about a game that is not its rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub versus: Versus,
    pub look: Look,
    pub hints: bool,
    /// Whether a coin toss picks who starts, in this game and its rematches.
    pub coin: bool,
}

impl Terms {
    pub fn first(self, starter: Side) -> First {
        if self.coin { First::Coin } else { First::Side(starter) }
    }
}

impl Default for Terms {
    fn default() -> Self {
        Self { versus: Versus::Computer(Level::Hard), look: Look::Gems, hints: true, coin: false }
    }
}
