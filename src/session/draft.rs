//! The setup form, exactly as typed.

use crate::game::notation::{self, NotationError};
use crate::game::{Ending, Game, Look, MAX_AMOUNT, MAX_PILE, Position, Preset, Rules, Setup, Side, Takes};
use crate::link::{First, Terms, Versus, parse_position};
use crate::records::{NameError, Played, Settings, parse_name};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    /// `None` for a custom game from a link.
    pub preset: Option<&'static Preset>,
    pub several_piles: bool,
    pub piles: String,
    pub amounts: Amounts,
    pub most: String,
    pub list: String,
    pub ending: Ending,
    pub look: Look,
    pub versus: Versus,
    pub first: First,
    pub hints: bool,
    pub names: [String; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Amounts {
    UpTo,
    Any,
    Listed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Piles,
    Takes,
    Name(Side),
}

/// What is wrong with the form, field by field.
pub type Problems = Vec<(Field, String)>;

impl Draft {
    /// The form that would start this game again.
    pub fn of(played: &Played, names: [String; 2]) -> Self {
        let (setup, terms) = (played.game.setup(), played.terms);
        let mut draft = Self {
            preset: preset_of(setup, terms.look),
            several_piles: false,
            piles: String::new(),
            amounts: Amounts::UpTo,
            most: "3".to_owned(),
            list: "1, 3, 4".to_owned(),
            ending: Ending::LastWins,
            look: terms.look,
            versus: terms.versus,
            first: terms.first(setup.first()),
            hints: terms.hints,
            names,
        };
        draft.set_position(setup.start());
        draft
    }

    /// Takes a preset's rules and starter, and keeps the players.
    pub fn choose_preset(&mut self, preset: &'static Preset) {
        let terms = Terms { versus: self.versus, look: preset.look, hints: self.hints, ..Terms::default() };
        *self = Self::of(&Played { game: Game::new(preset.setup()), terms, ..Played::default() }, self.names.clone());
    }

    pub fn set_several_piles(&mut self, several: bool) {
        if several != self.several_piles {
            let one = self.preset.map_or(23, |preset| preset.setup().start().pieces());
            self.piles = if several { "3, 5, 7".to_owned() } else { one.to_string() };
            self.several_piles = several;
        }
    }

    /// The form for a bare position, as the solver and the number strip have.
    pub fn of_position(position: &Position) -> Self {
        let mut draft = Self::of(&Played::default(), Default::default());
        draft.set_position(position);
        Self { preset: None, ..draft }
    }

    fn set_position(&mut self, Position { piles, rules }: &Position) {
        self.several_piles = piles.len() > 1;
        self.piles = notation::joined(piles, ", ");
        self.ending = rules.ending;
        match (rules.takes.maximum(), rules.takes.list()) {
            (Some(most), _) => (self.amounts, self.most) = (Amounts::UpTo, most.to_string()),
            (_, Some(list)) => (self.amounts, self.list) = (Amounts::Listed, notation::spans(list, "-").join(", ")),
            _ => self.amounts = Amounts::Any,
        }
    }

    /// One field holds the maximum or the list, and each is kept while the other shows.
    pub fn type_amounts(&mut self, typed: &str) {
        typed.clone_into(if self.amounts == Amounts::Listed { &mut self.list } else { &mut self.most });
    }

    /// The position that the form describes, within the solver's limits.
    pub fn position(&self) -> Result<Position, Problems> {
        let takes = self.parse_takes().map_err(|why| vec![(Field::Takes, why.to_string())])?;
        parse_position(&self.piles, Rules { takes, ending: self.ending })
            .map_err(|why| vec![(Field::Piles, why.to_string())])
    }

    /// The game that the form describes, before any coin is tossed.
    pub fn game(&self) -> Result<Played, Problems> {
        let mut problems = Problems::new();
        let mut report = |field, why: &dyn std::fmt::Display| problems.push((field, why.to_string()));
        let piles = self.parse_piles().map_err(|why| report(Field::Piles, &why));
        let takes = self.parse_takes().map_err(|why| report(Field::Takes, &why));
        let first = match (self.versus, self.first) {
            (Versus::Solo, _) | (_, First::Coin) => Side::One,
            (_, First::Side(side)) => side,
        };
        let setup = piles.and_then(|piles| {
            Setup::new(piles, Rules { takes: takes?, ending: self.ending }, first)
                .map_err(|why| report(Field::Takes, &why))
        });
        let coin = self.first == First::Coin && self.versus != Versus::Solo;
        let terms = Terms { versus: self.versus, look: self.look, hints: self.hints, coin };
        let mut played = Played { game: Game::new(setup.unwrap_or_default()), terms, ..Played::default() };
        if self.versus == Versus::Friend {
            for side in [Side::One, Side::Two] {
                let name = parse_name(&self.names[side.index()]).map_err(|why| report(Field::Name(side), &why));
                played.names[side.index()] = name.unwrap_or_default();
            }
            if played.name(Side::One).eq_ignore_ascii_case(played.name(Side::Two)) {
                report(Field::Name(Side::Two), &NameError::Same);
            }
        }
        if problems.is_empty() { Ok(played) } else { Err(problems) }
    }

    /// What a side will be called, even while another field has a mistake.
    pub fn name(&self, side: Side) -> String {
        let mut played = Played::default();
        (played.terms.versus, played.terms.look) = (self.versus, self.look);
        played.names[side.index()] = parse_name(&self.names[side.index()]).unwrap_or_default();
        played.name(side).to_owned()
    }

    pub fn game_problems(&self) -> Problems {
        self.game().err().unwrap_or_default()
    }

    /// Makes a valid form the one that the next visit opens with.
    pub fn remember_in(&self, settings: &mut Settings) {
        let Ok(mut played) = self.game() else { return };
        // Hints are off for one game or one class, not for good.
        played.terms.hints = true;
        settings.setup = played.link().query();
        if self.versus == Versus::Friend {
            settings.names = played.names;
        }
    }

    fn parse_piles(&self) -> Result<Vec<u64>, NotationError> {
        if self.several_piles {
            return notation::parse_piles(&self.piles, 1..=MAX_PILE);
        }
        let sizes = self.preset.map_or(1..=MAX_PILE, |preset| preset.sizes.clone());
        Ok(vec![notation::parse_count(&self.piles, sizes)?])
    }

    fn parse_takes(&self) -> Result<Takes, NotationError> {
        match self.amounts {
            Amounts::UpTo => Ok(Takes::up_to(notation::parse_count(&self.most, 1..=MAX_AMOUNT)?)?),
            Amounts::Any => Ok(Takes::ANY),
            Amounts::Listed => notation::parse_takes(&self.list),
        }
    }
}

/// The preset that a setup is, or else the one of Gemstones and Sticks that it is a size of.
fn preset_of(setup: &Setup, look: Look) -> Option<&'static Preset> {
    let (start, rules) = (setup.start(), setup.rules());
    let is_exactly = |preset: &&Preset| preset.look == look && preset.setup().start() == start;
    let is_size_of = |preset: &&Preset| {
        preset.look == look
            && preset.setup().rules().ending == rules.ending
            && rules.takes.maximum().is_some()
            && matches!(start.piles[..], [size] if preset.sizes.contains(&size))
    };
    Preset::ALL.iter().find(is_exactly).or_else(|| Preset::ALL[..2].iter().find(is_size_of))
}
