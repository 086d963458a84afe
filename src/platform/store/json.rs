//! Values as versioned JSON.

use serde::{Deserialize, Serialize};
use serde_json::error::Category;

use crate::engine::NameError;
use crate::engine::game::BadGame;
use crate::engine::game::notation::Keyword;
use crate::platform::link_token::TokenError;

const VERSION: u64 = 1;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FormatError {
    Newer(u64),
    CutOff,
    BrokenJson {
        line: usize,
    },
    /// The field with this name is missing, or holds the wrong kind of value.
    BadField(String),
    BadWord {
        field: &'static str,
        word: String,
    },
    BadGame(BadGame),
    BadToken(TokenError),
    BadName(NameError),
    BadId,
    BadTime,
    NotFinished,
}

impl From<serde_json::Error> for FormatError {
    fn from(error: serde_json::Error) -> Self {
        if error.is_eof() { Self::CutOff } else { Self::BrokenJson { line: error.line() } }
    }
}

/// The `version` field of the current format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u64", into = "u64")]
pub struct Version;

impl From<Version> for u64 {
    fn from(_: Version) -> Self {
        VERSION
    }
}

impl TryFrom<u64> for Version {
    type Error = u64;

    fn try_from(version: u64) -> Result<Self, u64> {
        if version == VERSION { Ok(Self) } else { Err(version) }
    }
}

pub fn read<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, FormatError> {
    #[derive(Deserialize)]
    struct AnyFormat {
        version: u64,
    }

    let mut json = serde_json::Deserializer::from_str(text);
    let value = serde_path_to_error::deserialize(&mut json).map_err(|error| match serde_json::from_str(text) {
        Ok(AnyFormat { version }) if version > VERSION => FormatError::Newer(version),
        _ if error.inner().classify() == Category::Data => FormatError::BadField(field_at_fault(&error)),
        _ => error.into_inner().into(),
    })?;
    json.end()?;
    Ok(value)
}

fn field_at_fault(error: &serde_path_to_error::Error<serde_json::Error>) -> String {
    // The path stops short of a missing field, which serde names only in its message.
    let message = error.inner().to_string();
    match message.strip_prefix("missing field `").and_then(|rest| rest.split_once('`')) {
        Some((missing, _)) => missing.to_owned(),
        // Not an object at all, so it lacks the first field of every format.
        None if error.path().iter().next().is_none() => "version".to_owned(),
        None => error.path().to_string(),
    }
}

pub fn bad_game(reason: impl Into<BadGame>) -> FormatError {
    FormatError::BadGame(reason.into())
}

pub fn keyword<K: Keyword>(field: &'static str, word: &str) -> Result<K, FormatError> {
    K::from_word(word).ok_or_else(|| FormatError::BadWord { field, word: word.to_owned() })
}

pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
