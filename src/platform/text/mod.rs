//! From values to whole sentences, by way of the catalogue in `locales/`.

mod catalogue;
mod language;
mod placeholders;

use std::fmt;
use std::sync::Arc;

pub use catalogue::{LINKED_ENGLISH, REST_OF_ENGLISH, add_english, current_language, english, message, use_language};
use chrono::Datelike;
pub use language::{LANGUAGES, Language};
#[cfg(test)]
pub use placeholders::Placeholder;
use placeholders::{Placeholders, fill_in};

use super::Date;
use crate::engine::game::Source;
use crate::engine::game::notation::pile_letter;

/// A message of the catalogue: `t!("gems-left", count = 3)`. A test checks the key and the placeholders.
macro_rules! t {
    ($key:literal $(, $placeholder:ident = $value:expr)* $(,)?) => {
        $crate::platform::text::message($key, &[$((stringify!($placeholder), &$value)),*])
    };
}
pub(crate) use t;

/// A sentence that is worded only when it is shown, and so in the language of that moment.
#[derive(Clone)]
pub struct Words(Arc<dyn Fn() -> String + Send + Sync>);

impl Words {
    pub fn new(say: impl Fn() -> String + Send + Sync + 'static) -> Self {
        Self(Arc::new(say))
    }

    pub fn say(&self) -> String {
        (self.0)()
    }
}

impl PartialEq for Words {
    fn eq(&self, other: &Self) -> bool {
        self.say() == other.say()
    }
}

impl fmt::Debug for Words {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.say().fmt(f)
    }
}

/// The number of a move or a line is a label, and so has no separator for thousands.
pub fn move_number(number: usize) -> String {
    number.to_string()
}

pub fn number(number: u64) -> String {
    current_language().write_number(number)
}

pub fn date(date: Date) -> String {
    let (year, month, day) =
        (format!("{:04}", date.year()), format!("{:02}", date.month()), format!("{:02}", date.day()));
    t!("date", year = year, month = month, day = day)
}

/// A day, and a time such as `14:05`.
pub fn date_and_time((day, time): (Date, String)) -> String {
    t!("date-and-time", date = date(day), time = time)
}

/// A pile's letter.
pub fn letter(pile: usize) -> String {
    pile_letter(pile).to_string()
}

/// The placeholders `$from` and `$pile`, which say what a move takes from.
pub fn source(from: Source, pile_count: usize) -> (&'static str, String) {
    match from {
        Source::Pile(pile) => (if pile_count == 1 { "only" } else { "one" }, letter(pile)),
        Source::Both => ("both", String::new()),
    }
}

/// "3", or "3 to 5".
pub fn run((low, high): (u64, u64)) -> String {
    if low == high { number(low) } else { t!("amounts-range", low = low, high = high) }
}

/// "3", or "3 and 5".
pub fn sizes(sizes: &[u64]) -> String {
    all_of(sizes.iter().copied().map(number))
}

/// "3, 5, 7". Among commas, 1,000 would read as two sizes, so four digits stay together.
pub fn row_of(sizes: &[u64]) -> String {
    let write = |&size: &u64| if size < 10_000 && sizes.len() > 1 { size.to_string() } else { number(size) };
    list(sizes.iter().map(write), |others, last| t!("list-of-sizes", others = others, last = last))
}

/// Wraps a player's text in marks that keep its direction to itself, if it has anything that runs right to left.
pub fn isolated(typed: &str) -> String {
    let is_right_to_left = |character| matches!(character, '\u{590}'..='\u{8ff}' | '\u{200f}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}' | '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}');
    let is_direction_control = |character| matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let text = typed.replace(is_direction_control, "");
    if text.contains(is_right_to_left) { format!("\u{2068}{text}\u{2069}") } else { text }
}

/// Whole sentences, one after another.
pub fn paragraph(sentences: impl IntoIterator<Item = String>) -> String {
    sentences.into_iter().collect::<Vec<_>>().join(" ")
}

/// "a, b and c".
pub fn all_of(items: impl IntoIterator<Item = String>) -> String {
    list(items, |others, last| t!("list-and", others = others, last = last))
}

/// "a, b or c".
pub fn one_of(items: impl IntoIterator<Item = String>) -> String {
    list(items, |others, last| t!("list-or", others = others, last = last))
}

fn list(items: impl IntoIterator<Item = String>, join_last: fn(String, String) -> String) -> String {
    let mut items: Vec<_> = items.into_iter().collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { join_last(items.join(", "), last) }
}
