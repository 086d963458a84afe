//! Export and import: everything in one JSON file.

use serde::Deserialize;
use serde_json::value::RawValue;
use thiserror::Error;

use super::format::{self, Header, VERSION, Version};
use super::vault::Unreadable;
use super::{FormatError, Progress, Record, Settings, Stored, Tab};
use crate::game::counted;

pub const MAX_IMPORT_BYTES: usize = 20 * 1024 * 1024;
const APP: &str = "nim";

/// The contents of an exported file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Backup {
    pub games: Vec<Record>,
    pub progress: Progress,
    pub settings: Option<Settings>,
    /// The exporting tab, if it had a game under way.
    pub current: Option<Tab>,
    pub unreadable: Vec<Unreadable>,
    /// What was wrong with each part of the file that had to be left out.
    pub skipped: Vec<String>,
}

/// Parts stay raw, so that a damaged one does not take the others with it.
#[derive(Deserialize)]
struct BackupData<'a> {
    #[serde(rename = "version")]
    _version: Version,
    #[serde(borrow)]
    games: Vec<&'a RawValue>,
    progress: Option<&'a RawValue>,
    settings: Option<&'a RawValue>,
    current: Option<&'a RawValue>,
    #[serde(default)]
    unreadable: Vec<Unreadable>,
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum ImportError {
    #[error("This file is too large. The limit is 20 MB.")]
    TooLarge,
    #[error("This file is empty.")]
    Empty,
    #[error("This file is not text in UTF-8 or UTF-16. Choose the JSON file that Export made.")]
    NotText,
    #[error("This file is not JSON. Choose the JSON file that Export made: a CSV cannot be imported.")]
    NotJson,
    #[error("This file is cut off: its JSON ends too early.")]
    CutOff,
    #[error("This file is JSON, but not an export from Nim.")]
    NotOurs,
    #[error("This file cannot be read. {0}")]
    Format(FormatError),
}

impl Backup {
    /// One game a line, so that the file is easy to read and to mend.
    pub fn to_json(&self) -> String {
        let games: Vec<_> = self.games.iter().map(Record::to_json).collect();
        format!(
            "{{\n\"app\": \"{APP}\",\n\"version\": {VERSION},\n\"settings\": {},\n\"progress\": {},\n\
             \"current\": {},\n\"unreadable\": {},\n\"games\": [\n{}\n]\n}}\n",
            format::write(&self.settings),
            self.progress.to_json(),
            format::write(&self.current),
            format::write(&self.unreadable),
            games.join(",\n"),
        )
    }

    pub fn from_file(bytes: &[u8]) -> Result<Self, ImportError> {
        if bytes.len() > MAX_IMPORT_BYTES {
            return Err(ImportError::TooLarge);
        }
        let text = decode(bytes).ok_or(ImportError::NotText)?;
        let text = text.trim_start_matches('\u{feff}').trim_end_matches(|c: char| c.is_control() || c.is_whitespace());
        if text.is_empty() {
            return Err(ImportError::Empty);
        }
        let damaged = |error| ImportError::Format(format::diagnose(text, &error));
        match serde_json::from_str::<Header>(text) {
            Ok(header) if header.app.as_deref() == Some(APP) => {}
            Err(error) if error.is_eof() => return Err(ImportError::CutOff),
            Err(error) if error.is_syntax() && text.trim_start().starts_with('{') => return Err(damaged(error)),
            Err(_) if !text.trim_start().starts_with(['{', '[']) => return Err(ImportError::NotJson),
            _ => return Err(ImportError::NotOurs),
        }
        let data: BackupData = serde_json::from_str(text).map_err(damaged)?;

        let mut skipped = Vec::new();
        let mut games = Vec::new();
        for (index, raw) in data.games.into_iter().enumerate() {
            games.extend(part::<Record>(Some(raw), &format!("Game {}", index + 1), &mut skipped));
        }
        Ok(Self {
            games,
            progress: part(data.progress, "Progress", &mut skipped).unwrap_or_default(),
            settings: part(data.settings, "Settings", &mut skipped),
            current: part(data.current, "The unfinished game", &mut skipped),
            unreadable: data.unreadable,
            skipped,
        })
    }

    /// What an import says, given how many of the games and challenges were new.
    pub fn summary(&self, added: usize, challenges: usize) -> String {
        let (known, unreadable) = (self.games.len() - added, self.skipped.len() + self.unreadable.len());
        let mut summary =
            format!("Added {}. Already had {known}. Could not read {unreadable}.", counted(added as u64, "game"));
        if let Some(problem) = self.skipped.first() {
            summary += &format!(" {problem}");
        }
        if challenges > 0 {
            summary += &format!(" Added progress in {}.", counted(challenges as u64, "challenge"));
        }
        summary
    }
}

fn part<T: Stored>(raw: Option<&RawValue>, name: &str, skipped: &mut Vec<String>) -> Option<T> {
    T::from_json(raw?.get()).map_err(|why| skipped.push(format!("{name}: {why}"))).ok()
}

/// JSON starts with an ASCII character, so a zero byte gives UTF-16 away even without a mark.
fn decode(bytes: &[u8]) -> Option<String> {
    let unit: fn([u8; 2]) -> u16 = match bytes {
        [0xff, 0xfe, ..] | [_, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, _, ..] => u16::from_be_bytes,
        _ => return str::from_utf8(bytes).ok().map(str::to_owned),
    };
    String::from_utf16(&bytes.as_chunks().0.iter().map(|&pair| unit(pair)).collect::<Vec<_>>()).ok()
}
