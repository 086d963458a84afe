//! Piles, amounts and moves as text. Reading forgives; writing is canonical.

use std::ops::RangeInclusive;

use thiserror::Error;

use super::typing::{items, plain, ungrouped, with_groups_joined};
use super::variants::VariantEnum;
use super::{Ending, Look, MAX_AMOUNT, MAX_PILES, Move, Side, Source, Takes, TakesError};

/// Why some text could not be read. The message quotes the text at fault.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum NotationError {
    /// There is no number where one in this range is needed.
    #[error("This is empty. {}", choose(.0))]
    Empty(RangeInclusive<u64>),
    /// The text is not a whole number.
    #[error("“{}” is not a whole number. {}", excerpt(.0), choose(.1))]
    NotWhole(String, RangeInclusive<u64>),
    /// The number is below the range.
    #[error("{} is too few. {}", excerpt(.0), choose(.1))]
    TooFew(String, RangeInclusive<u64>),
    /// The number is above the range.
    #[error("{} is too many. {}", excerpt(.0), choose(.1))]
    TooMany(String, RangeInclusive<u64>),
    /// There are this many piles, which is more than [`MAX_PILES`].
    #[error("{0} piles are too many. The most is 8.")]
    TooManyPiles(usize),
    /// A range of amounts lacks an end, or runs downwards.
    #[error("“{}” is not a range. Write the smaller number first, as in 1-3.", excerpt(.0))]
    BadRange(String),
    /// The text is not a move.
    #[error("“{}” is not a move. Write 3, or with several piles a3.", excerpt(.0))]
    BadMove(String),
    /// In the language of the page, the text can be read in two ways.
    #[error("“{}” can be read in two ways.", excerpt(.0))]
    Ambiguous(String),
    /// The amounts do not make a rule.
    #[error(transparent)]
    Takes(#[from] TakesError),
}

fn choose(range: &RangeInclusive<u64>) -> String {
    format!("Choose from {} to {}.", grouped(*range.start()), grouped(*range.end()))
}

/// The start of some text, short enough to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(32) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// "1,000".
pub(crate) fn grouped(number: u64) -> String {
    match number {
        0..1_000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1_000), number % 1_000),
    }
}

/// Reads one whole number within `range`, in the digits of any script, and with or without its thousands marked.
pub fn parse_count(text: &str, range: RangeInclusive<u64>) -> Result<u64, NotationError> {
    let (quoted, text) = (|| text.trim().to_owned(), plain(text));
    let unsigned = text.strip_prefix(['-', '+']).unwrap_or(&text);
    let digits = ungrouped(unsigned).unwrap_or_else(|| unsigned.to_owned());
    if text.is_empty() {
        return Err(NotationError::Empty(range));
    }
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(NotationError::NotWhole(quoted(), range));
    }
    match digits.parse() {
        _ if text.starts_with('-') => Err(NotationError::TooFew(quoted(), range)),
        Ok(number) if range.contains(&number) => Ok(number),
        Ok(number) if number < *range.start() => Err(NotationError::TooFew(quoted(), range)),
        _ => Err(NotationError::TooMany(quoted(), range)),
    }
}

/// Reads `3,5,7` or `3 5 7`, each pile within `sizes`. `1,024` is one pile, and `1,500` is two.
pub fn parse_piles(text: &str, sizes: RangeInclusive<u64>) -> Result<Vec<u64>, NotationError> {
    // A group such as `012` shows that its neighbours are groups too. `000` does not: `1,000,500` is two piles.
    let is_telltale = |group: &str| group.len() == 3 && group.starts_with('0') && group != "000";
    let text = with_groups_joined(&plain(text), |stretch| stretch.split([',', ' ']).skip(1).any(is_telltale));
    piles_in(&text, sizes)
}

/// The piles if every comma that could mark thousands does so, where that is not how [`parse_piles`] reads them.
pub(crate) fn other_reading_of_piles(text: &str, sizes: RangeInclusive<u64>) -> Option<Vec<u64>> {
    let other = piles_in(&with_groups_joined(&plain(text), |_| true), sizes.clone()).ok()?;
    (parse_piles(text, sizes).as_ref() != Ok(&other)).then_some(other)
}

fn piles_in(list: &str, sizes: RangeInclusive<u64>) -> Result<Vec<u64>, NotationError> {
    let items = items(list);
    match items.len() {
        0 => Err(NotationError::Empty(sizes)),
        1..=MAX_PILES => items.iter().map(|item| parse_count(item, sizes.clone())).collect(),
        count => Err(NotationError::TooManyPiles(count)),
    }
}

/// Reads the word of a game, such as `wythoff`, or `any`, or amounts such as `1-3`, `4; 1; 3` or `1 to 3, 7`.
pub fn parse_takes(text: &str) -> Result<Takes, NotationError> {
    parse_amounts(text).or_else(|why| {
        VariantEnum::all().into_iter().find(|rule| rule.variant().word() == plain(text)).map(Takes).ok_or(why)
    })
}

pub(crate) fn parse_amounts(text: &str) -> Result<Takes, NotationError> {
    let text = plain(text);
    if matches!(text.as_str(), "any" | "any amount") {
        return Ok(Takes::ANY);
    }
    let amount = |text: &str| parse_count(text, 1..=MAX_AMOUNT);
    // Nearly every stored game has this form, and thousands are read at a time.
    if let Some(Ok(most)) = text.strip_prefix("1-").filter(|most| !most.contains([',', ' '])).map(amount) {
        return Ok(Takes::up_to(most)?);
    }
    let text = text.replace(" to ", "-").split('-').map(str::trim).collect::<Vec<_>>().join("-");
    // Flags rather than a list, so that `1-1000` repeated through a long link stays cheap.
    let mut named = [false; MAX_AMOUNT as usize + 1];
    for item in items(&text) {
        let (low, high) = match item.split_once('-') {
            None | Some(("", _)) => (amount(&item)?, amount(&item)?),
            Some((_, "")) => return Err(NotationError::BadRange(item)),
            Some((low, high)) => (amount(low)?, amount(high)?),
        };
        if low > high {
            return Err(NotationError::BadRange(item));
        }
        named[low as usize..=high as usize].fill(true);
    }
    let amounts: Vec<u64> = (1..=MAX_AMOUNT).filter(|&n| named[n as usize]).collect();
    Ok(Takes::listed(&amounts)?)
}

/// Reads `3,2,3`, or `a2,c1`, or `ab3` for a move from both piles. With several piles each move needs its letter.
pub fn parse_moves(text: &str, pile_count: usize) -> Result<Vec<Move>, NotationError> {
    let parse = |item: String| parse_move(&item, pile_count).ok_or(NotationError::BadMove(item));
    items(&plain(text)).into_iter().map(parse).collect()
}

fn parse_move(item: &str, pile_count: usize) -> Option<Move> {
    let (from, amount) = match item.as_bytes() {
        [b'a', b'b', ..] | [b'b', b'a', ..] => (Source::Both, &item[2..]),
        [letter @ b'a'..=b'z', ..] => (Source::Pile(usize::from(letter - b'a')), &item[1..]),
        _ if pile_count == 1 => (Source::Pile(0), item),
        _ => return None,
    };
    Some(Move { from, amount: amount.parse().ok()? })
}

/// Writes `3,5,7`.
pub fn write_piles(piles: &[u64]) -> String {
    joined(piles, ",")
}

/// Writes `1-3`, `any`, `1-3,7` or the word of a game.
pub fn write_takes(takes: &Takes) -> String {
    takes.variant().word()
}

/// Writes `3,2,3`, or with several piles `a2,c1` and `ab3`.
pub fn write_moves(moves: &[Move], pile_count: usize) -> String {
    let write = |&Move { from, amount }: &Move| match from {
        Source::Pile(_) if pile_count == 1 => amount.to_string(),
        Source::Pile(pile) => format!("{}{amount}", pile_letter(pile).to_ascii_lowercase()),
        Source::Both => format!("ab{amount}"),
    };
    moves.iter().map(write).collect::<Vec<_>>().join(",")
}

/// `A` for pile 0, and `?` past `Z`.
pub fn pile_letter(pile: usize) -> char {
    (b'A'..=b'Z').nth(pile).map_or('?', char::from)
}

pub(crate) fn joined(numbers: &[u64], separator: &str) -> String {
    numbers.iter().map(u64::to_string).collect::<Vec<_>>().join(separator)
}

/// Ascending numbers as text, with each run of three or more as one span.
pub(crate) fn spans(numbers: &[u64], dash: &str) -> Vec<String> {
    let write = |(low, high)| if low == high { format!("{low}") } else { format!("{low}{dash}{high}") };
    runs(numbers).into_iter().map(write).collect()
}

/// The ends of each run of three or more ascending numbers. Any other number is a run of its own.
pub(crate) fn runs(numbers: &[u64]) -> Vec<(u64, u64)> {
    let mut runs = Vec::new();
    for run in numbers.chunk_by(|a, b| a + 1 == *b) {
        match *run {
            [low, _, .., high] => runs.push((low, high)),
            _ => runs.extend(run.iter().map(|&number| (number, number))),
        }
    }
    runs
}

/// A choice that links and saves spell as one word. The words never change.
pub(crate) trait Keyword: Copy + PartialEq + 'static {
    const WORDS: &'static [(Self, &'static str)];

    fn all() -> Vec<Self> {
        Self::WORDS.iter().map(|&(value, _)| value).collect()
    }

    fn word(self) -> &'static str {
        Self::WORDS.iter().find(|(value, _)| *value == self).map_or("", |(_, word)| word)
    }

    fn from_word(text: &str) -> Option<Self> {
        let text = plain(text);
        Self::WORDS.iter().find(|(_, word)| *word == text).map(|(value, _)| *value)
    }
}

impl Keyword for Ending {
    const WORDS: &'static [(Self, &'static str)] = &[(Self::LastWins, "wins"), (Self::LastLoses, "loses")];
}

impl Keyword for Side {
    const WORDS: &'static [(Self, &'static str)] = &[(Self::One, "1"), (Self::Two, "2")];
}

impl Keyword for Look {
    const WORDS: &'static [(Self, &'static str)] =
        &[(Self::Gems, "gems"), (Self::Sticks, "sticks"), (Self::Count, "count")];
}

impl Keyword for bool {
    const WORDS: &'static [(Self, &'static str)] = &[(true, "on"), (false, "off")];
}
