//! Numbers as people type and paste them, reduced to the plain form that `notation` reads.

use super::notation::NotationError;

/// The zero of each script whose digits are in everyday use. Its 1 to 9 follow it.
const ZEROS: [char; 22] =
    ['0', '٠', '۰', '߀', '०', '০', '੦', '૦', '୦', '௦', '౦', '೦', '൦', '෦', '๐', '໐', '༠', '၀', '႐', '០', '᠐', '０'];

/// The value of a digit of any script.
pub fn digit(character: char) -> Option<u32> {
    ZEROS.iter().find_map(|&zero| u32::from(character).checked_sub(zero.into()).filter(|&value| value < 10))
}

/// Zero-width characters and marks of direction, which copied text carries unseen.
pub fn is_invisible(character: char) -> bool {
    matches!(character, '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

/// Lower case, with ASCII digits, spaces and separators.
pub fn plain(text: &str) -> String {
    let to_ascii = |character: char| match character {
        '،' | '٬' | '，' | '、' => ',',
        '؛' | '；' => ';',
        '−' | '–' | '—' | '－' => '-',
        _ if character.is_whitespace() => ' ',
        _ => digit(character).and_then(|value| char::from_digit(value, 10)).unwrap_or(character.to_ascii_lowercase()),
    };
    text.chars().filter(|&character| !is_invisible(character)).map(to_ascii).collect::<String>().trim().to_owned()
}

/// The digits of a plain number in groups of three, such as `1,024` or `1 000 000`.
pub fn ungrouped(text: &str) -> Option<String> {
    let is_digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
    let groups: Vec<_> = text.split([',', ' ']).collect();
    let (first, rest) = groups.split_first()?;
    let is_grouped = (1..=3).contains(&first.len()) && rest.iter().all(|group| group.len() == 3);
    (is_grouped && groups.iter().copied().all(is_digits)).then(|| groups.concat())
}

/// The items of a plain list. Nobody means an item of `024`, so such a group continues the number before it.
pub fn items(text: &str) -> Vec<String> {
    let mut items: Vec<String> = Vec::new();
    for word in text.split([',', ';', ' ']).filter(|word| !matches!(*word, "" | "and" | "or")) {
        let digits = word.bytes().take_while(u8::is_ascii_digit).count();
        let continues = word.starts_with("000") || (digits == 3 && word.starts_with('0'));
        match items.last_mut() {
            Some(number) if continues => *number += word,
            _ => items.push(word.to_owned()),
        }
    }
    items
}

/// A plain list, in which each stretch that could be one grouped number is made one if `is_one` says so.
pub fn with_groups_joined(text: &str, is_one: impl Fn(&str) -> bool) -> String {
    // Where there are commas, a space can only stand between two numbers.
    let text = text.replace(", ", ";");
    let stretches = text.split(if text.contains(',') { &[';', ' '][..] } else { &[';'] }).map(str::trim);
    let join = |stretch: &str| ungrouped(stretch).filter(|_| is_one(stretch)).unwrap_or_else(|| stretch.to_owned());
    stretches.map(join).collect::<Vec<_>>().join(";")
}

/// How numbers are typed in a language. Links and saves always use the first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Numerals {
    /// `1,000.5`
    #[default]
    DecimalPoint,
    /// `1.000,5` or `1 000,5`
    DecimalComma,
}

impl Numerals {
    /// Typed text as `notation` reads it. With a decimal comma, `1,500` may be one and a half, or two numbers, or
    /// fifteen hundred. In a list, `1 500` may be one number or two. Those are refused.
    pub fn read(self, typed: &str, is_list: bool) -> Result<String, NotationError> {
        if self == Self::DecimalPoint {
            return Ok(typed.to_owned());
        }
        // A no-break space is put between groups, and never between numbers.
        let text = plain(&typed.trim().replace(['\u{a0}', '\u{202f}'], "."));
        let mut read = String::new();
        let mut digits_before = 0;
        for (place, symbol) in text.char_indices() {
            let digits_after = text[place + symbol.len_utf8()..].bytes().take_while(u8::is_ascii_digit).take(4).count();
            let could_group = (1..=3).contains(&digits_before) && digits_after == 3;
            let follows_groups = digits_before == 3 && text[..place - 3].ends_with('.') && digits_after > 0;
            match symbol {
                '.' if could_group => {}
                ',' if could_group || follows_groups => return Err(NotationError::Ambiguous(typed.to_owned())),
                ' ' if could_group && is_list && !text[place + 1..].starts_with('0') => {
                    return Err(NotationError::Ambiguous(typed.to_owned()));
                }
                _ => read.push(symbol),
            }
            digits_before = if symbol.is_ascii_digit() { digits_before + 1 } else { 0 };
        }
        Ok(read)
    }
}
