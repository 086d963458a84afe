//! The games that the page offers by name.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use super::{AnyPosition, AnySetup, TakeRule, Variant};
use crate::game::{Ending, Look, MAX_PILE, Preset, Side};

/// Gemstones and Sticks, which lead the menu.
pub const MAIN_GAMES: usize = 2;

pub static MENU: LazyLock<Vec<AnyPreset>> = LazyLock::new(|| {
    let others = [
        AnyPreset::new("fibonacci", TakeRule::Fibonacci, &[20]),
        AnyPreset::new("wythoff", TakeRule::Wythoff, &[8, 6]),
    ];
    Preset::ALL.iter().map(AnyPreset::from).chain(others).collect()
});

#[derive(Debug, PartialEq, Eq)]
pub struct AnyPreset {
    /// Its key in the catalogue ends in this.
    pub id: &'static str,
    pub look: Look,
    /// The sizes that the setup form offers for a single pile.
    pub sizes: RangeInclusive<u64>,
    pub setup: AnySetup,
}

impl AnyPreset {
    fn new(id: &'static str, rule: TakeRule, piles: &[u64]) -> Self {
        let setup = AnySetup::new(piles.to_vec(), rule, Ending::LastWins, Side::One);
        Self { id, look: Look::Gems, sizes: 1..=MAX_PILE, setup: setup.expect("presets are within the limits") }
    }

    /// The first with these piles and rules.
    pub fn starting_at(start: &AnyPosition) -> Option<&'static Self> {
        MENU.iter().find(|preset| preset.setup.start() == start)
    }

    /// The preset of a game that is named after its rule, and so is the same game at any size.
    pub fn named_after(rule: &TakeRule) -> Option<&'static Self> {
        MENU[Preset::ALL.len()..].iter().find(|preset| preset.setup.start().rule() == *rule)
    }
}

impl From<&Preset> for AnyPreset {
    fn from(preset: &Preset) -> Self {
        Self { id: preset.id, look: preset.look, sizes: preset.sizes.clone(), setup: preset.setup().into() }
    }
}
