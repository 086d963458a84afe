//! From the lines that a program prints to what each one says. What could mean two things is never guessed at.

mod answer;
mod header;
mod prompt;
mod tokens;
mod vocabulary;

pub use answer::{Answer, Fault};
use header::Header;
use prompt::{Prompt, split_prompt};
use tokens::{Token, tokens, without_thousands_marks};

use crate::engine::game::notation::excerpt;
use crate::engine::game::typing::plain;

/// Our own CSV can list four thousand winning moves on one.
const MAX_LINE_BYTES: usize = 30_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// From 1.
    pub number: usize,
    /// Enough of it to know it by.
    pub start: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reading {
    Answer(Answer),
    Unread(Fault),
    /// A title, a header or a command.
    PassedOver,
}

/// A line of sizes alone, which the next may answer, as at Python's prompt.
struct Question {
    line: Line,
    text: String,
    if_unanswered: Reading,
}

/// It is given the lines in order, and then finished.
pub struct Reader {
    pile_count: usize,
    lines_read: usize,
    header: Header,
    is_past_the_titles: bool,
    question: Option<Question>,
}

impl Reader {
    pub fn new(pile_count: usize) -> Self {
        Self { pile_count, lines_read: 0, header: Header::default(), is_past_the_titles: false, question: None }
    }

    /// The lines that this one settles: itself, and a question before it.
    pub fn read(&mut self, printed: &str) -> Vec<(Line, Reading)> {
        self.lines_read += 1;
        let line = Line { number: self.lines_read, start: excerpt(printed.trim()) };
        if printed.len() > MAX_LINE_BYTES {
            return self.finish().into_iter().chain([(line, Reading::Unread(Fault::TooLong))]).collect();
        }
        let text = plain(&printed.to_lowercase());
        let (prompt, text) = split_prompt(&text);
        if !text.contains(char::is_alphanumeric) {
            return Vec::new();
        }
        let tokens = tokens(text, self.pile_count);
        let header = Header::of(&tokens).filter(|_| prompt == Prompt::None || !self.is_past_the_titles);
        if let Some(question) = self.question.as_ref().filter(|_| prompt == Prompt::None && header.is_none())
            && let Ok(answer) = self.answer(&format!("{}: {text}", question.text))
        {
            let line = Line { start: excerpt(&format!("{} {}", question.line.start, line.start)), ..question.line };
            (self.question, self.is_past_the_titles) = (None, true);
            return vec![(line, Reading::Answer(answer))];
        }
        let mut settled = Vec::from_iter(self.finish());
        let reading = match (header, prompt) {
            (_, Prompt::Shell) => Reading::PassedOver,
            (Some(header), _) => {
                self.header = header;
                Reading::PassedOver
            }
            (None, _) => match self.answer(text) {
                Ok(answer) => Reading::Answer(answer),
                Err(Fault::NoAnswer) => {
                    let if_unanswered = self.unread(Fault::NoAnswer, prompt, &tokens);
                    self.question = Some(Question { line, text: text.to_owned(), if_unanswered });
                    return settled;
                }
                Err(fault) => self.unread(fault, prompt, &tokens),
            },
        };
        self.is_past_the_titles |= matches!(reading, Reading::Answer(_));
        settled.push((line, reading));
        settled
    }

    /// The question that was left open, if any.
    pub fn finish(&mut self) -> Option<(Line, Reading)> {
        self.question.take().map(|question| (question.line, question.if_unanswered))
    }

    /// A comma separates two numbers, unless the line makes sense only if it marks thousands.
    fn answer(&self, text: &str) -> Result<Answer, Fault> {
        let read = |text: &str| Answer::of(&tokens(text, self.pile_count), self.pile_count, &self.header);
        read(text).or_else(|fault| read(&without_thousands_marks(text)).or(Err(fault)))
    }

    fn unread(&self, fault: Fault, prompt: Prompt, tokens: &[Token]) -> Reading {
        let has_other_words = tokens.iter().any(|token| matches!(token, Token::Unknown(_) | Token::Pile));
        let is_title = fault == Fault::NoSizes && has_other_words && !self.is_past_the_titles;
        let is_command = prompt != Prompt::None && is_code(tokens);
        if is_title || is_command { Reading::PassedOver } else { Reading::Unread(fault) }
    }
}

/// Whether what follows a prompt starts with a word, as typed code does and a line of sizes does not.
fn is_code(tokens: &[Token]) -> bool {
    tokens.iter().find(|token| !token.is_punctuation()).is_some_and(|token| !token.is_number())
}
