//! Every address as one typed value, to and from text. `docs/links.md` has the grammar.

mod away;
pub mod hand_in;
mod packed_game;
mod query;
#[cfg(test)]
mod tests;
mod token;

use crate::game::notation::NotationError;
use crate::game::typing::is_invisible;
use crate::game::{MoveError, Position, ReplayError, SetupError};
use crate::model::{Language, Scoresheet, SentGame};
use crate::opponent::learner::TooMuchToLearn;
use crate::records::{Assignment, HandIn};
use crate::study::{Challenge, Date};
pub use query::{Query, game_query, position_query};
use std::fmt;
pub use token::TokenError;

use percent_encoding::percent_decode_str;
use thiserror::Error;

const MAX_BYTES: usize = 64 * 1024;

/// A page, with what its query asks for. `None` is an address without a query.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Play(Option<Scoresheet>),
    Away(SentGame),
    Games,
    Ladder,
    Assignment(Assignment),
    /// A challenge, and the set work that it is played for.
    Challenge(&'static Challenge, Option<Assignment>),
    Class(Option<HandIn>),
    Daily(Option<Date>),
    Strip(Option<Position>),
    Machine(Option<Position>),
    Solver(Option<Position>),
    Records,
}

#[derive(Clone, Debug, PartialEq, Eq)]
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

/// Why a value in a link or in storage describes no game.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum BadValue {
    #[error("not one of {0:?}")]
    NotOneOf(Vec<&'static str>),
    #[error("not a date")]
    NotADate,
    #[error("no challenge called {0:?}")]
    NoSuchChallenge(String),
    #[error(transparent)]
    Notation(#[from] NotationError),
    #[error(transparent)]
    Start(#[from] SetupError),
    #[error("not a subtraction game")]
    NotSubtraction,
    #[error("too much to learn")]
    Machine(TooMuchToLearn),
    #[error(transparent)]
    Replay(#[from] ReplayError),
    #[error(transparent)]
    Move(#[from] MoveError),
}

impl Route {
    #[cfg(test)]
    pub fn parse(fragment: &str) -> (Self, Option<LinkError>) {
        let Link { route, error, .. } = Link::parse(fragment);
        (route, error)
    }

    /// Whether the address brings something to keep: a friend's move, a hand-in or set work.
    pub fn is_delivery(&self) -> bool {
        matches!(self, Self::Away(_) | Self::Class(Some(_)) | Self::Assignment(_))
    }

    fn at(path: &str, query: &Query) -> (Self, Option<LinkError>) {
        let (nearest, exact) = match path {
            "" | "play" if query.is_empty() => return (Self::Play(None), None),
            "" | "play" => (Self::Play(None), query.game().map(|sheet| Self::Play(Some(sheet)))),
            "learn" => (Self::Ladder, query.assignment().map(|set| set.map_or(Self::Ladder, Self::Assignment))),
            "class" => return (Self::Class(None), None),
            "learn/strip" => (Self::Strip(None), query.if_any(Query::subtraction).map(Self::Strip)),
            "learn/machine" => (Self::Machine(None), query.if_any(Query::machine).map(Self::Machine)),
            "solve" => (Self::Solver(None), query.if_any(Query::position).map(Self::Solver)),
            "daily" => (Self::Daily(None), query.date().map(Self::Daily)),
            "games" => return (Self::Games, None),
            "records" => return (Self::Records, None),
            other => match other.split_once('/').unwrap_or((other, "")) {
                ("learn", id) => {
                    let challenge = Challenge::find(id).ok_or(no_such_page(id));
                    (Self::Ladder, challenge.and_then(|challenge| Ok(Self::Challenge(challenge, query.assignment()?))))
                }
                ("class", token) => (
                    Self::Class(None),
                    hand_in::read(token).map(|work| Self::Class(Some(work))).map_err(LinkError::BadToken),
                ),
                ("away", token) => (Self::Play(None), away::read(token).map(Self::Away).map_err(LinkError::BadToken)),
                _ => (Self::Play(None), Err(no_such_page(other))),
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
            Self::Away(sent) => return write!(f, "#/away/{}", away::write(sent)),
            Self::Games => ("games", None),
            Self::Ladder => ("learn", None),
            Self::Assignment(set) => ("learn", Some(format!("set={}", set.ids()))),
            Self::Challenge(challenge, None) => return write!(f, "#/learn/{}", challenge.id),
            Self::Challenge(challenge, Some(set)) => return write!(f, "#/learn/{}?set={}", challenge.id, set.ids()),
            Self::Class(Some(work)) => return write!(f, "#/class/{}", hand_in::write(work)),
            Self::Class(None) => ("class", None),
            Self::Strip(position) => ("learn/strip", position.as_ref().map(position_query)),
            Self::Machine(position) => ("learn/machine", position.as_ref().map(position_query)),
            Self::Solver(position) => ("solve", position.as_ref().map(position_query)),
            Self::Daily(date) => ("daily", date.map(|date| format!("date={date}"))),
            Self::Records => ("records", None),
        };
        match query {
            Some(query) => write!(f, "#/{path}?{query}"),
            None => write!(f, "#/{path}"),
        }
    }
}

fn no_such_page(name: &str) -> LinkError {
    LinkError::NoSuchPage(name.to_owned())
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
