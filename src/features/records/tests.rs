use super::text;
use crate::testing::record;

#[test]
fn a_spreadsheet_row_has_nothing_that_reads_as_a_date() {
    let row = text::spreadsheet_row(&record(1, "piles=3,4&vs=easy&moves=a3,b3,b1"), "now".into());
    assert_eq!(row[2..], ["3 4", "1 to 3", "wins", "Easy", "You", "Sasquatch", "You", "You", "no", "a3 b3 b1"]);
    assert_eq!(row.len(), text::spreadsheet_header().len());
}
