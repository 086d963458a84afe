//! A line of plain text as numbers, words that mean something, and the marks between them.

use super::vocabulary::meaning;
use crate::engine::game::Move;
use crate::engine::solver::Outcome;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    Number(u64),
    /// It starts as a number does, and is no whole one that fits: `2.5`, `-1`, `1e18`.
    OddNumber(&'a str),
    Truth(bool),
    /// "win", "losing".
    Verdict(Outcome),
    /// It turns a verdict round: "not", "second".
    Not,
    /// An amount follows.
    Take,
    /// A list of amounts follows.
    Moves,
    /// "none".
    Nothing,
    /// As in a link: `a2`.
    Move(Move),
    /// A name for a pile or its size.
    Pile,
    /// Of a pile, from 0.
    Letter(usize),
    Both,
    Or,
    /// What follows is what a move leaves.
    Leaving,
    /// A word that changes nothing.
    Filler,
    Unknown(&'a str),
    /// Between two cells.
    Comma,
    /// Between a label and its value.
    Is,
    /// Any other punctuation.
    Mark,
}

impl Token<'_> {
    pub fn is_answer(&self) -> bool {
        matches!(self, Self::Truth(_) | Self::Verdict(_) | Self::Take | Self::Moves | Self::Move(_))
    }

    pub fn is_number(&self) -> bool {
        matches!(self, Self::Number(_) | Self::OddNumber(_))
    }

    pub fn is_punctuation(&self) -> bool {
        matches!(self, Self::Comma | Self::Is | Self::Mark)
    }
}

pub fn tokens(text: &str, pile_count: usize) -> Vec<Token<'_>> {
    let pieces = pieces(text.trim_start_matches('|'));
    let (mut rest, mut tokens) = (&pieces[..], Vec::new());
    while let Some((length, token)) = meaning(rest) {
        tokens.push(token);
        rest = &rest[length..];
    }
    without_pile_numbers(tokens, pile_count)
}

/// Words, numbers and single marks. Spaces, quotes, underscores and closing brackets only separate those.
fn pieces(text: &str) -> Vec<&str> {
    let (mut pieces, mut start, mut before) = (Vec::new(), None, ' ');
    for (at, symbol) in text.char_indices() {
        let end = at + symbol.len_utf8();
        let is_followed_by = |test: fn(char) -> bool| text[end..].starts_with(test);
        let is_in_word = match symbol {
            '.' | '\'' | '’' => before.is_alphanumeric() && is_followed_by(char::is_alphanumeric),
            '-' => " ([=:,;\"".contains(before) && is_followed_by(char::is_numeric),
            _ => symbol.is_alphanumeric(),
        };
        if is_in_word {
            start.get_or_insert(at);
        } else {
            pieces.extend(start.take().map(|start| &text[start..at]));
            pieces.extend((!" _\"'`“”‘’*)}".contains(symbol)).then(|| &text[at..end]));
        }
        before = symbol;
    }
    pieces.extend(start.map(|start| &text[start..]));
    pieces
}

/// In `pile 1: 3, pile 2: 5`, the 1 and the 2 are names.
fn without_pile_numbers(mut tokens: Vec<Token>, pile_count: usize) -> Vec<Token> {
    let names = (1..tokens.len()).filter(|&at| tokens[at - 1] == Token::Pile && tokens[at].is_number());
    let names: Vec<_> = names.take(pile_count).collect();
    if pile_count > 1 && names.iter().map(|&at| tokens[at]).eq((1..=pile_count as u64).map(Token::Number)) {
        names.into_iter().for_each(|at| tokens[at] = Token::Filler);
    }
    tokens
}

/// `1,500` and `1_500` as `1500`. Between semicolons, so too `1.500` and `1 500`.
pub fn without_thousands_marks(text: &str) -> String {
    let marks = if text.contains(';') { ",_. " } else { ",_" };
    let marks_thousands = |at: usize| {
        let digits_after = text[at + 1..].bytes().take(4).take_while(u8::is_ascii_digit).count();
        text[..at].ends_with(char::is_numeric) && digits_after == 3
    };
    let kept = text.char_indices().filter(|&(at, symbol)| !(marks.contains(symbol) && marks_thousands(at)));
    kept.map(|(_, symbol)| symbol).collect()
}
