//! Every address as one typed value, to and from text. `docs/links.md` has the grammar.

mod packed_game;
mod query;
#[cfg(test)]
mod tests;

use std::fmt;

pub use packed_game::PackedGame;
use percent_encoding::percent_decode_str;
pub use query::{Query, game_query, position_query, rules_query, strip_query};

use crate::engine::Scoresheet;
use crate::engine::game::typing::is_invisible;
use crate::engine::game::{BadGame, Look, Position};
use crate::platform::Date;
use crate::platform::link_token::TokenError;
use crate::platform::text::{Language, Words};

const MAX_BYTES: usize = 64 * 1024;

/// A page, with what its address asks for. `None` is an address without that. Ids and tokens are for their feature to read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Play(Option<Scoresheet>),
    /// The token of a friend's move.
    GameByLink(String),
    Games,
    Learn,
    /// The ids of its challenges.
    SetWork(String),
    /// A challenge's id, and the set work that it is played for.
    Challenge(String, Option<String>),
    /// The token of set work, and the number of one of its tasks.
    Tasks(String, Option<usize>),
    /// The token of a hand-in.
    Class(Option<String>),
    /// A game to add to the work being set.
    NewTask(Scoresheet),
    Daily(Option<Date>),
    Puzzles,
    Strip(Option<(Position, Look)>),
    Machine(Option<Position>),
    Solver(Option<Position>),
    /// The rules of a program to check, with the largest piles of its test cases.
    Check(Option<Position>),
    Records,
}

#[derive(Clone, Debug, PartialEq)]
pub enum LinkError {
    TooLong,
    NoSuchPage(String),
    NoSuchLanguage(String),
    Repeated(&'static str),
    BadToken(TokenError),
    Clash(Clash),
    BadValue { key: &'static str, value: String, reason: BadValue },
}

/// Keys that are each fine, and do not go together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clash {
    MatchAndSolo,
    MatchAndAway,
    MatchAndMoves,
    AwayAndMoves,
}

/// Why a value in a link is refused.
#[derive(Clone, Debug, PartialEq)]
pub enum BadValue {
    NotOneOf(Vec<&'static str>),
    NotADate,
    NotSubtraction,
    Game(BadGame),
    /// A feature's own reason.
    Other(Words),
}

impl<T: Into<BadGame>> From<T> for BadValue {
    fn from(why: T) -> Self {
        Self::Game(why.into())
    }
}

impl Route {
    /// Whether the address brings something to keep: a friend's move, a hand-in or set work.
    pub fn is_delivery(&self) -> bool {
        matches!(self, Self::GameByLink(_) | Self::Class(Some(_)) | Self::SetWork(_) | Self::Tasks(..))
    }

    /// Whether it is set work, or a task or challenge to play.
    pub fn is_of_tasks(&self) -> bool {
        matches!(self, Self::SetWork(_) | Self::Challenge(..) | Self::Tasks(..))
    }

    pub fn first_challenge() -> Self {
        Self::Challenge("tiny".to_owned(), None)
    }

    /// The page to show if what the address asks for is refused.
    pub fn nearest(&self) -> Self {
        match self {
            Self::Play(_) | Self::GameByLink(_) => Self::Play(None),
            Self::SetWork(_) | Self::Challenge(..) | Self::Tasks(..) => Self::Learn,
            Self::Class(_) | Self::NewTask(_) => Self::Class(None),
            Self::Machine(_) => Self::Machine(None),
            other => other.clone(),
        }
    }

    fn at(path: &str, query: &Query) -> (Self, Option<LinkError>) {
        let set = query.get("set").map(str::to_owned);
        let (nearest, exact) = match path {
            "" | "play" => (Self::Play(None), query.if_any(Query::game).map(Self::Play)),
            "learn" => return (set.map_or(Self::Learn, Self::SetWork), None),
            "class" if query.names_a_game() => (Self::Class(None), query.game().map(Self::NewTask)),
            "class" => return (Self::Class(None), None),
            "learn/strip" => (Self::Strip(None), query.if_any(Query::strip).map(Self::Strip)),
            "learn/machine" => (Self::Machine(None), query.if_any(Query::machine).map(Self::Machine)),
            "solve" => (Self::Solver(None), query.if_any(Query::position).map(Self::Solver)),
            "check" => (Self::Check(None), query.if_any(Query::start).map(Self::Check)),
            "daily" => (Self::Daily(None), query.date().map(Self::Daily)),
            "puzzles" => return (Self::Puzzles, None),
            "games" => return (Self::Games, None),
            "records" => return (Self::Records, None),
            other => match other.split_once('/').unwrap_or((other, "")) {
                ("learn", id) => return (Self::Challenge(id.to_owned(), set), None),
                ("class", token) => return (Self::Class(Some(token.to_owned())), None),
                ("tasks", rest) => {
                    let (token, number) = rest.split_once('/').unwrap_or((rest, ""));
                    return (Self::Tasks(token.to_owned(), number.parse().ok()), None);
                }
                ("away", token) => return (Self::GameByLink(token.to_owned()), None),
                _ => (Self::Play(None), Err(LinkError::NoSuchPage(other.to_owned()))),
            },
        };
        exact.map_or_else(|error| (nearest, Some(error)), |route| (route, None))
    }
}

/// The keys that mean the same on every page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Switches {
    pub hints: Option<bool>,
    pub language: Option<&'static Language>,
}

/// All that an address asks for.
pub struct Link {
    /// As it came, from its `#`.
    pub address: String,
    pub route: Route,
    /// One with a bad value is left out, and the rest of the link still works.
    pub switches: Switches,
    pub error: Option<LinkError>,
}

impl Link {
    /// Reads what follows the `#`. An address with a fault gives the nearest page, and the fault.
    pub fn parse(fragment: &str) -> Self {
        let ((route, error), (switches, bad_switch)) = match split(fragment) {
            Ok((path, query)) => (Route::at(&path, &query), query.switches()),
            Err(error) => ((Route::Play(None), Some(error)), Default::default()),
        };
        Self { address: fragment.to_owned(), route, switches, error: error.or(bad_switch) }
    }
}

/// An address with one more key.
pub fn with_key(address: &str, key: &str, value: &str) -> String {
    format!("{address}{}{key}={value}", if address.contains('?') { '&' } else { '?' })
}

/// The address, from its `#`.
impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (path, query) = match self {
            Self::Play(sheet) => ("play", sheet.as_ref().map(game_query)),
            Self::GameByLink(token) => return write!(f, "#/away/{token}"),
            Self::Games => ("games", None),
            Self::Learn => ("learn", None),
            Self::SetWork(ids) => ("learn", Some(format!("set={ids}"))),
            Self::Challenge(id, None) => return write!(f, "#/learn/{id}"),
            Self::Challenge(id, Some(set)) => return write!(f, "#/learn/{id}?set={set}"),
            Self::Tasks(token, None) => return write!(f, "#/tasks/{token}"),
            Self::Tasks(token, Some(number)) => return write!(f, "#/tasks/{token}/{number}"),
            Self::NewTask(sheet) => ("class", Some(game_query(sheet))),
            Self::Class(Some(token)) => return write!(f, "#/class/{token}"),
            Self::Class(None) => ("class", None),
            Self::Strip(asked) => ("learn/strip", asked.as_ref().map(|(start, look)| strip_query(start, *look))),
            Self::Machine(position) => ("learn/machine", position.as_ref().map(position_query)),
            Self::Solver(position) => ("solve", position.as_ref().map(position_query)),
            Self::Check(start) => ("check", start.as_ref().map(position_query)),
            Self::Daily(date) => ("daily", date.map(|date| format!("date={date}"))),
            Self::Puzzles => ("puzzles", None),
            Self::Records => ("records", None),
        };
        match query {
            Some(query) => write!(f, "#/{path}?{query}"),
            None => write!(f, "#/{path}"),
        }
    }
}

/// The path, in lower case and without its slash, and the query.
fn split(fragment: &str) -> Result<(String, Query), LinkError> {
    if fragment.len() > MAX_BYTES {
        return Err(LinkError::TooLong);
    }
    // Some apps encode a whole fragment, separators included.
    let decoded = percent_decode_str(fragment).decode_utf8_lossy();
    let fragment = if fragment.contains('?') && fragment.contains('=') { fragment } else { &decoded };
    let (path, query) = fragment.split_once('?').unwrap_or((fragment, ""));
    let path = percent_decode_str(path).decode_utf8_lossy().to_ascii_lowercase().replace(is_invisible, "");
    Ok((without_final_punctuation(&path).trim_start_matches(['#', '/', ' ']).to_owned(), Query::parse(query)?))
}

/// Chat apps leave the end of the sentence on a link. A dash stays: `1-` is a mistake, not `1`.
fn without_final_punctuation(text: &str) -> &str {
    text.trim_end_matches(|c: char| {
        c.is_whitespace()
            || (c.is_ascii_punctuation() && c != '-')
            || matches!(c, '…' | '”' | '’' | '»' | '。' | '，' | '！' | '？' | '）')
    })
}
