//! What follows the `?`.

use std::ops::RangeInclusive;

use super::{BadValue, Clash, LinkError, Switches, without_final_punctuation};
use crate::engine::game::notation::{Keyword, parse_moves, parse_takes, write_moves};
use crate::engine::game::typing::{is_invisible, plain};
use crate::engine::game::{
    Ending, Game, Look, MAX_PILE, MAX_SOLVER_PILE, Misfit, Move, Position, Preset, Rules, Setup, SetupError, Side,
    notation,
};
use crate::engine::{First, MAX_WINS, MatchRules, Opponent, Options, Scoresheet};
use crate::platform::text::Language;
use crate::platform::{Date, parse_date};

const GAME_KEYS: [&str; 11] =
    ["piles", "take", "last", "vs", "first", "moves", "setup", "look", "hints", "match", "vary"];
const OTHER_KEYS: [&str; 3] = ["date", "set", "lang"];

/// The values of the known keys, not yet interpreted.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Query(Vec<(&'static str, String)>);

impl Query {
    pub fn parse(text: &str) -> Result<Self, LinkError> {
        let mut query = Self::default();
        // Trackers add their own `?`, and a web page's source spells `&` in several ways, sometimes twice over.
        let text = text.replace('?', "&");
        for (key, value) in form_urlencoded::parse(text.as_bytes()) {
            let key = plain(&key);
            let name = key.rsplit_once(';').map_or(key.as_str(), |(_rest_of_entity, name)| name).trim();
            let Some(&key) =
                GAME_KEYS.iter().chain(&OTHER_KEYS).find(|&&key| key == name || name.strip_prefix("amp") == Some(key))
            else {
                continue;
            };
            let value = value.replace(is_invisible, "");
            let value = without_final_punctuation(&value).trim();
            match query.get(key) {
                None => query.0.push((key, value.to_owned())),
                Some(earlier) if earlier.eq_ignore_ascii_case(value) => {}
                Some(_) => return Err(LinkError::Repeated(key)),
            }
        }
        Ok(query)
    }

    /// Whether it says nothing of a game.
    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|(key, _)| OTHER_KEYS.contains(key))
    }

    /// Whether it has any key but those that mean the same on every page.
    pub(super) fn names_a_game(&self) -> bool {
        self.0.iter().any(|(key, _)| *key != "hints" && GAME_KEYS.contains(key))
    }

    /// What `read` makes of it, unless it says nothing of a game.
    pub fn if_any<T>(&self, read: fn(&Self) -> Result<T, LinkError>) -> Result<Option<T>, LinkError> {
        (!self.is_empty()).then(|| read(self)).transpose()
    }

    pub fn date(&self) -> Result<Option<Date>, LinkError> {
        self.get("date")
            .map(|text| parse_date(&plain(text)).ok_or_else(|| self.bad("date", BadValue::NotADate)))
            .transpose()
    }

    pub fn switches(&self) -> (Switches, Option<LinkError>) {
        let hints = self.optional_keyword("hints");
        let language = self
            .get("lang")
            .map(|tag| Language::find(tag).ok_or_else(|| LinkError::NoSuchLanguage(tag.to_owned())))
            .transpose();
        let switches =
            Switches { hints: hints.clone().unwrap_or_default(), language: language.clone().unwrap_or_default() };
        (switches, hints.err().or(language.err()))
    }

    /// The game that a `play` link asks for.
    pub fn game(&self) -> Result<Scoresheet, LinkError> {
        let (options, first) = self.options()?;
        let rules = self.rules()?;
        let setup = Setup::new(self.piles(&rules, 1..=MAX_PILE)?, rules, first).map_err(|why| self.bad_start(why))?;
        let moves = self.moves(setup.start())?;
        match (options.match_rules, options.opponent, moves.is_empty()) {
            (Some(_), Opponent::Solo, _) => Err(Clash::MatchAndSolo),
            (Some(_), Opponent::Away, _) => Err(Clash::MatchAndAway),
            (Some(_), _, false) => Err(Clash::MatchAndMoves),
            (None, Opponent::Away, false) => Err(Clash::AwayAndMoves),
            _ => Ok(()),
        }
        .map_err(LinkError::Clash)?;
        let set_up = self.get("setup").map(|count| notation::parse_count(count, 0..=moves.len() as u64)).transpose();
        let set_up = set_up.map_err(|why| self.bad("setup", why))?.unwrap_or(0) as usize;
        let game = Game::replay(setup, moves).map_err(|why| self.bad("moves", why))?;
        Ok(Scoresheet { set_up, ..Scoresheet::new(game, options) })
    }

    /// The position before any moves, within the solver's limits.
    pub fn start(&self) -> Result<Position, LinkError> {
        self.options()?;
        let rules = self.rules()?;
        let piles = self.piles(&rules, 0..=MAX_SOLVER_PILE)?;
        Position::new(piles, rules).map_err(|why| self.bad_start(why))
    }

    /// The position that a `solve` link asks about: the one after its moves.
    pub fn position(&self) -> Result<Position, LinkError> {
        let mut position = self.start()?;
        for played in self.moves(&position)? {
            position.play(played).map_err(|why| self.bad("moves", why))?;
        }
        Ok(position)
    }

    /// The same, for a page that needs the same amounts on every turn, and one pile to a move.
    pub fn subtraction(&self) -> Result<Position, LinkError> {
        self.position()?.subtraction().cloned().ok_or_else(|| self.bad("take", BadValue::NotSubtraction))
    }

    /// The same with its look, for the number strip. A target is no larger than a game's.
    pub fn strip(&self) -> Result<(Position, Look), LinkError> {
        let (start, look) = (self.subtraction()?, self.options()?.0.look);
        if look == Look::Count {
            self.piles(&start.rules, 1..=MAX_PILE)?;
        }
        Ok((start, look))
    }

    /// The rules for the learning machine. The usual lesson fills in what is absent: 10 pencils, and the last one loses.
    pub fn machine(&self) -> Result<Position, LinkError> {
        Self([self.0.clone(), Self::parse("piles=10&last=loses")?.0].concat()).subtraction()
    }

    fn bad_start(&self, why: SetupError) -> LinkError {
        match why {
            SetupError::NoFirstMove(_) => self.bad("take", why),
            SetupError::Misfit { why: Misfit::Ending, .. } => self.bad("last", why),
            _ => self.bad("piles", why),
        }
    }

    pub(super) fn get(&self, key: &str) -> Option<&str> {
        self.0.iter().find(|(name, _)| *name == key).map(|(_, value)| value.as_str())
    }

    fn bad(&self, key: &'static str, reason: impl Into<BadValue>) -> LinkError {
        LinkError::BadValue { key, value: self.get(key).unwrap_or_default().to_owned(), reason: reason.into() }
    }

    fn optional_keyword<K: Keyword>(&self, key: &'static str) -> Result<Option<K>, LinkError> {
        let refusal = || self.bad(key, BadValue::NotOneOf(K::WORDS.iter().map(|&(_, word)| word).collect()));
        self.get(key).map(|word| K::from_word(word).ok_or_else(refusal)).transpose()
    }

    fn keyword<K: Keyword>(&self, key: &'static str, absent: K) -> Result<K, LinkError> {
        Ok(self.optional_keyword(key)?.unwrap_or(absent))
    }

    fn piles(&self, rules: &Rules, sizes: RangeInclusive<u64>) -> Result<Vec<u64>, LinkError> {
        match (self.get("piles"), Preset::named_after(&rules.takes)) {
            (None, Some(preset)) if preset.setup().start().piles.len() > 1 => Ok(preset.setup().start().piles.clone()),
            (piles, _) => notation::parse_piles(piles.unwrap_or("23"), sizes).map_err(|why| self.bad("piles", why)),
        }
    }

    fn rules(&self) -> Result<Rules, LinkError> {
        let takes = parse_takes(self.get("take").unwrap_or("1-3")).map_err(|why| self.bad("take", why))?;
        Ok(Rules { takes, ending: self.keyword("last", Ending::LastWins)? })
    }

    fn moves(&self, start: &Position) -> Result<Vec<Move>, LinkError> {
        parse_moves(self.get("moves").unwrap_or_default(), start.piles.len()).map_err(|why| self.bad("moves", why))
    }

    fn match_rules(&self) -> Result<Option<MatchRules>, LinkError> {
        let varies = self.keyword("vary", false)?;
        let first_to = self.get("match").map(|wins| notation::parse_count(wins, 1..=MAX_WINS)).transpose();
        Ok(first_to.map_err(|why| self.bad("match", why))?.map(|first_to| MatchRules { first_to, varies }))
    }

    fn options(&self) -> Result<(Options, Side), LinkError> {
        // It is the tab's and not the game's, but a bad value is a fault of the link.
        self.optional_keyword::<bool>("hints")?;
        let absent = Options::default();
        let first = self.keyword("first", First::Side(Side::One))?;
        let options = Options {
            opponent: self.keyword("vs", absent.opponent)?,
            look: self.keyword("look", absent.look)?,
            coin: first == First::Coin,
            match_rules: self.match_rules()?,
            ..absent
        };
        Ok((options, if let First::Side(side) = first { side } else { Side::One }))
    }
}

/// `piles=3,4,5&take=any&last=wins`, and `moves` where the position depends on them.
pub fn position_query(position: &Position) -> String {
    let remembers_a_move = position.variant().last_amount().is_some();
    let (Position { piles, .. }, moves) =
        if remembers_a_move { position.variant().lead_up(position) } else { (position.clone(), Vec::new()) };
    let rules = rules_query(&position.rules);
    format!("piles={}&{rules}{}", notation::write_piles(&piles), moves_query(&moves, piles.len()))
}

/// The same for a number strip, on which gems and sticks are alike.
pub fn strip_query(start: &Position, look: Look) -> String {
    position_query(start) + if look == Look::Count { "&look=count" } else { "" }
}

/// `take=any&last=wins`.
pub fn rules_query(rules: &Rules) -> String {
    format!("take={}&last={}", rules.takes.variant().word(), rules.ending.word())
}

fn moves_query(moves: &[Move], pile_count: usize) -> String {
    if moves.is_empty() { String::new() } else { format!("&moves={}", write_moves(moves, pile_count)) }
}

/// The query that opens this game. It holds no names.
pub fn game_query(sheet: &Scoresheet) -> String {
    let (setup, moves) = (sheet.game.setup(), sheet.game.moves());
    let options = if moves.is_empty() { sheet.options } else { sheet.on_its_own().options };
    // Once there are moves the coin has fallen, and tossing it again would tell another story.
    let first = if moves.is_empty() { options.first(setup.first()) } else { First::Side(setup.first()) };
    let position = position_query(setup.start());
    let mut query =
        format!("{position}&vs={}&first={}&look={}", options.opponent.word(), first.word(), options.look.word());
    if let Some(MatchRules { first_to, varies }) = options.match_rules {
        query += &format!("&match={first_to}{}", if varies { "&vary=on" } else { "" });
    }
    if let set_up @ 1.. = sheet.set_up.min(moves.len()) {
        query += &format!("&setup={set_up}");
    }
    query + &moves_query(moves, sheet.game.pile_count())
}
