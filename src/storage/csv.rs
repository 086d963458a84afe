//! Rows of text as a file for spreadsheets.

pub fn write_csv(rows: impl IntoIterator<Item = Vec<String>>) -> String {
    // Without the byte order mark, Excel garbles accented names.
    let mut csv = String::from('\u{feff}');
    for row in rows {
        csv += &row.iter().map(|text| cell(text)).collect::<Vec<_>>().join(",");
        csv += "\r\n";
    }
    csv
}

fn cell(text: &str) -> String {
    // A leading apostrophe keeps a spreadsheet from running a name as a formula.
    let guard = if text.starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    format!("\"{guard}{}\"", text.replace('"', "\"\""))
}
