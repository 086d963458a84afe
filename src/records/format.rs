//! The stored formats. A save is a start plus moves, replayed and so validated on every load.

use serde::{Serialize, Serializer};

use super::fields::{Fields, VERSION, damaged, parse_json};
use super::{FormatError, Played, Record, Standing};
use crate::game::notation::{self, Keyword};
use crate::game::{Game, MAX_PILE, Move, Rules, Setup};
use crate::link::{Query, Terms, position_query};
use crate::solver::Outcome;
use crate::study::Strip;

/// The end of the year 9999, which every date format can still show.
const LATEST_TIME: u64 = 253_402_300_799_999;

/// A value that is stored under a key of its own, as JSON with a `version`.
pub trait Stored: Serialize + Sized {
    /// Reads the fields of the current version.
    fn read(fields: Fields) -> Result<Self, FormatError>;

    fn to_json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    fn from_json(text: &str) -> Result<Self, FormatError> {
        Self::read(Fields(&parse_json(text)?).versioned()?)
    }
}

/// The `version` field, which is always written as the current one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Version;

impl Serialize for Version {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u64(VERSION)
    }
}

/// A game in the notation of links.
#[derive(Serialize)]
struct GameData<'a> {
    piles: &'a str,
    take: &'a str,
    last: &'a str,
    vs: &'a str,
    first: &'a str,
    look: &'a str,
    moves: &'a str,
    #[serde(skip_serializing_if = "are_empty")]
    names: &'a [String],
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    coin: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    no_hints: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    assisted: bool,
}

fn are_empty(names: &[String]) -> bool {
    names.iter().all(String::is_empty)
}

impl Serialize for Played {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { game, terms, names, assisted } = self;
        let start = game.setup().start();
        GameData {
            piles: &notation::write_piles(&start.piles),
            take: &notation::write_takes(&start.rules.takes),
            last: start.rules.ending.word(),
            vs: terms.versus.word(),
            first: game.setup().first().word(),
            look: terms.look.word(),
            moves: &notation::write_moves(game.moves(), start.piles.len()),
            names,
            coin: terms.coin,
            no_hints: !terms.hints,
            assisted: *assisted,
        }
        .serialize(serializer)
    }
}

fn read_game(fields: Fields) -> Result<Played, FormatError> {
    let piles = notation::parse_piles(fields.text("piles")?, 1..=MAX_PILE).map_err(damaged)?;
    let moves = notation::parse_moves(fields.text("moves")?, piles.len()).map_err(damaged)?;
    let takes = notation::parse_takes(fields.text("take")?).map_err(damaged)?;
    let rules = Rules { takes, ending: fields.keyword("last")? };
    let setup = Setup::new(piles, rules, fields.keyword("first")?).map_err(damaged)?;
    Ok(Played {
        terms: Terms {
            versus: fields.keyword("vs")?,
            look: fields.keyword("look")?,
            hints: !fields.flag("no_hints")?,
            coin: fields.flag("coin")?,
        },
        assisted: fields.flag("assisted")?,
        names: fields.names()?,
        game: Game::replay(setup, moves).map_err(damaged)?,
    })
}

impl Serialize for Record {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct RecordData<'a> {
            version: Version,
            id: &'a str,
            finished: u64,
            game: &'a Played,
        }
        RecordData { version: Version, id: &self.id, finished: self.finished, game: &self.played }.serialize(serializer)
    }
}

impl Stored for Record {
    fn read(fields: Fields) -> Result<Self, FormatError> {
        Self::checked(fields.text("id")?, fields.number("finished")?, read_game(fields.part("game"))?)
    }
}

impl Record {
    pub(super) fn checked(id: &str, finished: u64, played: Played) -> Result<Self, FormatError> {
        if !(1..=40).contains(&id.len()) || !id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-') {
            Err(damaged("Its id is not 1 to 40 letters, digits and dashes."))
        } else if finished > LATEST_TIME {
            Err(damaged("Its time is not a date."))
        } else if played.winner().is_none() {
            Err(damaged("It is not a finished game between two sides."))
        } else {
            Ok(Self { id: id.to_owned(), finished, played })
        }
    }
}

/// A game at the table, with what is needed to resume it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredTable {
    pub played: Played,
    pub standing: Standing,
    /// Undone moves, the next to redo first.
    pub redo: Vec<Move>,
    /// How many moves are on show, if the game is in review.
    pub review: Option<u64>,
}

impl Serialize for StoredTable {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct TableData<'a> {
            game: &'a Played,
            standing: &'a str,
            redo: &'a str,
            #[serde(skip_serializing_if = "Option::is_none")]
            review: Option<u64>,
        }
        let redo = &notation::write_moves(&self.redo, self.played.game.setup().start().piles.len());
        TableData { game: &self.played, standing: self.standing.word(), redo, review: self.review }
            .serialize(serializer)
    }
}

fn read_table(fields: Fields) -> Result<StoredTable, FormatError> {
    let played = read_game(fields.part("game"))?;
    let mut position = played.game.position();
    let redo = notation::parse_moves(fields.text("redo")?, position.piles.len()).map_err(damaged)?;
    redo.iter().try_for_each(|&undone| position.play(undone)).map_err(damaged)?;
    // Without its place in the review the game is still whole.
    let review = fields.number("review").ok();
    Ok(StoredTable { played, standing: fields.keyword("standing")?, redo, review })
}

/// What one tab is playing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Tab {
    pub version: Version,
    pub table: StoredTable,
    /// The game that can be brought back.
    pub shelf: Option<StoredTable>,
}

impl Tab {
    pub fn new(table: StoredTable, shelf: Option<StoredTable>) -> Self {
        Self { version: Version, table, shelf }
    }
}

impl Stored for Tab {
    fn read(fields: Fields) -> Result<Self, FormatError> {
        let shelf = fields.part("shelf").if_present().map(read_table).transpose()?;
        Ok(Self::new(read_table(fields.part("table"))?, shelf))
    }
}

/// The tabs with a game under way, latest first, for a new tab to copy.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Unfinished {
    version: Version,
    pub tabs: Vec<Tab>,
}

impl Stored for Unfinished {
    fn read(fields: Fields) -> Result<Self, FormatError> {
        let mut unfinished = Self::default();
        for tab in fields.list("tabs")? {
            unfinished.tabs.push(Tab::read(Fields(tab).versioned()?)?);
        }
        Ok(unfinished)
    }
}

/// The challenge that a tab is playing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct StoredLesson {
    pub version: Version,
    pub challenge: String,
    pub streak: u64,
    pub table: StoredTable,
}

impl Stored for StoredLesson {
    fn read(fields: Fields) -> Result<Self, FormatError> {
        let (challenge, streak) = (fields.text("challenge")?.to_owned(), fields.number("streak")?);
        Ok(Self { version: Version, challenge, streak, table: read_table(fields.part("table"))? })
    }
}

impl Serialize for Strip {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct StripData<'a> {
            version: Version,
            rules: &'a str,
            marks: &'a str,
        }
        let letter = |mark: &Option<Outcome>| match mark {
            Some(Outcome::Win) => 'W',
            Some(Outcome::Loss) => 'L',
            None => '-',
        };
        let marks: &String = &self.marks[1..].iter().map(letter).collect();
        StripData { version: Version, rules: &position_query(&self.position()), marks }.serialize(serializer)
    }
}

impl Stored for Strip {
    fn read(fields: Fields) -> Result<Self, FormatError> {
        let start = Query::parse(fields.text("rules")?).and_then(|query| query.position()).map_err(damaged)?;
        let mut strip = Self::new(start.largest_pile(), start.rules);
        for (mark, letter) in strip.marks[1..].iter_mut().zip(fields.text("marks")?.bytes()) {
            *mark = match letter {
                b'W' => Some(Outcome::Win),
                b'L' => Some(Outcome::Loss),
                _ => None,
            };
        }
        Ok(strip)
    }
}
