//! From what is typed to a game or a position, or to what is wrong with it.

use std::ops::RangeInclusive;

use super::{Amounts, Draft, Field};
use crate::engine::game::notation::NotationError;
use crate::engine::game::typing::Numerals;
use crate::engine::game::{
    Game, MAX_AMOUNT, MAX_PILE, MAX_SOLVER_PILE, Position, Rules, Setup, SetupError, Side, Takes, notation,
};
use crate::engine::{First, MatchRules, Opponent, Options, Scoresheet};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    Piles(NotationError),
    Takes(NotationError),
    LastAmount(NotationError),
    Start(SetupError),
}

impl Problem {
    /// The field in which to mend it.
    pub fn field(&self) -> Field {
        match self {
            Self::Takes(_) | Self::Start(SetupError::NoFirstMove(_)) => Field::Takes,
            Self::Piles(_) | Self::Start(_) => Field::Piles,
            Self::LastAmount(_) => Field::LastAmount,
        }
    }
}

impl Draft {
    /// The position that the form describes, within the solver's limits.
    pub fn position(&self) -> Result<Position, Problem> {
        let mut rules = self.parse_rules().map_err(Problem::Takes)?;
        let piles = self.sizes(0..=MAX_SOLVER_PILE).map_err(Problem::Piles)?;
        if let [pile] = piles[..]
            && self.asks_for_last_amount()
            && !self.last_amount.trim().is_empty()
            && let last @ 1.. =
                self.count(&self.last_amount, 0..=MAX_SOLVER_PILE - pile).map_err(Problem::LastAmount)?
        {
            rules.takes = rules.takes.variant().after(last).unwrap_or(rules.takes);
        }
        Position::new(piles, rules).map_err(Problem::Start)
    }

    /// Whether a position of this game depends on the move before.
    pub fn asks_for_last_amount(&self) -> bool {
        self.parse_rules().is_ok_and(|rules| rules.takes.variant().after(1).is_some())
    }

    /// The game that the form describes, before any coin is tossed. Problems come in the order of their fields.
    pub fn game(&self) -> Result<Scoresheet, Vec<Problem>> {
        Ok(Scoresheet::new(Game::new(self.parse_setup()?), self.options()))
    }

    /// The piles if `1,500` is one number, where the form can be read both ways.
    pub fn other_reading(&self) -> Option<Vec<u64>> {
        let position = self.position().ok().filter(|_| self.numerals == Numerals::DecimalPoint)?;
        let other = notation::other_reading_of_piles(&self.piles, 0..=MAX_SOLVER_PILE)?;
        Position::new(other.clone(), position.rules).is_ok().then_some(other)
    }

    pub fn problems(&self) -> Vec<Problem> {
        self.game().err().unwrap_or_default()
    }

    pub fn can_be_a_match(&self) -> bool {
        !matches!(self.opponent, Opponent::Solo | Opponent::Away)
    }

    pub fn options(&self) -> Options {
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

    fn starter(&self) -> Side {
        match (self.opponent, self.first) {
            (Opponent::Solo, _) | (_, First::Coin) => Side::One,
            (_, First::Side(side)) => side,
        }
    }

    pub(super) fn parse_setup(&self) -> Result<Setup, Vec<Problem>> {
        match (self.parse_piles().map_err(Problem::Piles), self.parse_rules().map_err(Problem::Takes)) {
            (Ok(piles), Ok(rules)) => Setup::new(piles, rules, self.starter()).map_err(|why| vec![Problem::Start(why)]),
            (piles, takes) => Err(piles.err().into_iter().chain(takes.err()).collect()),
        }
    }

    fn parse_piles(&self) -> Result<Vec<u64>, NotationError> {
        let needs_several = matches!(self.amounts, Amounts::Named(game) if game.setup().start().piles.len() > 1);
        if self.several_piles || needs_several {
            return self.sizes(1..=MAX_PILE);
        }
        let sizes = self.preset.map_or(1..=MAX_PILE, |preset| preset.sizes.clone());
        Ok(vec![self.count(&self.piles, sizes)?])
    }

    fn parse_rules(&self) -> Result<Rules, NotationError> {
        let takes = match self.amounts {
            Amounts::UpTo => self.parse_most()?,
            Amounts::Any => Takes::ANY,
            Amounts::Listed => notation::parse_amounts(&self.numerals.read(&self.list, true)?)?,
            Amounts::Named(game) => game.setup().rules().takes.clone(),
        };
        Ok(Rules { takes, ending: self.ending })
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
