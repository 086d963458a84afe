//! Reading JSON field by field. serde's readers would add 15 KB to the page, and word their errors for programmers.

use std::borrow::Cow;
use std::fmt::Display;

use hifijson::SliceLexer;
use hifijson::token::Lex;
use hifijson::value::{self, Value};
use thiserror::Error;

use crate::game::notation::{Keyword, excerpt};

pub(super) const VERSION: u64 = 1;
const MAX_DEPTH: usize = 32;

type Json<'a> = Value<&'a str, Cow<'a, str>>;

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum FormatError {
    #[error("It was saved by a newer version of Nim (format {0}).")]
    Newer(u64),
    #[error("It is cut off: its JSON ends too early.")]
    CutOff,
    #[error("{0}")]
    Damaged(String),
}

pub(super) fn damaged(reason: impl Display) -> FormatError {
    FormatError::Damaged(reason.to_string())
}

fn bad(key: &str) -> FormatError {
    FormatError::Damaged(format!("Its “{key}” is missing or damaged."))
}

pub(super) fn parse_json(text: &str) -> Result<Json<'_>, FormatError> {
    let mut lexer = SliceLexer::new(text.as_bytes());
    let parsed = lexer.exactly_one(Lex::ws_peek, |next, lexer| value::parse_bounded(MAX_DEPTH, next, lexer));
    parsed.map_err(|_| match lexer.as_slice().len() {
        0 => FormatError::CutOff,
        unread => {
            let line = text.bytes().take(text.len() - unread).filter(|&byte| byte == b'\n').count() + 1;
            FormatError::Damaged(format!("Its JSON is broken on line {line}."))
        }
    })
}

/// A JSON object. Anything else acts as one without fields.
#[derive(Clone, Copy)]
pub struct Fields<'a>(pub(super) &'a Json<'a>);

impl<'a> Fields<'a> {
    /// The same fields, if they are in the format version that we read.
    pub(super) fn versioned(self) -> Result<Self, FormatError> {
        match self.number("version")? {
            VERSION => Ok(self),
            0 => Err(bad("version")),
            newer => Err(FormatError::Newer(newer)),
        }
    }

    pub(super) fn part(self, key: &str) -> Self {
        let Value::Object(fields) = self.0 else { return Self(&Value::Null) };
        Self(fields.iter().rfind(|(name, _)| name == key).map_or(&Value::Null, |(_, value)| value))
    }

    pub(super) fn if_present(self) -> Option<Self> {
        (!matches!(self.0, Value::Null)).then_some(self)
    }

    pub(super) fn text(self, key: &str) -> Result<&'a str, FormatError> {
        if let Value::String(text) = self.part(key).0 { Ok(text) } else { Err(bad(key)) }
    }

    pub(super) fn number(self, key: &str) -> Result<u64, FormatError> {
        let Value::Number((digits, _)) = self.part(key).0 else { return Err(bad(key)) };
        digits.parse().map_err(|_| bad(key))
    }

    /// False when absent.
    pub(super) fn flag(self, key: &str) -> Result<bool, FormatError> {
        match self.part(key).0 {
            Value::Null => Ok(false),
            Value::Bool(flag) => Ok(*flag),
            _ => Err(bad(key)),
        }
    }

    pub(super) fn keyword<K: Keyword>(self, key: &str) -> Result<K, FormatError> {
        let text = self.text(key)?;
        K::from_word(text).ok_or_else(|| FormatError::Damaged(format!("Its “{key}” cannot be “{}”.", excerpt(text))))
    }

    pub(super) fn list(self, key: &str) -> Result<&'a [Json<'a>], FormatError> {
        if let Value::Array(items) = self.part(key).0 { Ok(items) } else { Err(bad(key)) }
    }

    pub(super) fn texts(self, key: &str) -> Result<Vec<String>, FormatError> {
        let mut texts = Vec::new();
        for item in self.list(key)? {
            let Value::String(text) = item else { return Err(bad(key)) };
            texts.push(text.as_ref().to_owned());
        }
        Ok(texts)
    }

    /// The two players' names: empty when absent.
    pub(super) fn names(self) -> Result<[String; 2], FormatError> {
        if self.part("names").if_present().is_none() {
            return Ok(Default::default());
        }
        let [one, two] = &self.texts("names")?[..] else { return Err(bad("names")) };
        Ok([super::parse_name(one).map_err(damaged)?, super::parse_name(two).map_err(damaged)?])
    }
}
