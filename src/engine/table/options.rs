use super::{MatchRules, Name, Seat};
use crate::engine::game::notation::Keyword;
use crate::engine::game::{Look, Side};
use crate::engine::opponent::Level;

/// Everything about a game that is not its rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    pub opponent: Opponent,
    pub look: Look,
    /// Off for the daily puzzle, the finale and the machine. A tab's own "Hints off" comes on top.
    pub hints: bool,
    /// Whether a coin toss picks who starts, in this game and its rematches.
    pub coin: bool,
    pub match_rules: Option<MatchRules>,
    /// Against someone away, the side that is played here.
    pub own_side: Side,
    /// Whether it is someone else's game, being looked at. They then go by name, and not as "you".
    pub is_anothers: bool,
}

impl Options {
    pub fn seat(self, side: Side) -> Seat {
        match (self.opponent, side) {
            (Opponent::Computer(level), Side::Two) => Seat::Computer(level),
            (Opponent::Away, _) if side != self.own_side => Seat::Away,
            (Opponent::Machine, Side::Two) => Seat::Machine,
            _ => Seat::Person,
        }
    }

    /// What a side is called, given what was typed for it.
    pub fn name(self, side: Side, typed: &str) -> Name {
        match self.seat(side) {
            Seat::Computer(_) if self.look == Look::Gems => Name::Sasquatch,
            Seat::Computer(_) => Name::Computer,
            Seat::Machine => Name::Machine,
            Seat::Person if self.opponent != Opponent::Friend && !self.is_anothers => Name::You,
            Seat::Person if typed.is_empty() => Name::Numbered(side),
            Seat::Away if typed.is_empty() => Name::Friend,
            Seat::Person | Seat::Away => Name::Typed(typed.to_owned()),
        }
    }

    pub fn first(self, starter: Side) -> First {
        if self.coin { First::Coin } else { First::Side(starter) }
    }
}

impl Default for Options {
    fn default() -> Self {
        Self {
            opponent: Opponent::Computer(Level::Hard),
            look: Look::Gems,
            hints: true,
            coin: false,
            match_rules: None,
            own_side: Side::One,
            is_anothers: false,
        }
    }
}

/// Whom the player chose to play, which fills the two seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Computer(Level),
    Friend,
    /// One person makes every move, and nobody wins.
    Solo,
    /// A friend at another screen, who gets each move as a link.
    Away,
    /// The learning machine. It has a page of its own, and no word in links.
    Machine,
}

impl Keyword for Opponent {
    const WORDS: &'static [(Self, &'static str)] = &[
        (Self::Computer(Level::Easy), "easy"),
        (Self::Computer(Level::Medium), "medium"),
        (Self::Computer(Level::Hard), "hard"),
        (Self::Friend, "friend"),
        (Self::Solo, "solo"),
        (Self::Away, "away"),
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
