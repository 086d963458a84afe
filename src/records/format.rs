//! The stored formats. A save is a start plus moves, replayed and so validated on every load.

use std::fmt::Display;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::{Played, Record, Standing, parse_name};
use crate::game::notation::{self, Keyword, excerpt};
use crate::game::{Game, MAX_PILE, Move, Rules, Setup};
use crate::link::Terms;

pub(super) const VERSION: u64 = 1;
/// The end of the year 9999, which every date format can still show.
const LATEST_TIME: u64 = 253_402_300_799_999;

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum FormatError {
    #[error("It was saved by a newer version of Nim (format {0}).")]
    Newer(u64),
    #[error("{0}")]
    Damaged(String),
}

fn damaged(reason: impl Display) -> FormatError {
    FormatError::Damaged(reason.to_string())
}

/// A value that is stored under a key of its own, as JSON with a `version`.
pub trait Stored: Sized {
    fn to_json(&self) -> String;
    fn from_json(text: &str) -> Result<Self, FormatError>;
}

/// The `version` of a stored value: always written as the current one, and read only if it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "u64", try_from = "u64")]
pub struct Version;

impl From<Version> for u64 {
    fn from(_: Version) -> Self {
        VERSION
    }
}

impl TryFrom<u64> for Version {
    type Error = &'static str;

    fn try_from(number: u64) -> Result<Self, Self::Error> {
        if number == VERSION { Ok(Self) } else { Err("unknown version") }
    }
}

/// What can be said of any of our JSON, whatever its version.
#[derive(Deserialize)]
pub(super) struct Header {
    pub app: Option<String>,
    pub version: Option<u64>,
}

pub(super) fn write(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

pub(super) fn read<T: DeserializeOwned>(text: &str) -> Result<T, FormatError> {
    serde_json::from_str(text).map_err(|error| diagnose(text, &error))
}

pub(super) fn diagnose(text: &str, error: &serde_json::Error) -> FormatError {
    match serde_json::from_str(text) {
        Ok(Header { version: Some(version), .. }) if version > VERSION => FormatError::Newer(version),
        _ => damaged(format_args!("It is damaged: {}.", error.to_string().chars().take(120).collect::<String>())),
    }
}

/// A game in the notation of links.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct GameData {
    piles: String,
    take: String,
    last: String,
    vs: String,
    first: String,
    look: String,
    moves: String,
    #[serde(default, skip_serializing_if = "is_default")]
    names: [String; 2],
    #[serde(default, skip_serializing_if = "is_default")]
    coin: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    no_hints: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    assisted: bool,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

fn keyword<K: Keyword>(key: &str, text: &str) -> Result<K, FormatError> {
    K::from_word(text).ok_or_else(|| FormatError::Damaged(format!("“{key}” cannot be “{}”.", excerpt(text))))
}

impl GameData {
    fn of(Played { game, terms, names, assisted }: &Played) -> Self {
        let start = game.setup().start();
        Self {
            piles: notation::write_piles(&start.piles),
            take: notation::write_takes(&start.rules.takes),
            last: start.rules.ending.word().to_owned(),
            vs: terms.versus.word().to_owned(),
            first: game.setup().first().word().to_owned(),
            look: terms.look.word().to_owned(),
            moves: notation::write_moves(game.moves(), start.piles.len()),
            names: names.clone(),
            coin: terms.coin,
            no_hints: !terms.hints,
            assisted: *assisted,
        }
    }

    fn played(&self) -> Result<Played, FormatError> {
        let piles = notation::parse_piles(&self.piles, 1..=MAX_PILE).map_err(damaged)?;
        let moves = notation::parse_moves(&self.moves, piles.len()).map_err(damaged)?;
        let takes = notation::parse_takes(&self.take).map_err(damaged)?;
        let rules = Rules { takes, ending: keyword("last", &self.last)? };
        let setup = Setup::new(piles, rules, keyword("first", &self.first)?).map_err(damaged)?;
        let (versus, look) = (keyword("vs", &self.vs)?, keyword("look", &self.look)?);
        Ok(Played {
            game: Game::replay(setup, moves).map_err(damaged)?,
            terms: Terms { versus, look, hints: !self.no_hints, coin: self.coin },
            names: [parse_name(&self.names[0]).map_err(damaged)?, parse_name(&self.names[1]).map_err(damaged)?],
            assisted: self.assisted,
        })
    }
}

#[derive(Serialize, Deserialize)]
struct RecordData {
    version: Version,
    id: String,
    finished: u64,
    game: GameData,
}

impl Stored for Record {
    fn to_json(&self) -> String {
        let game = GameData::of(&self.played);
        write(&RecordData { version: Version, id: self.id.clone(), finished: self.finished, game })
    }

    fn from_json(text: &str) -> Result<Self, FormatError> {
        let RecordData { id, finished, game, .. } = read(text)?;
        let played = game.played()?;
        if !(1..=40).contains(&id.len()) || !id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-') {
            Err(damaged("Its id is not 1 to 40 letters, digits and dashes."))
        } else if finished > LATEST_TIME {
            Err(damaged("Its time is not a date."))
        } else if played.winner().is_none() {
            Err(damaged("It is not a finished game between two sides."))
        } else {
            Ok(Self { id, finished, played })
        }
    }
}

/// A game at the table, with what is needed to resume it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "TableData", try_from = "TableData")]
pub struct StoredTable {
    pub played: Played,
    pub standing: Standing,
    /// Undone moves, the next to redo first.
    pub redo: Vec<Move>,
}

#[derive(Serialize, Deserialize)]
struct TableData {
    game: GameData,
    standing: Standing,
    redo: String,
}

impl From<StoredTable> for TableData {
    fn from(StoredTable { played, standing, redo }: StoredTable) -> Self {
        let redo = notation::write_moves(&redo, played.game.setup().start().piles.len());
        Self { game: GameData::of(&played), standing, redo }
    }
}

impl TryFrom<TableData> for StoredTable {
    type Error = FormatError;

    fn try_from(data: TableData) -> Result<Self, FormatError> {
        let played = data.game.played()?;
        let mut position = played.game.position();
        let redo = notation::parse_moves(&data.redo, position.piles.len()).map_err(damaged)?;
        redo.iter().try_for_each(|&undone| position.play(undone)).map_err(damaged)?;
        Ok(Self { played, standing: data.standing, redo })
    }
}

/// What one tab is playing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tab {
    pub version: Version,
    /// Names this tab's entry in [`Unfinished`].
    pub slot: String,
    pub table: StoredTable,
    /// The game that can be brought back.
    pub shelf: Option<StoredTable>,
}

impl Tab {
    pub fn new(slot: String, table: StoredTable, shelf: Option<StoredTable>) -> Self {
        Self { version: Version, slot, table, shelf }
    }
}

/// The tabs with a game under way, latest first, for a new tab to copy.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unfinished {
    version: Version,
    pub tabs: Vec<Tab>,
}

/// Implements [`Stored`] for types whose serde form is their stored form.
macro_rules! stored_as_is {
    ($($type:ty),+) => {$(
        impl Stored for $type {
            fn to_json(&self) -> String {
                write(self)
            }

            fn from_json(text: &str) -> Result<Self, FormatError> {
                read(text)
            }
        }
    )+};
}

stored_as_is!(Tab, Unfinished, super::Settings, super::Progress);
