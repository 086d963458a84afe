//! How a game is dressed, and the words that go with it.

use super::notation::{grouped, pile_letter, spans};
use super::{Ending, Move, Position, Rules, Takes};

/// What the pieces are. It never changes the rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Look {
    /// Gems on a stone tablet.
    #[default]
    Gems,
    /// Matchsticks on a table.
    Sticks,
    /// A running total on a number track: taking is shown as adding.
    Count,
}

impl Look {
    pub(crate) fn noun(self) -> &'static str {
        match self {
            Self::Gems => "gem",
            Self::Sticks => "stick",
            Self::Count => "step",
        }
    }

    pub(crate) fn computer_name(self) -> &'static str {
        if self == Self::Gems { "Sasquatch" } else { "Computer" }
    }

    /// Picks the wording for taking pieces away, or the one for counting up.
    pub(crate) fn either(self, taking: &'static str, counting: &'static str) -> &'static str {
        if self == Self::Count { counting } else { taking }
    }

    pub(crate) fn verb(self) -> &'static str {
        self.either("Take", "Add")
    }

    /// "1 stick", "3 gems".
    pub(crate) fn pieces(self, count: u64) -> String {
        counted(count, self.noun())
    }

    /// "2", or "2 from pile B".
    pub(crate) fn amount(self, played: Move, pile_count: usize) -> String {
        let amount = grouped(played.amount);
        if pile_count == 1 {
            return amount;
        }
        format!("{amount} {} pile {}", self.either("from", "to"), pile_letter(played.pile))
    }

    /// "Take 1 to 3." and "The last gem wins."
    pub(crate) fn rule(self, start: &Position) -> [String; 2] {
        let Rules { takes, ending } = &start.rules;
        let last = match start.piles[..] {
            [target] if self == Self::Count && takes.smallest() == 1 => format!("Reaching {target}"),
            _ if self == Self::Count || takes.smallest() > 1 => "The last move".to_owned(),
            _ => format!("The last {}", self.noun()),
        };
        let place = if start.piles.len() > 1 { self.either(" from one pile", " to one pile") } else { "" };
        let result = if *ending == Ending::LastWins { "wins" } else { "loses" };
        [format!("{} {}{place}.", self.verb(), takes.in_words()), format!("{last} {result}.")]
    }
}

impl Takes {
    /// "1 to 3", "any amount", "1, 3 or 4".
    pub(crate) fn in_words(&self) -> String {
        match (self.maximum(), self.list()) {
            (Some(1), _) => "1".to_owned(),
            (Some(2), _) => "1 or 2".to_owned(),
            (Some(most), _) => format!("1 to {}", grouped(most)),
            (_, Some(amounts)) => listed(&spans(amounts, " to "), "or"),
            _ => "any amount".to_owned(),
        }
    }
}

/// "1 game", "2 games".
pub(crate) fn counted(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// "a, b and c".
pub(crate) fn listed(items: &[String], conjunction: &str) -> String {
    match items {
        [most @ .., last] if !most.is_empty() => format!("{} {conjunction} {last}", most.join(", ")),
        _ => items.join(", "),
    }
}
