//! A header says what the bare numbers after the sizes are, and what a true stands for.

use super::Token;
use super::vocabulary::is_opposite;
use crate::engine::solver::Outcome;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Column {
    /// What a true or a 1 in it means.
    Verdict(Outcome),
    Move,
    /// It has the rest of the line.
    Moves,
    /// Working, which is not checked.
    Aside,
}

/// The columns after those of the sizes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Header(Vec<Column>);

impl Header {
    /// It has no number, and starts with a name for the sizes. A title that speaks of winning is none.
    pub fn of(tokens: &[Token]) -> Option<Self> {
        let starts_with_sizes = matches!(
            tokens,
            [Token::Pile | Token::Letter(_), ..] | [Token::Unknown(_), Token::Comma | Token::Unknown(_), ..]
        );
        let is_a_row = tokens.contains(&Token::Comma) || !matches!(tokens.first(), Some(Token::Unknown(_)));
        if !starts_with_sizes || !is_a_row || tokens.iter().any(Token::is_number) {
            return None;
        }
        let mut columns: Vec<_> = tokens.iter().filter_map(column).collect();
        // As in "win or lose".
        columns.dedup_by(|a, b| a == b || matches!((a, b), (Column::Verdict(_), Column::Verdict(_))));
        (!columns.is_empty()).then_some(Self(columns))
    }

    /// What follows the sizes of a line, in the words that it would need without a header.
    pub fn spell_out<'a>(&self, tokens: &[Token<'a>]) -> Vec<Token<'a>> {
        let has_verdict = tokens.iter().any(|token| matches!(token, Token::Truth(_) | Token::Verdict(_)));
        let (mut columns, mut spelt) = (&self.0[..], Vec::new());
        for &token in tokens {
            let is_empty_cell = token == Token::Comma && spelt.last() == Some(&Token::Comma);
            let is_amount = token.is_number() || token == Token::Nothing;
            match (columns.first(), token) {
                (Some(&Column::Verdict(if_true)), Token::Truth(is_true)) => spelt.push(verdict(if_true, is_true)),
                (Some(&Column::Verdict(if_true)), Token::Number(bit @ 0..=1)) if !has_verdict => {
                    spelt.push(verdict(if_true, bit == 1))
                }
                (Some(Column::Verdict(_)), Token::Verdict(_)) => spelt.push(token),
                (Some(Column::Move), _) if is_amount || matches!(token, Token::Move(_)) => {
                    spelt.extend([Token::Take, token])
                }
                (Some(Column::Moves), _) if is_amount => spelt.extend([Token::Moves, token]),
                (Some(Column::Aside), _) if is_amount => spelt.push(Token::Filler),
                (Some(_), _) if is_empty_cell => {}
                _ => {
                    spelt.push(token);
                    continue;
                }
            }
            columns = &columns[1..];
        }
        spelt
    }
}

fn column(token: &Token) -> Option<Column> {
    let has = |stems: &[&str]| matches!(token, Token::Unknown(name) if stems.iter().any(|stem| name.contains(stem)));
    match token {
        Token::Verdict(outcome) => Some(Column::Verdict(*outcome)),
        _ if *token == Token::Moves || has(&["moves"]) => Some(Column::Moves),
        _ if *token == Token::Take || has(&["move", "take"]) => Some(Column::Move),
        _ if has(&["winorlos", "unsafe", "nonzero", "unbalanced"]) => Some(Column::Verdict(Outcome::Win)),
        _ if is_opposite(token) => Some(Column::Verdict(Outcome::Loss)),
        // A winner's 0 or 1 is a player.
        _ if has(&["win", "verdict", "outcome"]) && !has(&["winner"]) => Some(Column::Verdict(Outcome::Win)),
        _ if has(&["grundy", "sum", "xor"]) => Some(Column::Aside),
        _ => None,
    }
}

fn verdict(if_true: Outcome, is_true: bool) -> Token<'static> {
    Token::Verdict(if is_true { if_true } else { if_true.opposite() })
}
