//! What a teacher has collected.

use serde::{Deserialize, Serialize};

use super::HandIn;
use crate::platform::store::{FormatError, Kind, Version, hash};

#[derive(Serialize, Deserialize)]
pub struct HandInFormat {
    version: Version,
    token: String,
}

/// A key for each row, since a teacher opens many links at once, each in its own tab.
impl Kind for HandIn {
    const KIND: &str = "class";
    type Format = HandInFormat;

    fn to_format(&self) -> HandInFormat {
        HandInFormat { version: Version, token: self.to_token() }
    }

    fn from_format(saved: HandInFormat) -> Result<Self, FormatError> {
        Self::from_token(&saved.token).map_err(FormatError::BadToken)
    }

    fn id(&self) -> String {
        let (tasks, pupil, name) = self.row();
        format!("{}.{pupil}.{}", hash(&tasks), hash(&name))
    }

    fn merge(self, other: Self) -> Self {
        if other.is_later_than(&self) { other } else { self }
    }
}
