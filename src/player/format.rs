//! The stored formats of games. A game is saved as its start and its moves, and is replayed, and so validated, on every load.

use serde::{Deserialize, Serialize};

use crate::engine::game::notation::{Keyword, parse_moves, parse_takes, write_moves};
use crate::engine::game::{Game, MAX_PILE, Rules, Setup, Side, notation};
use crate::engine::{MAX_WINS, Match, MatchRules, Mode, Opponent, Options, Scoresheet, Table, TableAction, parse_name};
use crate::platform::store::{FormatError, bad_game, is_default, keyword};
use crate::route::{LinkError, Query};

/// Reads a field that holds a link's query.
pub fn read_query<T>(field: &str, query: &str, read: fn(&Query) -> Result<T, LinkError>) -> Result<T, FormatError> {
    Query::parse(query).and_then(|query| read(&query)).map_err(|_| FormatError::BadField(field.to_owned()))
}

pub fn checked_names([one, two]: &[String; 2]) -> Result<[String; 2], FormatError> {
    Ok([parse_name(one).map_err(FormatError::BadName)?, parse_name(two).map_err(FormatError::BadName)?])
}

/// A scoresheet in the notation of links.
#[derive(Serialize, Deserialize)]
pub struct GameFormat {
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
    #[serde(default, skip_serializing_if = "is_default")]
    set_up: usize,
    #[serde(default, skip_serializing_if = "is_default")]
    first_to: Option<u64>,
    #[serde(default, skip_serializing_if = "is_default")]
    vary: bool,
    /// Against someone away: this browser plays side two.
    #[serde(default, skip_serializing_if = "is_default")]
    as_two: bool,
}

impl From<&Scoresheet> for GameFormat {
    fn from(Scoresheet { game, options, names, assisted, set_up }: &Scoresheet) -> Self {
        let start = game.start();
        Self {
            piles: notation::write_piles(&start.piles),
            take: notation::write_takes(&start.rules.takes),
            last: start.rules.ending.word().to_owned(),
            vs: options.opponent.word().to_owned(),
            first: game.setup().first().word().to_owned(),
            look: options.look.word().to_owned(),
            moves: write_moves(game.moves(), game.pile_count()),
            names: names.clone(),
            coin: options.coin,
            no_hints: !options.hints,
            assisted: *assisted,
            set_up: *set_up,
            first_to: options.match_rules.map(|rules| rules.first_to),
            vary: options.match_rules.is_some_and(|rules| rules.varies),
            as_two: options.own_side == Side::Two,
        }
    }
}

impl TryFrom<GameFormat> for Scoresheet {
    type Error = FormatError;

    fn try_from(saved: GameFormat) -> Result<Self, FormatError> {
        let piles = notation::parse_piles(&saved.piles, 1..=MAX_PILE).map_err(bad_game)?;
        let moves = parse_moves(&saved.moves, piles.len()).map_err(bad_game)?;
        let rules = Rules { takes: parse_takes(&saved.take).map_err(bad_game)?, ending: keyword("last", &saved.last)? };
        let setup = Setup::new(piles, rules, keyword("first", &saved.first)?).map_err(bad_game)?;
        let opponent = keyword("vs", &saved.vs)?;
        if saved
            .first_to
            .is_some_and(|wins| !(1..=MAX_WINS).contains(&wins) || matches!(opponent, Opponent::Solo | Opponent::Away))
        {
            return Err(FormatError::BadField("first_to".to_owned()));
        }
        Ok(Self {
            options: Options {
                opponent,
                match_rules: saved.first_to.map(|first_to| MatchRules { first_to, varies: saved.vary }),
                own_side: if saved.as_two && opponent == Opponent::Away { Side::Two } else { Side::One },
                look: keyword("look", &saved.look)?,
                hints: !saved.no_hints,
                coin: saved.coin,
                is_anothers: false,
            },
            names: checked_names(&saved.names)?,
            assisted: saved.assisted,
            set_up: saved.set_up.min(moves.len()),
            game: Game::replay(setup, moves).map_err(bad_game)?,
        })
    }
}

#[derive(Serialize, Deserialize)]
pub struct ScoreFormat {
    pub wins: [u8; 2],
    #[serde(default, skip_serializing_if = "is_default")]
    pub assisted: bool,
}

impl ScoreFormat {
    pub fn new(wins: [u64; 2], assisted: bool) -> Self {
        Self { wins: wins.map(|wins| wins as u8), assisted }
    }
}

#[derive(Serialize, Deserialize)]
pub struct TableFormat {
    /// In hexadecimal, since JSON's numbers stop short of 64 bits.
    id: Option<String>,
    game: GameFormat,
    standing: String,
    /// Undone moves, the next to redo first.
    redo: String,
    /// How many moves are on show, if the game is in review.
    #[serde(default, skip_serializing_if = "is_default")]
    review: Option<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none", rename = "match")]
    in_match: Option<MatchFormat>,
}

#[derive(Serialize, Deserialize)]
struct MatchFormat {
    /// The piles of its first game, and who started that.
    piles: Vec<u64>,
    first: String,
    score: ScoreFormat,
}

impl From<&Table> for TableFormat {
    fn from(table: &Table) -> Self {
        Self {
            id: Some(format!("{:x}", table.id)),
            game: (&table.sheet).into(),
            standing: table.standing.word().to_owned(),
            redo: write_moves(&table.redo_moves(), table.game().pile_count()),
            review: match table.mode {
                Mode::Review(count) => Some(count),
                // A retry comes back as the review of its mistake.
                Mode::Retry(retry) => Some(retry.index + 1),
                Mode::Live | Mode::ChoosingStarter => None,
            },
            in_match: table.in_match.as_ref().map(|state| MatchFormat {
                piles: state.opening.start().piles.clone(),
                first: state.opening.first().word().to_owned(),
                score: ScoreFormat::new(state.wins, state.assisted),
            }),
        }
    }
}

impl TryFrom<TableFormat> for Table {
    type Error = FormatError;

    fn try_from(saved: TableFormat) -> Result<Self, FormatError> {
        let table = Self::new(saved.game.try_into()?, keyword("standing", &saved.standing)?);
        let redo = parse_moves(&saved.redo, table.game().pile_count()).map_err(bad_game)?;
        let mut table = table.with_redo_moves(redo).map_err(bad_game)?;
        table.id = saved.id.map_or(Ok(0), |id| u64::from_str_radix(&id, 16)).map_err(|_| FormatError::BadId)?;
        if let (Some(saved), Some(rules)) = (saved.in_match, table.sheet.options.match_rules) {
            let (start, first) = (table.game().start(), keyword("first", &saved.first)?);
            let opening = Setup::new(saved.piles, start.rules.clone(), first).map_err(bad_game)?;
            table.in_match =
                Some(Match { rules, opening, wins: saved.score.wins.map(u64::from), assisted: saved.score.assisted });
        }
        if let Some(count) = saved.review {
            table.apply(TableAction::Show(count));
        }
        Ok(table)
    }
}
