//! A form for piles, rules and players, exactly as typed.

use std::ops::RangeInclusive;

use super::{First, MatchRules, Name, NameError, Opponent, Options, Scoresheet, parse_name};
use crate::game::notation::{self, NotationError};
use crate::game::typing::Numerals;
use crate::game::{Ending, Look, MAX_AMOUNT, MAX_PILE, SetupError, Side, Takes};
use crate::opponent::learner::TooMuchToLearn;
use crate::variant::{
    AnyGame, AnyPosition, AnyPreset, AnySetup, Fibonacci, MAIN_GAMES, MAX_SOLVER_PILE, MENU, StartError, TakeRule,
    Variant,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    /// `None` for a custom game from a link.
    pub preset: Option<&'static AnyPreset>,
    pub several_piles: bool,
    pub piles: String,
    pub amounts: Amounts,
    /// One field holds this or the list, and each is kept while the other shows.
    most: String,
    list: String,
    /// What the move before took, for Fibonacci Nim in the solver. Empty at the start of a game.
    last_amount: String,
    pub ending: Ending,
    pub look: Look,
    pub opponent: Opponent,
    pub first: First,
    /// Whether that is the player's choice, which a preset leaves alone.
    first_is_chosen: bool,
    pub hints: bool,
    /// The wins that take a match, or `None` for single games.
    pub first_to: Option<u64>,
    pub varies: bool,
    pub names: [String; 2],
    /// Those of the latest typing. What the form fills in by itself reads the same in all.
    numerals: Numerals,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Amounts {
    UpTo,
    Any,
    Listed,
    Fibonacci,
    Wythoff,
}

impl Amounts {
    pub const SUBTRACTION: &[Self] = &[Self::UpTo, Self::Any, Self::Listed];
    pub const ALL: &[Self] = &[Self::UpTo, Self::Any, Self::Listed, Self::Fibonacci, Self::Wythoff];

    fn of(rule: &TakeRule) -> Self {
        match rule {
            TakeRule::Subtraction(takes) if takes.maximum().is_some() => Self::UpTo,
            TakeRule::Subtraction(takes) if takes.list().is_some() => Self::Listed,
            TakeRule::Subtraction(_) => Self::Any,
            TakeRule::Fibonacci => Self::Fibonacci,
            TakeRule::Wythoff => Self::Wythoff,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    Preset(&'static AnyPreset),
    SeveralPiles(bool),
    Amounts(Amounts),
    Ending(Ending),
    Look(Look),
    Opponent(Opponent),
    First(First),
    Hints(bool),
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Piles,
    Takes,
    LastAmount,
    Name(Side),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    Piles(NotationError),
    Takes(NotationError),
    LastAmount(NotationError),
    Start(StartError),
    Machine(TooMuchToLearn),
    Name(Side, NameError),
}

impl Problem {
    /// The field in which to mend it.
    pub fn field(&self) -> Field {
        match self {
            Self::Takes(_)
            | Self::Machine(TooMuchToLearn::Amounts)
            | Self::Start(StartError::Setup(SetupError::NoFirstMove(_))) => Field::Takes,
            Self::Piles(_) | Self::Start(_) | Self::Machine(_) => Field::Piles,
            Self::LastAmount(_) => Field::LastAmount,
            Self::Name(side, _) => Field::Name(*side),
        }
    }
}

impl Draft {
    /// The form that would start this game again.
    pub fn of(sheet: &Scoresheet, names: [String; 2]) -> Self {
        let (setup, options) = (sheet.game.setup(), sheet.options);
        let (preset, first) = (preset_of(setup, options.look), options.first(setup.first()));
        Self {
            preset,
            look: options.look,
            opponent: options.opponent,
            first,
            first_is_chosen: first != First::Side(preset.map_or(Side::One, |preset| preset.setup.first())),
            hints: options.hints,
            first_to: options.match_rules.map(|rules| rules.first_to),
            varies: options.match_rules.is_some_and(|rules| rules.varies),
            names,
            ..Self::of_position(setup.start())
        }
    }

    /// The form for a bare position, as the solver and the number strip have.
    pub fn of_position(position: &AnyPosition) -> Self {
        let (piles, takes) = (position.piles(), position.subtraction().map(|position| &position.rules.takes));
        let (most, list, options) = (takes.and_then(Takes::maximum), takes.and_then(Takes::list), Options::default());
        let last_amount = if let AnyPosition::Fibonacci(position) = position { position.last_amount() } else { None };
        Self {
            preset: None,
            several_piles: piles.len() > 1,
            piles: notation::joined(piles, ", "),
            amounts: Amounts::of(&position.rule()),
            last_amount: last_amount.map(|amount| amount.to_string()).unwrap_or_default(),
            most: most.unwrap_or(3).to_string(),
            list: notation::spans(list.unwrap_or(&[1, 3, 4]), "-").join(", "),
            ending: position.ending(),
            look: options.look,
            opponent: options.opponent,
            first: First::Side(Side::One),
            first_is_chosen: false,
            hints: options.hints,
            first_to: None,
            varies: false,
            names: Default::default(),
            numerals: Numerals::default(),
        }
    }

    /// Piles that a link spells as `1,500` are shown just so, which keeps the other reading on offer.
    pub fn for_solver(position: &AnyPosition, numerals: Numerals) -> Self {
        let spaced = Self { several_piles: true, ..Self::of_position(position) };
        let as_in_link = Self { piles: notation::write_piles(position.piles()), ..spaced.clone() };
        if numerals == Numerals::DecimalPoint && as_in_link.other_reading().is_some() { as_in_link } else { spaced }
    }

    pub fn typed(&self, field: Field) -> &str {
        match field {
            Field::Piles => &self.piles,
            Field::Takes if self.amounts == Amounts::Listed => &self.list,
            Field::Takes => &self.most,
            Field::LastAmount => &self.last_amount,
            Field::Name(side) => &self.names[side.index()],
        }
    }

    fn field_mut(&mut self, field: Field) -> &mut String {
        match field {
            Field::Piles => &mut self.piles,
            Field::Takes if self.amounts == Amounts::Listed => &mut self.list,
            Field::Takes => &mut self.most,
            Field::LastAmount => &mut self.last_amount,
            Field::Name(side) => &mut self.names[side.index()],
        }
    }

    fn count(&self, typed: &str, range: RangeInclusive<u64>) -> Result<u64, NotationError> {
        notation::parse_count(&self.numerals.read(typed, false)?, range)
    }

    fn sizes(&self, range: RangeInclusive<u64>) -> Result<Vec<u64>, NotationError> {
        notation::parse_piles(&self.numerals.read(&self.piles, true)?, range)
    }

    pub fn edit(&mut self, edit: Edit) {
        let is_typing = matches!(edit, Edit::Type(..));
        match edit {
            Edit::Preset(preset) => self.choose_preset(preset),
            Edit::SeveralPiles(several) => self.set_several_piles(several),
            Edit::Amounts(amounts) => self.choose_amounts(amounts),
            Edit::Ending(ending) => self.ending = ending,
            Edit::Look(look) => self.look = look,
            Edit::Opponent(opponent) => self.opponent = opponent,
            Edit::First(first) => (self.first, self.first_is_chosen) = (first, true),
            Edit::FirstTo(wins) => self.first_to = wins,
            Edit::Varies(varies) => self.varies = varies,
            Edit::Hints(hints) => self.hints = hints,
            Edit::Type(field, Typed { text, numerals }) => (*self.field_mut(field), self.numerals) = (text, numerals),
        }
        self.preset = self.preset.filter(|preset| self.is_still(preset));
        // Not while typing, when a size that is only passed through would bring its preset's limits.
        if self.preset.is_none() && !is_typing {
            self.preset = self.parse_setup().ok().and_then(|setup| preset_of(&setup, self.look));
        }
    }

    /// Whether the preset's name and story are true of the form. Gemstones and Sticks come in any size and limit.
    fn is_still(&self, preset: &'static AnyPreset) -> bool {
        let start = preset.setup.start();
        let is_variation = MENU[..MAIN_GAMES].contains(preset) && !self.several_piles && self.amounts == Amounts::UpTo;
        let is_exact = || self.parse_setup().is_ok_and(|own| own.start() == start);
        let is_named_so = || self.parse_rule().is_ok_and(|rule| AnyPreset::named_after(&rule) == Some(preset));
        is_named_so() || (self.look == preset.look && self.ending == start.ending() && (is_variation || is_exact()))
    }

    /// A game that needs its own number of piles brings them along, and its ending if it has just one.
    fn choose_amounts(&mut self, amounts: Amounts) {
        self.amounts = amounts;
        let Some(preset) = self.parse_rule().ok().and_then(|rule| AnyPreset::named_after(&rule)) else { return };
        let start = preset.setup.start();
        if start.rule().position(start.piles().to_vec(), self.ending).is_err() {
            self.ending = start.ending();
        }
        self.several_piles |= start.piles().len() > 1;
        if self.position().is_err() {
            self.piles = notation::joined(start.piles(), ", ");
        }
    }

    /// Takes a preset's rules, and keeps the players and a chosen starter.
    fn choose_preset(&mut self, preset: &'static AnyPreset) {
        let options = Options { look: preset.look, coin: false, ..self.options() };
        let fresh = Self::of(&Scoresheet::new(AnyGame::new(preset.setup.clone()), options), self.names.clone());
        let first = if self.first_is_chosen { self.first } else { fresh.first };
        *self = Self { first, first_is_chosen: self.first_is_chosen, ..fresh };
    }

    fn set_several_piles(&mut self, several: bool) {
        if several != self.several_piles {
            let one = self.preset.map_or(23, |preset| preset.setup.start().pieces());
            self.piles = if several { "3, 5, 7".to_owned() } else { one.to_string() };
            self.several_piles = several;
        }
    }

    /// The position that the form describes, within the solver's limits.
    pub fn position(&self) -> Result<AnyPosition, Problem> {
        let rule = self.parse_rule().map_err(Problem::Takes)?;
        let piles = self.sizes(0..=MAX_SOLVER_PILE).map_err(Problem::Piles)?;
        if let (TakeRule::Fibonacci, &[pile], Ending::LastWins) = (&rule, &piles[..], self.ending)
            && !self.last_amount.trim().is_empty()
            && let last @ 1.. =
                self.count(&self.last_amount, 0..=MAX_SOLVER_PILE - pile).map_err(Problem::LastAmount)?
        {
            return Ok(AnyPosition::Fibonacci(Fibonacci::midway(pile, last)));
        }
        rule.position(piles, self.ending).map_err(Problem::Start)
    }

    /// The game that the form describes, before any coin is tossed. Problems come in the order of their fields.
    pub fn game(&self) -> Result<Scoresheet, Vec<Problem>> {
        match (self.parse_names(), self.parse_setup()) {
            (Ok(names), Ok(setup)) => Ok(Scoresheet { names, ..Scoresheet::new(AnyGame::new(setup), self.options()) }),
            (names, setup) => Err(names.err().into_iter().chain(setup.err()).flatten().collect()),
        }
    }

    /// The same, with `fallback` standing in for the fields that have a mistake, so that every other choice holds.
    pub fn game_or(&self, fallback: &Scoresheet) -> Scoresheet {
        let old = fallback.game.setup();
        let with = |piles, rule| AnySetup::new(piles, rule, self.ending, self.starter());
        let (old_piles, old_rule) = (|| old.start().piles().to_vec(), || old.start().rule());
        let setup =
            with(self.parse_piles().unwrap_or_else(|_| old_piles()), self.parse_rule().unwrap_or_else(|_| old_rule()))
                .or_else(|_| with(old_piles(), old_rule()))
                .unwrap_or_else(|_| old.clone());
        let names = self.parse_names().unwrap_or_else(|_| fallback.names.clone());
        Scoresheet { names, ..Scoresheet::new(AnyGame::new(setup), self.options()) }
    }

    /// The piles if `1,500` is one number, where the form can be read both ways.
    pub fn other_reading(&self) -> Option<Vec<u64>> {
        let position = self.position().ok().filter(|_| self.numerals == Numerals::DecimalPoint)?;
        let other = notation::other_reading_of_piles(&self.piles, 0..=MAX_SOLVER_PILE)?;
        position.rule().position(other.clone(), position.ending()).is_ok().then_some(other)
    }

    pub fn problems(&self) -> Vec<Problem> {
        self.game().err().unwrap_or_default()
    }

    /// What a side will be called, even while a field has a mistake.
    pub fn name(&self, side: Side) -> Name {
        self.options().name(side, &parse_name(&self.names[side.index()]).unwrap_or_default())
    }

    fn options(&self) -> Options {
        let has_two_sides = self.opponent != Opponent::Solo;
        Options {
            opponent: self.opponent,
            look: self.look,
            hints: self.hints,
            coin: self.first == First::Coin && has_two_sides,
            match_rules: self
                .first_to
                .filter(|_| has_two_sides)
                .map(|first_to| MatchRules { first_to, varies: self.varies }),
            own_side: Side::One,
        }
    }

    fn parse_names(&self) -> Result<[String; 2], Vec<Problem>> {
        let (mut names, mut problems) = (<[String; 2]>::default(), Vec::new());
        if self.opponent == Opponent::Friend {
            for side in [Side::One, Side::Two] {
                match parse_name(&self.names[side.index()]) {
                    Ok(name) => names[side.index()] = name,
                    Err(why) => problems.push(Problem::Name(side, why)),
                }
            }
            if self.name(Side::One).is_same_as(&self.name(Side::Two)) {
                problems.push(Problem::Name(Side::Two, NameError::Same));
            }
        }
        if problems.is_empty() { Ok(names) } else { Err(problems) }
    }

    fn starter(&self) -> Side {
        match (self.opponent, self.first) {
            (Opponent::Solo, _) | (_, First::Coin) => Side::One,
            (_, First::Side(side)) => side,
        }
    }

    fn parse_setup(&self) -> Result<AnySetup, Vec<Problem>> {
        match (self.parse_piles().map_err(Problem::Piles), self.parse_rule().map_err(Problem::Takes)) {
            (Ok(piles), Ok(rule)) => {
                AnySetup::new(piles, rule, self.ending, self.starter()).map_err(|why| vec![Problem::Start(why)])
            }
            (piles, takes) => Err(piles.err().into_iter().chain(takes.err()).collect()),
        }
    }

    fn parse_piles(&self) -> Result<Vec<u64>, NotationError> {
        if self.several_piles || self.amounts == Amounts::Wythoff {
            return self.sizes(1..=MAX_PILE);
        }
        let sizes = self.preset.map_or(1..=MAX_PILE, |preset| preset.sizes.clone());
        Ok(vec![self.count(&self.piles, sizes)?])
    }

    fn parse_rule(&self) -> Result<TakeRule, NotationError> {
        match self.amounts {
            Amounts::UpTo => self.parse_most().map(TakeRule::Subtraction),
            Amounts::Any => Ok(TakeRule::Subtraction(Takes::ANY)),
            Amounts::Listed => notation::parse_takes(&self.numerals.read(&self.list, true)?).map(TakeRule::Subtraction),
            Amounts::Fibonacci => Ok(TakeRule::Fibonacci),
            Amounts::Wythoff => Ok(TakeRule::Wythoff),
        }
    }

    fn parse_most(&self) -> Result<Takes, NotationError> {
        match self.count(&self.most, 1..=MAX_AMOUNT) {
            Ok(most) => Ok(Takes::up_to(most)?),
            // "1 to 3", as the sign above the table has it.
            Err(why) => notation::parse_takes(&self.most).ok().filter(|takes| takes.maximum().is_some()).ok_or(why),
        }
    }
}

/// The preset that a setup is, or else the one that it is a size of.
fn preset_of(setup: &AnySetup, look: Look) -> Option<&'static AnyPreset> {
    let start = setup.start();
    let is_exactly = |preset: &&AnyPreset| preset.look == look && preset.setup.start() == start;
    let is_size_of = |preset: &&AnyPreset| {
        preset.look == look
            && preset.setup.start().ending() == start.ending()
            && Amounts::of(&start.rule()) == Amounts::UpTo
            && matches!(start.piles(), [size] if preset.sizes.contains(size))
    };
    let main_game = || MENU[..MAIN_GAMES].iter().find(is_size_of);
    MENU.iter().find(is_exactly).or_else(main_game).or_else(|| AnyPreset::named_after(&start.rule()))
}
