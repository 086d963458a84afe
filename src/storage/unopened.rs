//! The links that a tab has been given and could not open yet.

use serde::{Deserialize, Serialize};

use super::json::{FormatError, Stored, Version};
use super::keys::load;
use super::{SaveError, Storage};

const UNOPENED: &str = "nim-game.unopened";

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unopened {
    version: Version,
    /// Each from its `#`, in the order in which they came.
    pub links: Vec<String>,
}

impl Stored for Unopened {
    type Format = Self;

    fn to_format(&self) -> Self {
        self.clone()
    }

    fn from_format(saved: Self) -> Result<Self, FormatError> {
        Ok(saved)
    }
}

impl Storage {
    pub fn unopened(&self) -> Unopened {
        load(&*self.tab, UNOPENED).ok().flatten().unwrap_or_default()
    }

    pub fn save_unopened(&self, unopened: &Unopened) -> Result<(), SaveError> {
        self.save(&*self.tab, UNOPENED, unopened)
    }

    pub fn forget_unopened(&self) {
        self.tab.remove(UNOPENED);
    }
}
