//! Everything in one JSON file.

use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use super::format::is_default;
use super::json::{self, FormatError, Stored, Version};
use super::keys::Unreadable;
use super::{SavedSession, Settings};
use crate::model::{AwayGame, Daily, Language, Lesson, Machine};
use crate::records::{Effort, HandIn, Progress, Pupil, Record};
use crate::study::Strip;

pub const MAX_IMPORT_BYTES: usize = 20 * 1024 * 1024;
/// More than an export of that size has. Refusing millions of games one by one would stall the page.
const MAX_GAMES: usize = 250_000;
const MAX_OTHERS: usize = 50_000;
const APP: &str = "nim";

/// The contents of an exported file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Export {
    pub games: Vec<Record>,
    pub progress: Progress,
    pub settings: Option<Settings>,
    /// The exporting tab's session, if it had a game under way.
    pub current: Option<SavedSession>,
    pub unreadable: Vec<Unreadable>,
    pub lessons: Vec<Lesson>,
    pub strips: Vec<Strip>,
    pub dailies: Vec<Daily>,
    pub away: Vec<AwayGame>,
    pub machines: Vec<Machine>,
    pub pupil: Option<Pupil>,
    pub efforts: Vec<Effort>,
    pub hand_ins: Vec<HandIn>,
    pub language: Option<&'static Language>,
    pub sound: bool,
}

/// The parts stay raw, so that each takes one line, and a damaged one does not take the others with it.
#[derive(Serialize, Deserialize)]
struct ExportFormat {
    app: String,
    version: Version,
    settings: Option<Box<RawValue>>,
    progress: Option<Box<RawValue>>,
    current: Option<Box<RawValue>>,
    unreadable: Option<Box<RawValue>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    lessons: Vec<Box<RawValue>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    strips: Vec<Box<RawValue>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    daily: Vec<Box<RawValue>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    away: Vec<Box<RawValue>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    machines: Vec<Box<RawValue>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pupil: Option<Box<RawValue>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    efforts: Vec<Box<RawValue>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    hand_ins: Vec<Box<RawValue>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    language: Option<Box<RawValue>>,
    #[serde(default, skip_serializing_if = "is_default")]
    sound: bool,
    games: Vec<Box<RawValue>>,
}

#[derive(Deserialize)]
struct AnyExport {
    app: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportError {
    CannotOpen,
    TooLarge,
    Empty,
    NotText,
    NotJson,
    NotOurs,
    Format(FormatError),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// Counted from 1.
    Game(usize),
    Progress,
    Settings,
    UnfinishedGame,
    Lesson,
    Strip,
    Daily,
    Away,
    Machine,
    Homework,
}

/// The parts of a file that had to be left out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Skipped {
    pub count: usize,
    pub first: Option<(Part, FormatError)>,
}

impl Skipped {
    fn read_all<T: Stored>(&mut self, part: Part, list: &[Box<RawValue>]) -> Vec<T> {
        list.iter().filter_map(|raw| self.read(part, Some(raw))).collect()
    }

    fn read<T: Stored>(&mut self, part: Part, raw: Option<&RawValue>) -> Option<T> {
        let note = |why| {
            self.count += 1;
            self.first.get_or_insert((part, why));
        };
        T::import_json(raw?.get()).map_err(note).ok()
    }
}

impl Export {
    pub fn to_json(&self) -> String {
        let file = ExportFormat {
            app: APP.to_owned(),
            version: Version,
            settings: self.settings.as_ref().map(raw),
            progress: Some(raw(&self.progress)),
            current: self.current.as_ref().map(raw),
            unreadable: to_raw_value(&self.unreadable).ok(),
            lessons: self.lessons.iter().map(raw).collect(),
            strips: self.strips.iter().map(raw).collect(),
            daily: self.dailies.iter().map(raw).collect(),
            away: self.away.iter().map(raw).collect(),
            machines: self.machines.iter().map(raw).collect(),
            pupil: self.pupil.as_ref().map(raw),
            efforts: self.efforts.iter().map(raw).collect(),
            hand_ins: self.hand_ins.iter().map(raw).collect(),
            language: self.language.as_ref().map(raw),
            sound: self.sound,
            games: self.games.iter().map(raw).collect(),
        };
        serde_json::to_string_pretty(&file).expect("formats hold only text, numbers and lists") + "\n"
    }

    pub fn from_file(bytes: &[u8]) -> Result<(Self, Skipped), ImportError> {
        let file = read_envelope(bytes)?;
        let mut skipped = Skipped::default();
        let games = file.games.iter().zip(1..);
        let export = Self {
            games: games.filter_map(|(game, number)| skipped.read(Part::Game(number), Some(game))).collect(),
            progress: skipped.read(Part::Progress, file.progress.as_deref()).unwrap_or_default(),
            settings: skipped.read(Part::Settings, file.settings.as_deref()),
            current: skipped.read(Part::UnfinishedGame, file.current.as_deref()),
            lessons: skipped.read_all(Part::Lesson, &file.lessons),
            strips: skipped.read_all(Part::Strip, &file.strips),
            dailies: skipped.read_all(Part::Daily, &file.daily),
            away: skipped.read_all(Part::Away, &file.away),
            machines: skipped.read_all(Part::Machine, &file.machines),
            pupil: skipped.read(Part::Homework, file.pupil.as_deref()),
            efforts: skipped.read_all(Part::Homework, &file.efforts),
            hand_ins: skipped.read_all(Part::Homework, &file.hand_ins),
            language: skipped.read(Part::Settings, file.language.as_deref()),
            sound: file.sound,
            unreadable: file.unreadable.and_then(|list| json::read(list.get()).ok()).unwrap_or_default(),
        };
        Ok((export, skipped))
    }
}

fn raw(value: &impl Stored) -> Box<RawValue> {
    RawValue::from_string(value.to_json()).expect("a stored value is JSON")
}

fn read_envelope(bytes: &[u8]) -> Result<ExportFormat, ImportError> {
    if bytes.len() > MAX_IMPORT_BYTES {
        return Err(ImportError::TooLarge);
    }
    let text = decode(bytes).ok_or(ImportError::NotText)?;
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(|c: char| c.is_control() || c.is_whitespace());
    if text.is_empty() {
        return Err(ImportError::Empty);
    }
    if let Err(error) = serde_json::from_str::<&RawValue>(text) {
        let looks_like_json = text.trim_start().starts_with(['{', '[']);
        return Err(if looks_like_json { ImportError::Format(error.into()) } else { ImportError::NotJson });
    }
    if !serde_json::from_str(text).is_ok_and(|AnyExport { app }| app == APP) {
        return Err(ImportError::NotOurs);
    }
    let file: ExportFormat = json::read(text).map_err(ImportError::Format)?;
    if file.games.len() > MAX_GAMES
        || [&file.lessons, &file.strips, &file.daily, &file.away, &file.machines, &file.efforts, &file.hand_ins]
            .iter()
            .any(|list| list.len() > MAX_OTHERS)
    {
        Err(ImportError::NotOurs)
    } else {
        Ok(file)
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
