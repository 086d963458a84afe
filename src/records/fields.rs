//! Reading JSON field by field. Derived readers would add 10 KB to the page, and word their errors for programmers.

use std::fmt::Display;

use serde_json::Value;
use thiserror::Error;

use crate::game::notation::{Keyword, excerpt};

pub(super) const VERSION: u64 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum FormatError {
    #[error("It was saved by a newer version of Nim (format {0}).")]
    Newer(u64),
    #[error("{0}")]
    Damaged(String),
}

pub(super) fn damaged(reason: impl Display) -> FormatError {
    FormatError::Damaged(reason.to_string())
}

fn bad(key: &str) -> FormatError {
    FormatError::Damaged(format!("Its “{key}” is missing or damaged."))
}

/// A JSON object. Anything else acts as one without fields.
#[derive(Clone, Copy)]
pub struct Fields<'a>(pub(super) &'a Value);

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
        Self(&self.0[key])
    }

    pub(super) fn if_present(self) -> Option<Self> {
        (!self.0.is_null()).then_some(self)
    }

    pub(super) fn text(self, key: &str) -> Result<&'a str, FormatError> {
        self.0[key].as_str().ok_or_else(|| bad(key))
    }

    pub(super) fn number(self, key: &str) -> Result<u64, FormatError> {
        self.0[key].as_u64().ok_or_else(|| bad(key))
    }

    /// False when absent.
    pub(super) fn flag(self, key: &str) -> Result<bool, FormatError> {
        self.part(key).if_present().map_or(Some(false), |flag| flag.0.as_bool()).ok_or_else(|| bad(key))
    }

    pub(super) fn keyword<K: Keyword>(self, key: &str) -> Result<K, FormatError> {
        let text = self.text(key)?;
        K::from_word(text).ok_or_else(|| FormatError::Damaged(format!("Its “{key}” cannot be “{}”.", excerpt(text))))
    }

    pub(super) fn list(self, key: &str) -> Result<&'a [Value], FormatError> {
        self.0[key].as_array().map(Vec::as_slice).ok_or_else(|| bad(key))
    }

    pub(super) fn texts(self, key: &str) -> Result<Vec<String>, FormatError> {
        let mut texts = Vec::new();
        for item in self.list(key)? {
            texts.push(item.as_str().ok_or_else(|| bad(key))?.to_owned());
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
