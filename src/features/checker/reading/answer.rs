//! One line's tokens as the sizes of the piles, and then a verdict, moves or both.

use super::vocabulary::is_opposite;
use super::{Header, Token};
use crate::engine::game::notation::excerpt;
use crate::engine::game::{Move, Source};
use crate::engine::solver::Outcome;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub piles: Vec<u64>,
    pub verdict: Option<Outcome>,
    /// If it is empty, the program says that no move wins.
    pub moves: Option<Vec<Move>>,
}

/// Why a line counts as neither right nor wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    TooLong,
    NoSizes,
    /// It has just this many.
    TooFewSizes(usize),
    OddNumber(String),
    /// A pile is larger than the solver's `most`.
    TooLarge {
        most: u64,
    },
    NoAnswer,
    BareNumber(u64),
    BothVerdicts,
    /// True or false answers a question that may be the opposite of ours.
    TrueOfWhat,
    /// This word stands beside the verdict, and may say who it is that wins.
    WhoWins(String),
    /// The verdict may be about what the move leaves.
    WhichPosition,
    /// Of several piles a move names none, or one by a number that may count from 0 or from 1.
    WhichPile,
}

impl Answer {
    pub(super) fn of(tokens: &[Token], pile_count: usize, header: &Header) -> Result<Self, Fault> {
        let (label, rest) = tokens.split_at(tokens.iter().position(Token::is_number).ok_or(Fault::NoSizes)?);
        if label.last() == Some(&Token::Take) {
            return Err(Fault::NoSizes);
        }
        let (piles, rest) = sizes(rest, pile_count)?;
        let said = header.spell_out(rest);
        let (verdict, moves) = (verdict(label, &said)?, moves(&said, pile_count)?);
        if verdict.is_none() && moves.is_none() { Err(Fault::NoAnswer) } else { Ok(Self { piles, verdict, moves }) }
    }
}

/// The first numbers, and what follows them.
fn sizes<'a>(tokens: &'a [Token<'a>], pile_count: usize) -> Result<(Vec<u64>, &'a [Token<'a>]), Fault> {
    let mut piles = Vec::new();
    for (at, token) in tokens.iter().enumerate().take_while(|(_, token)| !token.is_answer()) {
        match *token {
            Token::Number(size) => piles.push(size),
            Token::OddNumber(text) => return Err(Fault::OddNumber(excerpt(text))),
            _ => {}
        }
        if piles.len() == pile_count {
            return Ok((piles, &tokens[at + 1..]));
        }
    }
    Err(Fault::TooFewSizes(piles.len()))
}

/// `label` is what stands before the sizes, such as the name of a function.
fn verdict(label: &[Token], said: &[Token]) -> Result<Option<Outcome>, Fault> {
    if judges_what_is_left(said) {
        return Err(Fault::WhichPosition);
    }
    let mut verdicts = Vec::new();
    // As in `winning: false`, where the verdict is only a question until its value comes.
    let mut is_asking = false;
    for clause in said.split_inclusive(Token::is_punctuation) {
        if let (true, [Token::Truth(is_true), ..]) = (is_asking, clause) {
            let asked: Option<Outcome> = verdicts.pop();
            verdicts.extend(asked.map(|asked| if *is_true { asked } else { asked.opposite() }));
            is_asking = false;
            continue;
        }
        let is_negated = clause.iter().filter(|&&token| token == Token::Not).count() % 2 == 1;
        let stranger = clause.iter().find_map(|token| if let Token::Unknown(word) = token { Some(word) } else { None });
        is_asking = false;
        for token in clause {
            match (*token, stranger) {
                (Token::Verdict(_), Some(word)) => return Err(Fault::WhoWins(excerpt(word))),
                (Token::Verdict(outcome), None) => {
                    verdicts.push(if is_negated { outcome.opposite() } else { outcome });
                    is_asking = clause.last() == Some(&Token::Is);
                }
                (Token::Truth(_), _) if is_in_doubt(label, said) => return Err(Fault::TrueOfWhat),
                (Token::Truth(is_true), _) => verdicts.push(if is_true { Outcome::Win } else { Outcome::Loss }),
                _ => {}
            }
        }
    }
    verdicts.dedup();
    if verdicts.len() > 1 { Err(Fault::BothVerdicts) } else { Ok(verdicts.pop()) }
}

/// As in `take 2, leaving a loss` and `take 2 -> losing position`.
fn judges_what_is_left(said: &[Token]) -> bool {
    let from = |start| &said[said.iter().position(|&token| token == start).unwrap_or(said.len())..];
    from(Token::Leaving).iter().any(|token| matches!(token, Token::Verdict(_)))
        || from(Token::Take).windows(2).any(|pair| matches!(pair, [Token::Verdict(_), Token::Pile]))
}

fn is_in_doubt(label: &[Token], said: &[Token]) -> bool {
    let has_verdict = said.iter().any(|token| matches!(token, Token::Verdict(_)));
    label.iter().any(is_opposite) || (!has_verdict && said.iter().any(is_opposite))
}

/// What the next number would be.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Expected {
    Bare,
    Amount,
    Amounts,
    PileNumber,
    WhatIsLeft,
}

fn moves(said: &[Token], pile_count: usize) -> Result<Option<Vec<Move>>, Fault> {
    let (mut amounts, mut sources, mut written) = (Vec::new(), Vec::new(), Vec::new());
    let mut expected = Expected::Bare;
    for &token in said {
        match (token, expected) {
            (Token::Move(played), _) => written.push(played),
            (Token::Letter(pile), _) => sources.push(Source::Pile(pile)),
            (Token::Both, _) => sources.push(Source::Both),
            (Token::Number(amount), Expected::Amount | Expected::Amounts) => amounts.push(amount),
            (Token::Number(number), Expected::PileNumber) => sources.push(numbered_pile(number, pile_count)?),
            (Token::Number(number), Expected::Bare) => return Err(Fault::BareNumber(number)),
            (Token::OddNumber(text), _) => return Err(Fault::OddNumber(excerpt(text))),
            _ => {}
        }
        expected = match (token, expected) {
            (Token::Take, _) => Expected::Amount,
            (Token::Moves, _) | (Token::Or, Expected::Amounts) => Expected::Amounts,
            (Token::Or, _) if !amounts.is_empty() => Expected::Amount,
            (Token::Leaving, _) | (Token::Pile, Expected::WhatIsLeft) => Expected::WhatIsLeft,
            (Token::Pile, _) if pile_count > 1 || !amounts.is_empty() => Expected::PileNumber,
            (Token::Number(_), Expected::Amounts | Expected::WhatIsLeft) => expected,
            (Token::Filler | Token::Comma | Token::Is | Token::Mark, _) => expected,
            _ => Expected::Bare,
        };
    }
    written.extend(with_sources(&amounts, &sources, pile_count).ok_or(Fault::WhichPile)?);
    let has_none =
        said.contains(&Token::Nothing) && said.iter().any(|token| matches!(token, Token::Take | Token::Moves));
    Ok((has_none || !written.is_empty()).then_some(written))
}

/// Only 0 and the number of piles show whether a program counts from 0 or from 1.
fn numbered_pile(number: u64, pile_count: usize) -> Result<Source, Fault> {
    match number {
        0 => Ok(Source::Pile(0)),
        _ if number == pile_count as u64 => Ok(Source::Pile(pile_count - 1)),
        _ if pile_count == 1 => Err(Fault::BareNumber(number)),
        _ => Err(Fault::WhichPile),
    }
}

fn with_sources(amounts: &[u64], sources: &[Source], pile_count: usize) -> Option<Vec<Move>> {
    let sources = match *sources {
        _ if sources.len() == amounts.len() => sources.to_vec(),
        // Taking nothing needs no pile.
        _ if amounts.iter().all(|&amount| amount == 0) => vec![Source::default(); amounts.len()],
        [] if pile_count == 1 => vec![Source::default(); amounts.len()],
        [only] => vec![only; amounts.len()],
        [Source::Pile(0), Source::Pile(1)] if amounts.len() == 1 => vec![Source::Both],
        _ => return None,
    };
    Some(amounts.iter().zip(sources).map(|(&amount, from)| Move { from, amount }).collect())
}
