//! Many records in one text, a line each. A browser reads all of a site's storage before it
//! gives out the first value, so the records must be small for the first board not to wait.
//!
//! A line is a record's JSON, or `LIKE ID FINISHED MOVES` for a game that is otherwise like the one on line `LIKE`.

use super::{Record, checked_record};
use crate::engine::Scoresheet;
use crate::engine::game::Game;
use crate::engine::game::notation::{parse_moves, write_moves};
use crate::platform::store::Kind;

pub fn pack(records: &[Record]) -> String {
    let mut text = String::new();
    let mut written_out: Vec<usize> = Vec::new();
    for (line, record) in records.iter().enumerate() {
        if line > 0 {
            text.push('\n');
        }
        let game = &record.sheet.game;
        if let Some(like) =
            written_out.iter().find(|&&like| record.decided.is_none() && are_alike(&records[like].sheet, &record.sheet))
        {
            let moves = write_moves(game.moves(), game.pile_count());
            text += &format!("{like} {} {} {moves}", record.id, record.finished);
        } else {
            text += &record.to_json();
            written_out.push(line);
        }
    }
    text
}

fn are_alike(a: &Scoresheet, b: &Scoresheet) -> bool {
    a.game.setup() == b.game.setup() && a.options == b.options && a.names == b.names && a.assisted == b.assisted
}

/// One item for each line: `None` where it cannot be read.
pub fn unpack(text: &str) -> Vec<Option<Record>> {
    let mut records = Vec::new();
    for line in text.split('\n') {
        records.push(if line.starts_with('{') { Record::from_json(line) } else { read_short(line, &records) });
    }
    records
}

fn read_short(line: &str, earlier: &[Option<Record>]) -> Option<Record> {
    let mut words = line.splitn(4, ' ');
    let mut sheet = earlier.get(words.next()?.parse::<usize>().ok()?)?.as_ref()?.sheet.clone();
    let (id, finished) = (words.next()?, words.next()?.parse().ok()?);
    let moves = parse_moves(words.next()?, sheet.game.pile_count()).ok()?;
    sheet.game = Game::replay(sheet.game.setup().clone(), moves).ok()?;
    checked_record(Record { id: id.to_owned(), finished, sheet, decided: None }).ok()
}
