//! Changing the form, and keeping its preset true.

use super::{Amounts, Draft, Field, preset_of};
use crate::engine::game::typing::Numerals;
use crate::engine::game::{Ending, Game, Look, MAIN_GAMES, Position, Preset, Rules, notation};
use crate::engine::{First, Opponent, Options, Scoresheet};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    Preset(&'static Preset),
    SeveralPiles(bool),
    Amounts(Amounts),
    Ending(Ending),
    Look(Look),
    Opponent(Opponent),
    First(First),
    FirstTo(Option<u64>),
    Varies(bool),
    Type(Field, Typed),
}

/// What a field holds, and how the page's language writes numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Typed {
    pub text: String,
    pub numerals: Numerals,
}

impl<T: Into<String>> From<T> for Typed {
    fn from(text: T) -> Self {
        Self { text: text.into(), numerals: Numerals::default() }
    }
}

impl Draft {
    pub fn edit(&mut self, edit: Edit) {
        let is_typing = matches!(edit, Edit::Type(..));
        match edit {
            Edit::Preset(preset) => self.choose_preset(preset),
            Edit::SeveralPiles(several) => self.set_several_piles(several),
            Edit::Amounts(amounts) => self.choose_amounts(amounts),
            Edit::Ending(ending) => self.ending = ending,
            Edit::Look(look) => self.look = look,
            Edit::Opponent(opponent) => self.opponent = opponent,
            Edit::First(first) => self.first = first,
            Edit::FirstTo(wins) => self.first_to = wins,
            Edit::Varies(varies) => self.varies = varies,
            Edit::Type(field, Typed { text, numerals }) => (*self.field_mut(field), self.numerals) = (text, numerals),
        }
        self.preset = self.preset.filter(|preset| self.is_still(preset));
        // Not while typing, when a size that is only passed through would bring its preset's limits.
        if self.preset.is_none() && !is_typing {
            self.preset = self.parse_setup().ok().and_then(|setup| preset_of(&setup, self.look));
        }
    }

    /// Whether the preset's name and story are true of the form. Gemstones and Sticks come in any size and limit.
    fn is_still(&self, preset: &'static Preset) -> bool {
        let is_variation =
            Preset::ALL[..MAIN_GAMES].contains(preset) && !self.several_piles && self.amounts == Amounts::UpTo;
        let is_exact = || self.parse_setup().is_ok_and(|own| preset.starts_at(own.start()));
        let is_alike = self.look == preset.look && self.ending == preset.setup().rules().ending;
        self.amounts == Amounts::Named(preset) || (is_alike && (is_variation || is_exact()))
    }

    /// A game that needs its own number of piles brings them along, and its ending if it has just one.
    fn choose_amounts(&mut self, amounts: Amounts) {
        self.amounts = amounts;
        let Amounts::Named(preset) = amounts else { return };
        let start = preset.setup().start().clone();
        if Position::new(start.piles.clone(), Rules { ending: self.ending, ..start.rules.clone() }).is_err() {
            self.ending = start.rules.ending;
        }
        self.several_piles |= start.piles.len() > 1;
        if self.position().is_err() {
            self.piles = notation::joined(&start.piles, ", ");
        }
    }

    /// Takes a preset's own start, which can be won, and keeps the opponent and the match.
    fn choose_preset(&mut self, preset: &'static Preset) {
        let options = Options { look: preset.look, coin: false, ..self.options() };
        *self = Self::of(&Scoresheet::new(Game::new(preset.setup()), options));
    }

    fn set_several_piles(&mut self, several: bool) {
        if several != self.several_piles {
            let one = self.preset.map_or(23, |preset| preset.setup().start().pieces());
            self.piles = if several { "3, 5, 7".to_owned() } else { one.to_string() };
            self.several_piles = several;
        }
    }

    fn field_mut(&mut self, field: Field) -> &mut String {
        match field {
            Field::Piles => &mut self.piles,
            Field::Takes if self.amounts == Amounts::Listed => &mut self.list,
            Field::Takes => &mut self.most,
            Field::LastAmount => &mut self.last_amount,
        }
    }
}
