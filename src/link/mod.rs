//! The address: page, setup, opponent and moves, to and from text.
//! `docs/links.md` has the grammar.

mod query;
mod terms;
#[cfg(test)]
mod tests;

use percent_encoding::percent_decode_str;
pub use query::{GameLink, Query, parse_position, position_query};
pub use terms::{First, Terms, Versus};
use thiserror::Error;

use crate::game::notation::excerpt;

const MAX_BYTES: usize = 64 * 1024;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Page {
    #[default]
    Play,
    Ladder,
    Challenge(String),
    Strip,
    Solve,
    Records,
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum LinkError {
    #[error("This link is too long. The limit is 64 KB.")]
    TooLong,
    #[error("There is no page called “{}”.", excerpt(.0))]
    NoSuchPage(String),
    #[error("This link gives “{0}” twice, with different values.")]
    Repeated(&'static str),
    #[error("This link has a bad value in “{key}={}”. {reason}", excerpt(.value))]
    BadValue { key: &'static str, value: String, reason: String },
}

/// Reads what follows the `#`.
pub fn parse(fragment: &str) -> Result<(Page, Query), LinkError> {
    if fragment.len() > MAX_BYTES {
        return Err(LinkError::TooLong);
    }
    // Some apps encode a whole fragment, separators included.
    let decoded = percent_decode_str(fragment).decode_utf8_lossy();
    let fragment = if fragment.contains('?') && fragment.contains('=') { fragment } else { &decoded };
    let (path, query) = fragment.split_once('?').unwrap_or((fragment, ""));
    let path = percent_decode_str(path).decode_utf8_lossy().to_ascii_lowercase();
    let page = match without_final_punctuation(&path).trim_start_matches(['#', '/', ' ']) {
        "" | "play" => Page::Play,
        "learn" => Page::Ladder,
        "learn/strip" => Page::Strip,
        "solve" => Page::Solve,
        "records" => Page::Records,
        other => match other.strip_prefix("learn/") {
            Some(id) => Page::Challenge(id.to_owned()),
            None => return Err(LinkError::NoSuchPage(other.to_owned())),
        },
    };
    Ok((page, Query::parse(query)?))
}

/// Chat apps leave the end of the sentence on a link. A dash stays: `1-` is a mistake, not `1`.
fn without_final_punctuation(text: &str) -> &str {
    text.trim_end_matches(|c: char| {
        c.is_whitespace()
            || (c.is_ascii_punctuation() && c != '-')
            || matches!(c, '…' | '”' | '’' | '»' | '。' | '，' | '！' | '？' | '）')
    })
}
