//! The daily puzzles, a key for each day.

use serde::{Deserialize, Serialize};

use super::Daily;
use crate::platform::store::{FormatError, Kind, Version, is_default};
use crate::platform::{Date, parse_date};
use crate::player::TableFormat;

#[derive(Serialize, Deserialize)]
pub struct DailyFormat {
    version: Version,
    date: String,
    #[serde(default, skip_serializing_if = "is_default")]
    practice: bool,
    tries: u64,
    won: bool,
    table: TableFormat,
}

impl Daily {
    pub(super) fn id_of(date: Date, is_practice: bool) -> String {
        if is_practice { format!("{date}.practice") } else { date.to_string() }
    }
}

impl Kind for Daily {
    const KIND: &str = "daily";
    type Format = DailyFormat;

    fn to_format(&self) -> DailyFormat {
        let (date, table) = (self.date.to_string(), (&self.table).into());
        DailyFormat { version: Version, date, practice: self.is_practice, tries: self.tries, won: self.is_won, table }
    }

    fn from_format(saved: DailyFormat) -> Result<Self, FormatError> {
        let date = parse_date(&saved.date).ok_or(FormatError::BadWord { field: "date", word: saved.date })?;
        Ok(Self {
            date,
            is_practice: saved.practice,
            tries: saved.tries,
            is_won: saved.won,
            table: saved.table.try_into()?,
        })
    }

    fn id(&self) -> String {
        Self::id_of(self.date, self.is_practice)
    }

    /// The first win stands, or else the copy with more tries.
    fn merge(self, other: Self) -> Self {
        if !self.is_won && (other.is_won || other.tries > self.tries) { other } else { self }
    }
}
