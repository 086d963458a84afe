//! A form for piles, rules and players, exactly as typed.

mod edit;
mod reading;
#[cfg(test)]
mod tests;

pub use edit::{Edit, Typed};
pub use reading::Problem;

use super::game::typing::Numerals;
use super::game::{Ending, Look, MAIN_GAMES, Position, Preset, Setup, Side, Takes, notation};
use super::{First, Opponent, Options, Scoresheet};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    /// `None` for a custom game from a link.
    pub preset: Option<&'static Preset>,
    pub several_piles: bool,
    pub piles: String,
    pub amounts: Amounts,
    /// One field holds this or the list, and each is kept while the other shows.
    most: String,
    list: String,
    /// What the move before took, for the solver, in a game that remembers it. Empty at the start of a game.
    last_amount: String,
    pub ending: Ending,
    pub look: Look,
    pub opponent: Opponent,
    pub first: First,
    /// The wins that take a match, or `None` for single games.
    pub first_to: Option<u64>,
    pub varies: bool,
    /// Those of the latest typing. What the form fills in by itself reads the same in all.
    numerals: Numerals,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Amounts {
    UpTo,
    Any,
    Listed,
    /// A game that is named after its rule.
    Named(&'static Preset),
}

impl Amounts {
    pub const SUBTRACTION: &[Self] = &[Self::UpTo, Self::Any, Self::Listed];

    pub fn all() -> Vec<Self> {
        Self::SUBTRACTION.iter().copied().chain(Preset::named().map(Self::Named)).collect()
    }

    fn of(takes: &Takes) -> Self {
        match Preset::named_after(takes) {
            Some(preset) => Self::Named(preset),
            None if takes.maximum().is_some() => Self::UpTo,
            None if takes.list().is_some() => Self::Listed,
            None => Self::Any,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Piles,
    Takes,
    LastAmount,
}

impl Draft {
    /// The form that would start this game again.
    pub fn of(sheet: &Scoresheet) -> Self {
        let (setup, options) = (sheet.game.setup(), sheet.options);
        Self {
            preset: preset_of(setup, options.look),
            look: options.look,
            opponent: options.opponent,
            first: options.first(setup.first()),
            first_to: options.match_rules.map(|rules| rules.first_to),
            varies: options.match_rules.is_some_and(|rules| rules.varies),
            ..Self::of_position(setup.start())
        }
    }

    /// The form for a bare position, as the solver and the number strip have.
    pub fn of_position(position: &Position) -> Self {
        let (piles, takes, options) = (&position.piles, &position.rules.takes, Options::default());
        Self {
            preset: None,
            several_piles: piles.len() > 1,
            piles: notation::joined(piles, ", "),
            amounts: Amounts::of(takes),
            last_amount: takes.variant().last_amount().map(|amount| amount.to_string()).unwrap_or_default(),
            most: takes.maximum().unwrap_or(3).to_string(),
            list: notation::spans(takes.list().unwrap_or(&[1, 3, 4]), "-").join(", "),
            ending: position.rules.ending,
            look: options.look,
            opponent: options.opponent,
            first: First::Side(Side::One),
            first_to: None,
            varies: false,
            numerals: Numerals::default(),
        }
    }

    /// Piles that a link spells as `1,500` are shown just so, which keeps the other reading on offer.
    pub fn for_solver(position: &Position, numerals: Numerals) -> Self {
        let spaced = Self { several_piles: true, ..Self::of_position(position) };
        let as_in_link = Self { piles: notation::write_piles(&position.piles), ..spaced.clone() };
        if numerals == Numerals::DecimalPoint && as_in_link.other_reading().is_some() { as_in_link } else { spaced }
    }

    pub fn typed(&self, field: Field) -> &str {
        match field {
            Field::Piles => &self.piles,
            Field::Takes if self.amounts == Amounts::Listed => &self.list,
            Field::Takes => &self.most,
            Field::LastAmount => &self.last_amount,
        }
    }
}

/// The preset that a setup is, or else the one that it is a size of.
fn preset_of(setup: &Setup, look: Look) -> Option<&'static Preset> {
    let start = setup.start();
    let is_exactly = |preset: &&Preset| preset.look == look && preset.starts_at(start);
    let is_size_of = |preset: &&Preset| {
        preset.look == look
            && preset.setup().start().rules.ending == start.rules.ending
            && Amounts::of(&start.rules.takes) == Amounts::UpTo
            && matches!(&start.piles[..], [size] if preset.sizes.contains(size))
    };
    let main_game = || Preset::ALL[..MAIN_GAMES].iter().find(is_size_of);
    Preset::ALL.iter().find(is_exactly).or_else(main_game).or_else(|| Preset::named_after(&start.rules.takes))
}
