//! The exported file. Its parts stay raw, so that each takes one line, and a damaged one does not spoil the others.

use std::collections::BTreeMap;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::platform::store::{FormatError, Version, json};

pub const MAX_IMPORT_BYTES: u64 = 20 * 1024 * 1024;
/// More than an export of that size has. Refusing millions of things one by one would stall the page.
const MAX_PARTS: usize = 250_000;
const APP: &str = "nim";

/// A stored value that this version cannot read, exactly as it was found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unreadable {
    pub key: String,
    pub value: String,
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

#[derive(Deserialize)]
struct AnyExport {
    app: String,
}

#[derive(Deserialize)]
#[expect(dead_code, reason = "read for its faults alone")]
struct Envelope {
    version: Version,
    games: Vec<IgnoredAny>,
}

/// The fields of a file, each with its one value or the values in its list.
pub struct ExportFile(BTreeMap<String, Vec<Box<RawValue>>>);

impl ExportFile {
    /// A file with these fields. Each has its values as JSON, and whether they are a list.
    pub fn write(fields: impl IntoIterator<Item = (&'static str, Vec<String>, bool)>) -> String {
        let mut lines = vec![format!("\"app\": \"{APP}\""), format!("\"version\": {}", u64::from(Version))];
        for (field, values, is_list) in fields {
            match &values[..] {
                [] if is_list => lines.push(format!("\"{field}\": []")),
                _ if is_list => lines.push(format!("\"{field}\": [\n    {}\n  ]", values.join(",\n    "))),
                [value, ..] => lines.push(format!("\"{field}\": {value}")),
                [] => {}
            }
        }
        format!("{{\n  {}\n}}\n", lines.join(",\n  "))
    }

    /// `text` is what the browser made of a file of `size` bytes.
    pub fn read(text: &str, size: u64) -> Result<Self, ImportError> {
        // The browser puts U+FFFD, which takes three bytes, for each byte that it cannot decode.
        let is_garbled = text.contains('\u{fffd}') && text.len() as u64 > size;
        let text = text.trim_start_matches('\u{feff}').trim_end_matches(|c: char| c.is_control() || c.is_whitespace());
        if is_garbled || text.contains('\0') {
            return Err(ImportError::NotText);
        }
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
        json::read::<Envelope>(text).map_err(ImportError::Format)?;
        let fields: BTreeMap<String, Box<RawValue>> = json::read(text).map_err(ImportError::Format)?;
        let values = |raw: Box<RawValue>| match serde_json::from_str::<Option<_>>(raw.get()) {
            Ok(list) => list.unwrap_or_default(),
            Err(_) => vec![raw],
        };
        let file = Self(fields.into_iter().map(|(field, raw)| (field, values(raw))).collect());
        if file.0.values().map(Vec::len).sum::<usize>() > MAX_PARTS { Err(ImportError::NotOurs) } else { Ok(file) }
    }

    pub fn values(&self, field: &str) -> Vec<&str> {
        self.0.get(field).into_iter().flatten().map(|raw| raw.get()).collect()
    }
}
