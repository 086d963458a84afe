//! What a tab keeps for itself.

use serde::{Deserialize, Serialize};

use crate::platform::store::{Player, Store, Version};

const PLACE: &str = "nim-game.place";

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    version: Version,
    /// Whose games these two are.
    pub player: Player,
    /// The id of the game on the table.
    pub game: Option<String>,
    /// The id of the game under way that it took the place of.
    pub left: Option<String>,
    /// `None` until a link or the player has said.
    pub hints: Option<bool>,
    /// The code of a link's language, where the player has chosen another. `language.js` reads it too.
    pub language: Option<String>,
    /// The links that came before their page had, each from its `#`.
    pub unopened: Vec<String>,
}

impl Store {
    pub fn place(&self) -> Place {
        self.tab.get(PLACE).and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_default()
    }

    /// If this fails, a reload opens as a new tab does.
    pub fn set_place(&self, place: &Place) {
        _ = serde_json::to_string(place).map(|text| self.tab.set(PLACE, &text));
    }
}
