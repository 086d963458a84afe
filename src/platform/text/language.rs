use crate::engine::game::notation::grouped;
use crate::engine::game::typing::Numerals;
use crate::engine::game::typing::Numerals::{DecimalComma, DecimalPoint};

/// One line for each folder in `locales/`. English is first, and is built in.
#[rustfmt::skip]
pub static LANGUAGES: &[Language] = &[
    Language { code: "en", name: "English", plurals: Plurals::One, numerals: DecimalPoint, thousands: ",", grouped_from: 1_000 },
    Language { code: "es", name: "Español", plurals: Plurals::One, numerals: DecimalComma, thousands: "\u{a0}", grouped_from: 10_000 },
    Language { code: "fr", name: "Français", plurals: Plurals::ZeroAndOne, numerals: DecimalComma, thousands: "\u{202f}", grouped_from: 1_000 },
    Language { code: "de", name: "Deutsch", plurals: Plurals::One, numerals: DecimalComma, thousands: ".", grouped_from: 1_000 },
];

/// What must be known of a language before its catalogue is fetched.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Language {
    pub code: &'static str,
    pub name: &'static str,
    pub plurals: Plurals,
    pub numerals: Numerals,
    thousands: &'static str,
    grouped_from: u64,
}

/// The counts that take the singular.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Plurals {
    One,
    ZeroAndOne,
}

impl Plurals {
    /// By its name in the Unicode CLDR.
    pub fn category(self, count: u64) -> &'static str {
        match (self, count) {
            (Self::One, 1) | (Self::ZeroAndOne, 0 | 1) => "one",
            _ => "other",
        }
    }
}

impl Language {
    pub fn english() -> &'static Self {
        &LANGUAGES[0]
    }

    /// `es`, `ES`, `es-MX` and `es_MX` are all Spanish.
    pub fn find(tag: &str) -> Option<&'static Self> {
        let code = tag.trim().split(['-', '_']).next()?;
        LANGUAGES.iter().find(|language| language.code.eq_ignore_ascii_case(code))
    }

    pub fn write_number(&self, number: u64) -> String {
        if number < self.grouped_from { number.to_string() } else { grouped(number).replace(',', self.thousands) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::game::notation::{NotationError, parse_count, parse_piles};

    #[test]
    fn a_number_is_read_back_as_it_is_written() {
        for language in LANGUAGES {
            for number in [7, 1_000, 1_500, 12_345, 100_200_300, 10_u64.pow(18)] {
                let typed = language.write_number(number);
                let read = language.numerals.read(&typed, false).and_then(|text| parse_count(&text, 0..=u64::MAX));
                assert_eq!(read, Ok(number), "{typed}");
            }
        }
    }

    #[test]
    fn with_a_decimal_comma_a_list_is_read_rightly_or_refused() {
        let read = |typed| DecimalComma.read(typed, true).and_then(|text| parse_piles(&text, 0..=u64::MAX));
        for (typed, piles) in [
            ("1.500", &[1_500][..]),
            ("1.000, 2.500; 3", &[1_000, 2_500, 3]),
            ("1\u{202f}500 7", &[1_500, 7]),
            ("1 000", &[1_000]),
            ("3,5,7", &[3, 5, 7]),
            ("1, 500", &[1, 500]),
            ("3 5 7", &[3, 5, 7]),
        ] {
            assert_eq!(read(typed).as_deref(), Ok(piles), "{typed}");
        }
        for typed in ["1,000", "1,500", "1 500", "3; 12 500", "2,500,7", "1.000,5"] {
            assert_eq!(read(typed), Err(NotationError::Ambiguous(typed.into())));
        }
        assert!(matches!(read("2.5"), Err(NotationError::NotWhole(..))));
        assert_eq!(DecimalComma.read("12 500", false).as_deref(), Ok("12 500"));
    }
}
