//! Results, scores, the report of an import, and the spreadsheet of games.

use super::{errors, names, paragraph, rules, t};
use crate::game::Side;
use crate::game::notation::{Keyword, joined, write_moves};
use crate::model::{Scoresheet, Seat};
use crate::records::{Pairing, Record, Score};
use crate::storage::Part;
use crate::ui::state::ImportReport;

/// "Won against Hard", "Red beat Blue (assisted)".
pub fn result(sheet: &Scoresheet) -> String {
    let name = |side| names::player(&sheet.name(side));
    let result = match (sheet.seat(Side::Two), sheet.winner().unwrap_or(Side::One)) {
        (Seat::Person, winner) => t!("result-beat", winner = name(winner), loser = name(winner.other())),
        (Seat::Computer(level), Side::One) => t!("result-won", level = names::level(level)),
        (Seat::Computer(level), Side::Two) => t!("result-lost", level = names::level(level)),
    };
    if sheet.assisted { t!("result-assisted", result = result) } else { result }
}

/// "Red 3 : 2 Blue", with assisted wins apart.
pub fn head_to_head(Score { pairing, wins, assisted }: &Score) -> Option<String> {
    let Pairing::Friends(friends) = pairing else { return None };
    let [one, two] = friends.each_ref().map(names::player);
    Some(match assisted {
        [0, 0] => t!("head-to-head", one = one, two = two, one_wins = wins[0], two_wins = wins[1]),
        _ => t!(
            "head-to-head-assisted",
            one = one,
            two = two,
            one_wins = wins[0],
            two_wins = wins[1],
            one_assisted = assisted[0],
            two_assisted = assisted[1]
        ),
    })
}

pub fn import_report(report: &ImportReport) -> String {
    let counts = [
        t!("imported-games", count = report.added),
        t!("imported-known", count = report.known),
        t!("imported-unreadable", count = report.unreadable),
    ];
    let cause = report.first_skipped.as_ref().map(|(part, why)| skipped(*part, errors::format(why)));
    let progress = (report.challenges > 0).then(|| t!("imported-progress", count = report.challenges));
    paragraph(counts.into_iter().chain(cause).chain(progress))
}

fn skipped(part: Part, reason: String) -> String {
    match part {
        Part::Game(number) => t!("skipped-game", number = number, reason = reason),
        Part::Progress => t!("skipped-progress", reason = reason),
        Part::Settings => t!("skipped-settings", reason = reason),
        Part::UnfinishedGame => t!("skipped-unfinished", reason = reason),
    }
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
        t!("csv-assisted"),
        t!("csv-moves"),
    ]
}

/// Amounts are in words and lists use spaces: a spreadsheet reads `1-3` as a date and `3,2` as a number.
pub fn spreadsheet_row(record: &Record, finished: String) -> Vec<String> {
    let (sheet, start) = (&record.sheet, record.start());
    let name = |side| names::player(&sheet.name(side));
    vec![
        finished,
        names::game(start),
        joined(&start.piles, " "),
        rules::amounts(&start.rules.takes),
        start.rules.ending.word().to_owned(),
        names::opponent(sheet.options.opponent),
        name(Side::One),
        name(Side::Two),
        name(sheet.game.setup().first()),
        sheet.winner().map(name).unwrap_or_default(),
        if sheet.assisted { t!("yes") } else { t!("no") },
        write_moves(sheet.game.moves(), start.piles.len()).replace(',', " "),
    ]
}
