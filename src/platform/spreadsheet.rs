//! Rows of text as a file for spreadsheets.

use csv::{QuoteStyle, Terminator, WriterBuilder};

const FORMULA_STARTS: [char; 4] = ['=', '+', '-', '@'];
/// No library knows what a spreadsheet takes for a date. This is how the months begin, and the words for true and false, in English, French, German and Spanish.
const MONTHS: &str =
    "jan jän feb fév mar mär apr avr abr may mai jun jui jul aug aoû ago sep oct okt nov dec déc dez dic ene";
const TRUTHS: [&str; 8] = ["true", "false", "vrai", "faux", "wahr", "falsch", "verdadero", "falso"];

/// `separator` is `,` or `;`: the one that the player's spreadsheet expects.
pub fn write_csv(rows: impl IntoIterator<Item = Vec<String>>, separator: u8) -> String {
    const INFALLIBLE: &str = "rows of any length can be written to memory";
    // Without the byte order mark, Excel garbles accented names.
    let file = "\u{feff}".as_bytes().to_vec();
    let mut writer = WriterBuilder::new()
        .delimiter(separator)
        .quote_style(QuoteStyle::Always)
        .terminator(Terminator::CRLF)
        .flexible(true)
        .from_writer(file);
    let other_separator = if separator == b',' { ';' } else { ',' };
    for row in rows {
        writer.write_record(row.iter().map(|cell| without_formulas_after(other_separator, cell))).expect(INFALLIBLE);
    }
    writer.flush().expect(INFALLIBLE);
    String::from_utf8_lossy(writer.get_ref()).into_owned()
}

/// A spreadsheet that expects the other separator splits the cell there, and would run what follows.
fn without_formulas_after(separator: char, cell: &str) -> String {
    let is_formula = |part: &str| part.trim_start_matches([' ', '"']).starts_with(FORMULA_STARTS);
    let guard = |(index, part)| if index > 0 && is_formula(part) { format!("'{part}") } else { part.to_owned() };
    cell.split(separator).enumerate().map(guard).collect::<Vec<_>>().join(&separator.to_string())
}

/// What a player typed, with an apostrophe in front if a spreadsheet would take it for a formula, a number or a date.
pub fn as_text(typed: &str) -> String {
    let lower = typed.to_lowercase();
    let has_digit = lower.contains(char::is_numeric);
    let is_wordy = lower.starts_with(char::is_alphabetic) && !MONTHS.split(' ').any(|month| lower.starts_with(month));
    let is_misread = lower.starts_with(FORMULA_STARTS) || (has_digit && !is_wordy) || TRUTHS.contains(&lower.as_str());
    if is_misread { format!("'{typed}") } else { typed.to_owned() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn typed_text_stays_text_in_a_spreadsheet() {
        for plain in ["Zoë", "R2D2", "Mary", "a;b", "(Sam)", "שרה"] {
            assert_eq!(as_text(plain), plain);
        }
        for misread in ["=1+1", "@a", "1-3", "007", "5%", "$5", "May 5", "Dez 3", "TRUE"] {
            assert_eq!(as_text(misread), format!("'{misread}"));
        }
        let csv = |separator| write_csv([["a \"b\"", "a;=3+3;b"].map(String::from).to_vec()], separator);
        assert_eq!(csv(b';'), "\u{feff}\"a \"\"b\"\"\";\"a;=3+3;b\"\r\n");
        assert_eq!(csv(b','), "\u{feff}\"a \"\"b\"\"\",\"a;'=3+3;b\"\r\n");
    }
}
