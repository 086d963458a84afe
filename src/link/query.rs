use std::fmt::Display;
use std::ops::RangeInclusive;

use super::{First, LinkError, Terms, without_final_punctuation};
use crate::game::notation::{self, Keyword, NotationError};
use crate::game::{Ending, Game, MAX_PILE, Move, Position, Rules, Setup, Side, listed};

const KEYS: [&str; 8] = ["piles", "take", "last", "vs", "first", "moves", "look", "hints"];
const MAX_SOLVER_PILE: u64 = 10_u64.pow(18);

/// The values of the known keys, not yet interpreted.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Query(Vec<(&'static str, String)>);

/// A game as a link tells it. It holds no names.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameLink {
    pub game: Game,
    pub terms: Terms,
}

impl Query {
    pub fn parse(text: &str) -> Result<Self, LinkError> {
        let mut query = Self::default();
        let mut pairs = form_urlencoded::parse(text.as_bytes()).peekable();
        while let Some((key, value)) = pairs.next() {
            // `&amp;` is what a link copied out of a web page's source has for `&`.
            let name = key.strip_prefix("amp;").unwrap_or(&key).trim();
            let Some(&key) = KEYS.iter().find(|key| key.eq_ignore_ascii_case(name)) else { continue };
            let value = if pairs.peek().is_none() { without_final_punctuation(&value) } else { &value }.trim();
            match query.get(key) {
                None => query.0.push((key, value.to_owned())),
                Some(earlier) if earlier.eq_ignore_ascii_case(value) => {}
                Some(_) => return Err(LinkError::Repeated(key)),
            }
        }
        Ok(query)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The game that a `play` link asks for.
    pub fn game(&self) -> Result<GameLink, LinkError> {
        let (terms, first) = self.terms()?;
        let rules = self.rules()?;
        let setup = Setup::new(self.piles(1..=MAX_PILE)?, rules, first).map_err(|why| self.bad("take", &why))?;
        let moves = self.moves(setup.start())?;
        let game = Game::replay(setup, moves).map_err(|why| self.bad("moves", &why))?;
        Ok(GameLink { game, terms })
    }

    /// The position that a `solve` link asks about: the one after its moves.
    pub fn position(&self) -> Result<Position, LinkError> {
        self.terms()?;
        let rules = self.rules()?;
        let mut position = Position { piles: self.piles(solver_sizes(&rules))?, rules };
        for played in self.moves(&position)? {
            position.play(played).map_err(|why| self.bad("moves", &why))?;
        }
        Ok(position)
    }

    fn get(&self, key: &str) -> Option<&str> {
        self.0.iter().find(|(name, _)| *name == key).map(|(_, value)| value.as_str())
    }

    fn bad(&self, key: &'static str, reason: &dyn Display) -> LinkError {
        LinkError::BadValue { key, value: self.get(key).unwrap_or_default().to_owned(), reason: reason.to_string() }
    }

    fn keyword<K: Keyword>(&self, key: &'static str, absent: K) -> Result<K, LinkError> {
        self.get(key).map_or(Some(absent), K::from_word).ok_or_else(|| {
            let words: Vec<_> = K::WORDS.iter().map(|(_, word)| (*word).to_owned()).collect();
            self.bad(key, &format_args!("Use {}.", listed(&words, "or")))
        })
    }

    fn piles(&self, sizes: RangeInclusive<u64>) -> Result<Vec<u64>, LinkError> {
        notation::parse_piles(self.get("piles").unwrap_or("23"), sizes).map_err(|why| self.bad("piles", &why))
    }

    fn rules(&self) -> Result<Rules, LinkError> {
        let takes = notation::parse_takes(self.get("take").unwrap_or("1-3")).map_err(|why| self.bad("take", &why))?;
        Ok(Rules { takes, ending: self.keyword("last", Ending::LastWins)? })
    }

    fn moves(&self, start: &Position) -> Result<Vec<Move>, LinkError> {
        notation::parse_moves(self.get("moves").unwrap_or_default(), start.piles.len())
            .map_err(|why| self.bad("moves", &why))
    }

    fn terms(&self) -> Result<(Terms, Side), LinkError> {
        let absent = Terms::default();
        let first = self.keyword("first", First::Side(Side::One))?;
        let terms = Terms {
            versus: self.keyword("vs", absent.versus)?,
            look: self.keyword("look", absent.look)?,
            hints: self.keyword("hints", absent.hints)?,
            coin: first == First::Coin,
        };
        Ok((terms, if let First::Side(side) = first { side } else { Side::One }))
    }
}

fn solver_sizes(rules: &Rules) -> RangeInclusive<u64> {
    0..=if rules.takes.list().is_some() { MAX_PILE } else { MAX_SOLVER_PILE }
}

/// Reads typed piles within the solver page's limits, which depend on the rules.
pub fn parse_position(piles: &str, rules: Rules) -> Result<Position, NotationError> {
    Ok(Position { piles: notation::parse_piles(piles, solver_sizes(&rules))?, rules })
}

/// `piles=3,4,5&take=any&last=wins`.
pub fn position_query(Position { piles, rules }: &Position) -> String {
    let (piles, takes) = (notation::write_piles(piles), notation::write_takes(&rules.takes));
    format!("piles={piles}&take={takes}&last={}", rules.ending.word())
}

impl GameLink {
    pub fn query(&self) -> String {
        let (setup, moves, terms) = (self.game.setup(), self.game.moves(), self.terms);
        // Once there are moves the coin has fallen, and tossing it again would tell another story.
        let first = if moves.is_empty() { terms.first(setup.first()) } else { First::Side(setup.first()) };
        let position = position_query(setup.start());
        let mut query =
            format!("{position}&vs={}&first={}&look={}", terms.versus.word(), first.word(), terms.look.word());
        if !terms.hints {
            query += "&hints=off";
        }
        if !moves.is_empty() {
            query += "&moves=";
            query += &notation::write_moves(moves, setup.start().piles.len());
        }
        query
    }
}
