use std::ops::RangeInclusive;

use super::variants::VariantEnum;
use super::{Ending, Look, MAX_PILE, Position, Rules, Setup, Side, Takes, notation};

/// Gemstones and Sticks, which lead the presets.
pub(crate) const MAIN_GAMES: usize = 2;

/// A well-known game, ready to play.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Preset {
    /// A short name for code to find it by. It never changes.
    pub id: &'static str,
    /// Its name in English.
    pub name: &'static str,
    /// A line about it in English.
    pub about: &'static str,
    /// What the pieces are.
    pub look: Look,
    /// The sizes that the setup form offers for a single pile.
    pub sizes: RangeInclusive<u64>,
    pub(super) piles: &'static [u64],
    pub(super) takes: &'static str,
    pub(super) ending: Ending,
    pub(super) first: Side,
}

pub const GEMSTONES: Preset = Preset {
    id: "gemstones",
    name: "Gemstones",
    about: "Deep in the forest, a pile of gems glitters on a stone tablet. You pocket a few. \
            A branch cracks, and a very large, very hairy hand takes some too.",
    look: Look::Gems,
    sizes: 1..=MAX_PILE,
    piles: &[23],
    takes: "1-3",
    ending: Ending::LastWins,
    first: Side::One,
};

pub const STICKS: Preset = Preset {
    id: "sticks",
    name: "Sticks",
    about: "Sticks on the kitchen table. Whoever is stuck with the last one loses.",
    look: Look::Sticks,
    sizes: 10..=100,
    piles: &[20],
    ending: Ending::LastLoses,
    ..GEMSTONES
};

pub const NIM_7: Preset = Preset {
    id: "nim-7",
    name: "Nim-7",
    about: "Seven gems, one or two at a time. Small enough to work out.",
    piles: &[7],
    takes: "1-2",
    ..GEMSTONES
};

pub const THAI_21: Preset = Preset {
    id: "thai-21",
    name: "Thai 21",
    about: "The 21 game that two tribes once played on television.",
    piles: &[21],
    ..GEMSTONES
};

pub const RACE_TO_23: Preset = Preset {
    id: "race-to-23",
    name: "Race to 23",
    about: "Add 1 to 4 to a running total, and be the one to reach 23.",
    look: Look::Count,
    takes: "1-4",
    ..GEMSTONES
};

pub const CLASSIC: Preset = Preset {
    id: "classic",
    name: "Classic Nim",
    about: "Piles of 3, 4 and 5. Take as many as you like from one.",
    piles: &[3, 4, 5],
    takes: "any",
    ..GEMSTONES
};

pub const MARIENBAD: Preset = Preset {
    id: "marienbad",
    name: "Marienbad",
    about: "Rows of 1, 3, 5 and 7, as in the 1961 film. The last stick loses.",
    look: Look::Sticks,
    piles: &[1, 3, 5, 7],
    takes: "any",
    ending: Ending::LastLoses,
    first: Side::Two,
    ..GEMSTONES
};

pub const SQUARES: Preset = Preset {
    id: "squares",
    name: "Squares",
    about: "Thirty gems, and you may only take a square number.",
    piles: &[30],
    takes: "1,4,9,16,25",
    ..GEMSTONES
};

impl Preset {
    /// Its default start.
    pub fn setup(&self) -> Setup {
        let takes = notation::parse_takes(self.takes).expect("presets have valid amounts");
        Setup::new(self.piles.to_vec(), Rules { takes, ending: self.ending }, self.first)
            .expect("presets are within the limits")
    }

    /// The first with these piles and rules.
    pub(crate) fn starting_at(start: &Position) -> Option<&'static Self> {
        Self::ALL.iter().find(|preset| preset.starts_at(start))
    }

    pub(crate) fn starts_at(&self, start: &Position) -> bool {
        self.piles == start.piles && self.ending == start.rules.ending && self.takes == start.variant().word()
    }

    /// The preset of a game that is named after its rule, and so is the same game at any size.
    pub(crate) fn named_after(takes: &Takes) -> Option<&'static Self> {
        (!takes.is_subtraction()).then(|| takes.0.first_preset())
    }

    pub(crate) fn named() -> impl Iterator<Item = &'static Self> {
        VariantEnum::all().into_iter().filter_map(|rule| Self::named_after(&Takes(rule)))
    }
}
