//! Results, and the spreadsheet of games.

use crate::engine::game::Side;
use crate::engine::game::notation::{Keyword, joined, write_moves};
use crate::engine::{Name, Opponent, Scoresheet};
use crate::platform::as_text;
use crate::platform::store::Deleted;
use crate::platform::text::t;
use crate::player::{Bin, Record};
use crate::table::text::names;
use crate::table::wording;

/// "Won against Hard", "Red beat Blue (with help)".
pub fn result(sheet: &Scoresheet) -> String {
    let name = |side| names::player(&sheet.name(side));
    let result = match (sheet.options.opponent, sheet.winner().unwrap_or(Side::One)) {
        (Opponent::Away, _) => result_by_link(sheet),
        (Opponent::Friend | Opponent::Solo | Opponent::Machine, winner) => {
            t!("result-beat", winner = name(winner), loser = name(winner.other()))
        }
        (Opponent::Computer(level), Side::One) => t!("result-won", level = names::level(level)),
        (Opponent::Computer(level), Side::Two) => t!("result-lost", level = names::level(level)),
    };
    if sheet.assisted { t!("result-with-help", result = result) } else { result }
}

pub fn spreadsheet_header() -> Vec<String> {
    vec![
        t!("csv-finished"),
        t!("csv-game"),
        t!("csv-piles"),
        t!("csv-take"),
        t!("csv-last"),
        t!("csv-opponent"),
        t!("csv-player-1"),
        t!("csv-player-2"),
        t!("csv-first"),
        t!("csv-winner"),
        t!("csv-with-help"),
        t!("csv-moves"),
        t!("csv-match"),
    ]
}

/// Amounts are in words and lists use spaces: a spreadsheet reads `1-3` as a date and `3,2` as a number.
pub fn spreadsheet_row(record: &Record, finished: String) -> Vec<String> {
    let (sheet, start) = (&record.sheet, record.start());
    let name = |side| match sheet.name(side) {
        Name::Typed(typed) => as_text(&typed),
        given => names::player(&given),
    };
    vec![
        finished,
        names::game(start),
        joined(&start.piles, " "),
        wording(&start.rules.takes).short_rule(),
        t!("csv-ending", ending = start.rules.ending.word()),
        if sheet.options.opponent == Opponent::Friend {
            t!("csv-two-players")
        } else {
            names::opponent(sheet.options.opponent)
        },
        name(Side::One),
        name(Side::Two),
        name(sheet.game.setup().first()),
        sheet.winner().map(name).unwrap_or_default(),
        if sheet.assisted { t!("yes") } else { t!("no") },
        write_moves(sheet.game.moves(), sheet.game.pile_count()).replace(',', " "),
        place_in_match(record),
    ]
}

/// Empty for a game that stood by itself.
fn place_in_match(record: &Record) -> String {
    match (record.decided, record.number_in_match()) {
        (Some(result), _) => {
            let [one, two] = result.wins;
            t!("csv-match-decided", number = one + two, won = one.max(two), lost = one.min(two))
        }
        (None, Some(number)) => t!("csv-match-game", number = number),
        (None, None) => String::new(),
    }
}

fn result_by_link(sheet: &Scoresheet) -> String {
    let (friend, name) = names::friend(sheet);
    if sheet.winner() == Some(sheet.options.own_side) {
        t!("by-link-won", friend = friend, name = name)
    } else {
        t!("by-link-lost", friend = friend, name = name)
    }
}

const NAMED_IN_QUESTION: usize = 10;

/// What emptying the bin would destroy.
pub fn bin_question(bin: Bin, marks: &[Deleted]) -> String {
    let others = marks.get(NAMED_IN_QUESTION..).filter(|others| !others.is_empty());
    let named = marks.iter().take(NAMED_IN_QUESTION).map(|mark| bin.name(mark));
    let things = named.chain(others.map(|others| t!("bin-others", count = others.len())));
    let list = things.reduce(|others, last| t!("bin-list", others = others, last = last));
    t!("bin-question", things = list.unwrap_or_default())
}
