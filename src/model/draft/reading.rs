//! From what is typed to a game or a position, or to what is wrong with it.

use std::ops::RangeInclusive;

use super::{Amounts, Draft, Field};
use crate::game::notation::{self, NotationError};
use crate::game::typing::Numerals;
use crate::game::{Ending, MAX_AMOUNT, MAX_PILE, SetupError, Side, Takes};
use crate::model::{First, MatchRules, Name, NameError, Opponent, Options, Scoresheet, parse_name};
use crate::opponent::learner::TooMuchToLearn;
use crate::variant::{AnyGame, AnyPosition, AnySetup, Fibonacci, MAX_SOLVER_PILE, StartError, TakeRule, Variant};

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

    pub fn can_be_a_match(&self) -> bool {
        !matches!(self.opponent, Opponent::Solo | Opponent::Away)
    }

    pub(super) fn options(&self) -> Options {
        let has_two_sides = self.opponent != Opponent::Solo;
        Options {
            opponent: self.opponent,
            look: self.look,
            coin: self.first == First::Coin && has_two_sides,
            match_rules: self
                .first_to
                .filter(|_| self.can_be_a_match())
                .map(|first_to| MatchRules { first_to, varies: self.varies }),
            ..Options::default()
        }
    }

    pub fn parse_names(&self) -> Result<[String; 2], Vec<Problem>> {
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

    pub(super) fn parse_setup(&self) -> Result<AnySetup, Vec<Problem>> {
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

    pub(super) fn parse_rule(&self) -> Result<TakeRule, NotationError> {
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

    fn count(&self, typed: &str, range: RangeInclusive<u64>) -> Result<u64, NotationError> {
        notation::parse_count(&self.numerals.read(typed, false)?, range)
    }

    fn sizes(&self, range: RangeInclusive<u64>) -> Result<Vec<u64>, NotationError> {
        notation::parse_piles(&self.numerals.read(&self.piles, true)?, range)
    }
}
