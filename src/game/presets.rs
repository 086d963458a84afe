use std::ops::RangeInclusive;

use super::{Ending, Look, MAX_PILE, Rules, Setup, Side, notation};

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
    piles: &'static [u64],
    takes: &'static str,
    ending: Ending,
    first: Side,
}

const GEMSTONES: Preset = Preset {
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

impl Preset {
    /// Every preset. The first two are Gemstones and Sticks.
    pub const ALL: &'static [Self] = &[
        GEMSTONES,
        Self {
            id: "sticks",
            name: "Sticks",
            about: "Matchsticks on the kitchen table. Whoever is stuck with the last one loses.",
            look: Look::Sticks,
            sizes: 10..=100,
            piles: &[20],
            ending: Ending::LastLoses,
            ..GEMSTONES
        },
        Self {
            id: "nim-7",
            name: "Nim-7",
            about: "Seven gems, one or two at a time. Small enough to work out.",
            piles: &[7],
            takes: "1-2",
            ..GEMSTONES
        },
        Self {
            id: "thai-21",
            name: "Thai 21",
            about: "The 21 game that two tribes once played on television.",
            piles: &[21],
            ..GEMSTONES
        },
        Self {
            id: "race-to-23",
            name: "Race to 23",
            about: "Add 1 to 4 to a running total, and be the one to reach 23.",
            look: Look::Count,
            takes: "1-4",
            ..GEMSTONES
        },
        Self {
            id: "classic",
            name: "Classic Nim",
            about: "Piles of 3, 4 and 5. Take as many as you like from one.",
            piles: &[3, 4, 5],
            takes: "any",
            ..GEMSTONES
        },
        Self {
            id: "marienbad",
            name: "Marienbad",
            about: "Rows of 1, 3, 5 and 7, as in the 1961 film. The last stick loses.",
            look: Look::Sticks,
            piles: &[1, 3, 5, 7],
            takes: "any",
            ending: Ending::LastLoses,
            first: Side::Two,
            ..GEMSTONES
        },
        Self {
            id: "squares",
            name: "Squares",
            about: "Thirty gems, and you may only take a square number.",
            piles: &[30],
            takes: "1,4,9,16,25",
            ..GEMSTONES
        },
    ];

    /// Its default start.
    pub fn setup(&self) -> Setup {
        let takes = notation::parse_takes(self.takes).expect("presets have valid amounts");
        Setup::new(self.piles.to_vec(), Rules { takes, ending: self.ending }, self.first)
            .expect("presets are within the limits")
    }
}
