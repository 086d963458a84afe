//! The stored format of a finished game.

use serde::{Deserialize, Serialize};

use super::{MatchResult, Record};
use crate::platform::store::{FormatError, Kind, Version};
use crate::player::{GameFormat, ScoreFormat};

/// The end of the year 9999, which every date format can still show.
const LATEST_TIME: u64 = 253_402_300_799_999;

#[derive(Serialize, Deserialize)]
pub struct RecordFormat {
    version: Version,
    id: String,
    finished: u64,
    game: GameFormat,
    #[serde(default, skip_serializing_if = "Option::is_none", rename = "match")]
    decided: Option<ScoreFormat>,
}

impl Kind for Record {
    const KIND: &str = "record";
    type Format = RecordFormat;

    fn to_format(&self) -> RecordFormat {
        let decided = self.decided.map(|result| ScoreFormat::new(result.wins, result.assisted));
        RecordFormat {
            version: Version,
            id: self.id.clone(),
            finished: self.finished,
            game: (&self.sheet).into(),
            decided,
        }
    }

    fn from_format(saved: RecordFormat) -> Result<Self, FormatError> {
        let decided =
            saved.decided.map(|score| MatchResult { wins: score.wins.map(u64::from), assisted: score.assisted });
        checked_record(Self { id: saved.id, finished: saved.finished, sheet: saved.game.try_into()?, decided })
    }

    fn id(&self) -> String {
        self.id.clone()
    }

    /// The first result stands.
    fn merge(self, other: Self) -> Self {
        if other.finished < self.finished { other } else { self }
    }
}

pub fn checked_record(record: Record) -> Result<Record, FormatError> {
    let id = record.id.as_bytes();
    if !(1..=40).contains(&id.len()) || !id.iter().all(|&byte| byte.is_ascii_alphanumeric() || byte == b'-') {
        Err(FormatError::BadId)
    } else if record.finished > LATEST_TIME {
        Err(FormatError::BadTime)
    } else if record.sheet.winner().is_none() {
        Err(FormatError::NotFinished)
    } else {
        Ok(record)
    }
}
