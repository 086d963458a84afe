//! Finding hand-ins in any text. Mail filters rewrite a link in many ways, but leave its token's letters and digits
//! alone. So the search is for tokens, which their length and checksum prove.

use html_escape::decode_html_entities;
use percent_encoding::percent_decode_str;

use super::HandIn;
use super::token::{FORMAT, Sender};
use crate::platform::link_token;
use crate::platform::link_token::TokenError;

pub const MAX_PASTED_BYTES: usize = 3_000_000;
pub const MAX_PASTED_LINKS: usize = 3_000;

/// What stands before a token in its link. It only serves to report one that is too damaged to be known otherwise.
const PATH: &str = "/class/";

/// Where a web page's source may break a link.
const BREAKS: [&str; 4] = ["<wbr>", "<br>", "<br/>", "<br />"];

/// Each redirect and each quoted page escapes a link once more.
const LAYERS: usize = 5;

/// 2004, in seconds. Stray text can start like a hand-in, but hardly with a date as well.
const BELIEVABLE_TIME: u32 = 1 << 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PasteError {
    TooLong,
    TooMany,
    NoLinks,
}

/// Something that looks like a hand-in, and cannot be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// The one that its token starts on, counted from 1.
    pub line: usize,
    pub why: TokenError,
    /// Whose it seems to be, if that much is left.
    pub name: Option<String>,
}

pub fn find_all(text: &str) -> Result<(Vec<HandIn>, Vec<Fault>), PasteError> {
    if text.len() > MAX_PASTED_BYTES {
        return Err(PasteError::TooLong);
    }
    let (mut bare, mut line_starts) = (String::new(), Vec::new());
    for line in text.lines() {
        line_starts.push(bare.len());
        bare += &without_wrapping(line);
    }
    let starts: Vec<_> =
        (0..=bare.len()).filter_map(|place| start_at(&bare, place)).take(MAX_PASTED_LINKS + 1).collect();
    if starts.len() > MAX_PASTED_LINKS {
        return Err(PasteError::TooMany);
    }
    let (mut hand_ins, mut faults, mut end_of_last) = (Vec::new(), Vec::new(), 0);
    for Start { place, is_certain } in starts {
        if place < end_of_last {
            continue;
        }
        let token = &bare[place..];
        match HandIn::from_token(token) {
            Ok(hand_in) => {
                end_of_last = place + link_token::length(token).unwrap_or_default();
                hand_ins.push(hand_in);
            }
            Err(why) if is_certain => {
                let line = line_starts.partition_point(|&start| start <= place && start < bare.len());
                faults.push(Fault { line, why, name: Sender::at_start_of(token).map(|sender| sender.name) });
            }
            Err(_) => {}
        }
    }
    if hand_ins.is_empty() && faults.is_empty() { Err(PasteError::NoLinks) } else { Ok((hand_ins, faults)) }
}

/// Mail wraps and quotes lines anywhere, so all but letters, digits, `#` and `/` is dropped.
fn without_wrapping(line: &str) -> String {
    let mut plain = line.to_ascii_lowercase();
    for _ in 0..LAYERS {
        if !plain.contains(['%', '&', '<']) {
            break;
        }
        let unescaped = decode_html_entities(&percent_decode_str(&plain).decode_utf8_lossy()).to_ascii_lowercase();
        plain = BREAKS.iter().fold(unescaped, |line, tag| line.replace(tag, ""));
    }
    plain.retain(|symbol| symbol.is_ascii_alphanumeric() || matches!(symbol, '#' | '/'));
    plain
}

/// A place where a hand-in may start.
struct Start {
    place: usize,
    /// Whether it was meant as one, even if it cannot be read.
    is_certain: bool,
}

fn start_at(bare: &str, place: usize) -> Option<Start> {
    let (before, rest) = bare.split_at(place);
    // Every token starts with a zero.
    let has_zero = rest.starts_with('0');
    let follows_path = before.strip_suffix(PATH).is_some_and(|address| has_zero || address.ends_with('#'));
    // Without its slashes the path is a common word, so the format must follow.
    let follows_word = has_zero && before.ends_with(PATH.trim_matches('/')) && link_token::format(rest) == Some(FORMAT);
    if follows_path || follows_word {
        return Some(Start { place, is_certain: true });
    }
    let sender = has_zero.then(|| Sender::at_start_of(rest))??;
    Some(Start { place, is_certain: sender.time > BELIEVABLE_TIME })
}
