//! Results, scores, the report of an import, and the spreadsheet of games.

use super::{away, errors, names, paragraph, t};
use crate::game::Side;
use crate::game::notation::{Keyword, joined, write_moves};
use crate::model::{Name, Opponent, Scoresheet};
use crate::records::{Pairing, Record, Score};
use crate::storage::as_text;
use crate::ui::games::wording;
use crate::ui::state::{ImportReport, Part};

/// "Won against Hard", "Red beat Blue (assisted)".
pub fn result(sheet: &Scoresheet) -> String {
    let name = |side| names::player(&sheet.name(side));
    let result = match (sheet.options.opponent, sheet.winner().unwrap_or(Side::One)) {
        (Opponent::Away, _) => away::result(sheet),
        (Opponent::Friend | Opponent::Solo | Opponent::Machine, winner) => {
            t!("result-beat", winner = name(winner), loser = name(winner.other()))
        }
        (Opponent::Computer(level), Side::One) => t!("result-won", level = names::level(level)),
        (Opponent::Computer(level), Side::Two) => t!("result-lost", level = names::level(level)),
    };
    if sheet.assisted { t!("result-assisted", result = result) } else { result }
}

/// "Red 3 : 2 Blue".
pub fn head_to_head(Score { pairing, wins, .. }: &Score) -> Option<String> {
    let Pairing::Friends(friends) = pairing else { return None };
    let [one, two] = friends.each_ref().map(names::player);
    Some(t!("head-to-head", one = one, two = two, one_wins = wins[0], two_wins = wins[1]))
}

pub fn import_report(report: &ImportReport) -> String {
    let counts = [
        t!("imported-games", count = report.count(Part::Record, |added| added.news)),
        t!("imported-known", count = report.count(Part::Record, |added| added.known)),
        t!("imported-unreadable", count = report.unreadable),
    ];
    let news = |part| Some(report.count(part, |added| added.news)).filter(|&count| count > 0);
    let details = [
        report.first_skipped.as_ref().map(|(part, number, why)| skipped(*part, *number, errors::format(why))),
        news(Part::Progress).or(news(Part::Lesson)).map(|_| t!("imported-progress")),
        news(Part::Strip).map(|count| t!("imported-strips", count = count)),
        news(Part::Daily).map(|count| t!("imported-days", count = count)),
        news(Part::Away).map(|count| t!("imported-away", count = count)),
        news(Part::Machine).map(|count| t!("imported-machines", count = count)),
        news(Part::Homework).map(|_| t!("imported-homework")),
        news(Part::HandIn).map(|count| t!("imported-hand-ins", count = count)),
        news(Part::Game).map(|count| t!("imported-unfinished", count = count)),
        news(Part::Settings).map(|_| t!("imported-settings")),
    ];
    paragraph(counts.into_iter().chain(details.into_iter().flatten()))
}

/// What is not saved of a file, if anything.
pub fn import_failure(report: &ImportReport, is_blocked: bool) -> Option<String> {
    let games = report.count(Part::Record, |added| added.refused);
    let others = report.added.iter().map(|(_, added)| added.refused).sum::<usize>() - games;
    let sentences = [
        Some(if is_blocked { t!("imported-storage-blocked") } else { t!("imported-storage-full") }),
        (games > 0).then(|| t!("imported-refused", count = games)),
        (others > 0).then(|| t!("imported-others-unsaved", count = others)),
        Some(t!("imported-keep-the-file")),
    ];
    (is_blocked || games + others > 0).then(|| paragraph(sentences.into_iter().flatten()))
}

fn skipped(part: Part, number: usize, reason: String) -> String {
    match part {
        Part::Record => t!("skipped-game", number = number, reason = reason),
        Part::Progress => t!("skipped-progress", reason = reason),
        Part::Lesson => t!("skipped-lesson", reason = reason),
        Part::Strip => t!("skipped-strip", reason = reason),
        Part::Daily => t!("skipped-daily", reason = reason),
        Part::Away => t!("skipped-away", reason = reason),
        Part::Machine => t!("skipped-machine", reason = reason),
        Part::Homework | Part::HandIn => t!("skipped-homework", reason = reason),
        Part::Settings => t!("skipped-settings", reason = reason),
        Part::Game => t!("skipped-unfinished", reason = reason),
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
    ]
}
