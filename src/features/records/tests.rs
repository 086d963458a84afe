use super::text;
use crate::testing::app::{games, opened, play};
use crate::testing::{Tab, record};

#[test]
fn a_spreadsheet_row_has_nothing_that_reads_as_a_date() {
    let row = text::spreadsheet_row(&record(1, "piles=3,4&vs=easy&moves=a3,b3,b1"), "now".into());
    assert_eq!(row[2..], ["3 4", "1 to 3", "wins", "Easy", "You", "Sasquatch", "You", "You", "no", "a3 b3 b1", ""]);
    assert_eq!(row.len(), text::spreadsheet_header().len());
}

#[test]
fn a_spreadsheet_row_says_which_game_of_a_match_it_was() {
    let state = opened(&Tab::default(), "piles=1&vs=friend&match=2");
    for _ in 0..3 {
        play(state, &[1]);
        state.next_game();
    }
    let mut cells: Vec<_> =
        games(state).iter().map(|record| text::spreadsheet_row(record, String::new()).pop().unwrap()).collect();
    cells.sort();
    assert_eq!(cells, ["Game 1 of a match", "Game 2 of a match", "Game 3 of a match, which ended 2 to 1"]);
}
