//! The daily puzzle's format and keys: one key for each day.

use serde::{Deserialize, Serialize};

use super::format::{TableFormat, is_default};
use super::json::{FormatError, Stored, Version};
use super::{SaveError, Storage};
use crate::model::Daily;
use crate::study::Date;

pub(super) const DAILY_PREFIX: &str = "nim-game.daily.";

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

impl Stored for Daily {
    type Format = DailyFormat;

    fn to_format(&self) -> DailyFormat {
        let (date, table) = (self.date.to_string(), (&self.table).into());
        DailyFormat { version: Version, date, practice: self.is_practice, tries: self.tries, won: self.is_won, table }
    }

    fn from_format(saved: DailyFormat) -> Result<Self, FormatError> {
        let date = Date::parse(&saved.date).ok_or(FormatError::BadWord { field: "date", word: saved.date })?;
        Ok(Self {
            date,
            is_practice: saved.practice,
            tries: saved.tries,
            is_won: saved.won,
            table: saved.table.try_into()?,
        })
    }
}

/// Only the latest practice is kept.
fn key(date: Date, is_practice: bool) -> String {
    if is_practice { format!("{DAILY_PREFIX}practice") } else { format!("{DAILY_PREFIX}{date}") }
}

impl Storage {
    pub fn daily(&self, date: Date, is_practice: bool) -> Option<Daily> {
        self.shared_value(&key(date, is_practice)).filter(|daily: &Daily| daily.date == date)
    }

    pub fn dailies(&self) -> Vec<Daily> {
        self.shared_values(DAILY_PREFIX)
    }

    pub fn save_daily(&self, daily: &Daily) -> Result<(), SaveError> {
        self.save(&*self.shared, &key(daily.date, daily.is_practice), daily)
    }
}
