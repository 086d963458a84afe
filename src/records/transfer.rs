//! Export and import: everything in one JSON file.

use serde::Serialize;
use thiserror::Error;

use super::fields::{Fields, VERSION, parse_json};
use super::vault::Unreadable;
use super::{FormatError, Progress, Record, Settings, Stored, Tab};
use crate::game::counted;

pub const MAX_IMPORT_BYTES: usize = 20 * 1024 * 1024;
/// More than a full-size export has. A file of nothing but brackets would exhaust the memory.
const MAX_BRACKETS: usize = 500_000;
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
    pub skipped: Skipped,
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
    #[error("This file is JSON, but not an export from Nim.")]
    NotOurs,
    #[error("This file cannot be read. {0}")]
    Format(#[from] FormatError),
}

impl Backup {
    /// One game a line, so that the file is easy to read and to mend.
    pub fn to_json(&self) -> String {
        let games: Vec<_> = self.games.iter().map(Record::to_json).collect();
        format!(
            "{{\n\"app\": \"{APP}\",\n\"version\": {VERSION},\n\"settings\": {},\n\"progress\": {},\n\
             \"current\": {},\n\"unreadable\": {},\n\"games\": [\n{}\n]\n}}\n",
            json(&self.settings),
            self.progress.to_json(),
            json(&self.current),
            json(&self.unreadable),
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
        if text.bytes().filter(|byte| matches!(byte, b'{' | b'[')).count() > MAX_BRACKETS {
            return Err(ImportError::NotOurs);
        }
        let looks_like_json = text.trim_start().starts_with(['{', '[']);
        let value = parse_json(text).map_err(|why| if looks_like_json { why.into() } else { ImportError::NotJson })?;
        let file = Fields(&value);
        if file.text("app") != Ok(APP) {
            return Err(ImportError::NotOurs);
        }
        let file = file.versioned()?;

        // A damaged part does not take the others with it.
        let mut backup = Self::default();
        let skipped = &mut backup.skipped;
        for (index, game) in file.list("games")?.iter().enumerate() {
            backup.games.extend(part::<Record>(Some(Fields(game)), &format!("Game {}", index + 1), skipped));
        }
        backup.progress = part(file.part("progress").if_present(), "Progress", skipped).unwrap_or_default();
        backup.settings = part(file.part("settings").if_present(), "Settings", skipped);
        backup.current = part(file.part("current").if_present(), "The unfinished game", skipped);
        for item in file.list("unreadable").unwrap_or_default() {
            let text = |key| Fields(item).text(key).unwrap_or_default().to_owned();
            backup.unreadable.push(Unreadable { key: text("key"), value: text("value") });
        }
        Ok(backup)
    }

    /// What an import says, given how many of the games and challenges were new.
    pub fn summary(&self, added: usize, challenges: usize) -> String {
        let (known, unreadable) = (self.games.len() - added, self.skipped.count + self.unreadable.len());
        let mut summary =
            format!("Added {}. Already had {known}. Could not read {unreadable}.", counted(added as u64, "game"));
        summary += &self.skipped.first_reason;
        if challenges > 0 {
            summary += &format!(" Added progress in {}.", counted(challenges as u64, "challenge"));
        }
        summary
    }
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

fn part<T: Stored>(fields: Option<Fields>, name: &str, skipped: &mut Skipped) -> Option<T> {
    let read = fields?.versioned().and_then(T::read);
    read.map_err(|why| skipped.note(name, &why)).ok()
}

/// The parts of a file that had to be left out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Skipped {
    count: usize,
    first_reason: String,
}

impl Skipped {
    fn note(&mut self, name: &str, why: &FormatError) {
        if self.count == 0 {
            self.first_reason = format!(" {name}: {why}");
        }
        self.count += 1;
    }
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
