//! The games as a spreadsheet.

use super::Archive;
use crate::game::notation::{Keyword, joined, write_moves};
use crate::game::{Side, title};

const HEADER: &str = "finished,game,piles,take,last,opponent,player 1,player 2,first,winner,assisted,moves";

/// Amounts are in words and lists use spaces: a spreadsheet reads `1-3` as a date and `3,2` as a number.
pub fn games_csv(archive: &Archive, write_time: &dyn Fn(u64) -> String) -> String {
    // Without the byte order mark, Excel garbles accented names.
    let mut csv = format!("\u{feff}{HEADER}\r\n");
    for record in archive.games() {
        let (played, setup) = (&record.played, record.played.game.setup());
        let start = setup.start();
        let cells: [&str; 12] = [
            &write_time(record.finished),
            &title(start),
            &joined(&start.piles, " "),
            &start.rules.takes.in_words(),
            start.rules.ending.word(),
            played.terms.versus.name(),
            played.name(Side::One),
            played.name(Side::Two),
            played.name(setup.first()),
            played.winner().map_or("", |winner| played.name(winner)),
            if played.assisted { "yes" } else { "no" },
            &write_moves(played.game.moves(), start.piles.len()).replace(',', " "),
        ];
        csv += &cells.iter().map(|text| cell(text)).collect::<Vec<_>>().join(",");
        csv += "\r\n";
    }
    csv
}

fn cell(text: &str) -> String {
    // A leading apostrophe keeps a spreadsheet from running a name as a formula.
    let guard = if text.starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    format!("\"{guard}{}\"", text.replace('"', "\"\""))
}
