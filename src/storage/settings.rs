use serde::{Deserialize, Serialize};

use super::format::checked_names;
use super::json::{FormatError, Stored, Version};
use crate::game::notation::Keyword;
use crate::model::{Language, Opponent, Scoresheet};
use crate::route::{Query, game_query};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

impl Keyword for Theme {
    const WORDS: &'static [(Self, &'static str)] =
        &[(Self::System, "system"), (Self::Light, "light"), (Self::Dark, "dark")];
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    version: Version,
    /// `src/browser/boot.js` reads this too, to colour the page before the app starts.
    pub theme: Theme,
    /// The computer does not pause.
    #[serde(default)]
    pub instant: bool,
    /// Digits and letters do not play.
    #[serde(default)]
    pub no_shortcuts: bool,
    /// Only the first release reads this.
    #[serde(default)]
    learn_offered: bool,
    #[serde(default)]
    pub names: [String; 2],
    /// The last setup chosen in the form, as a link's query.
    setup: String,
}

impl Stored for Settings {
    type Format = Self;

    fn to_format(&self) -> Self {
        self.clone()
    }

    fn from_format(saved: Self) -> Result<Self, FormatError> {
        Ok(Self { names: checked_names(&saved.names)?, ..saved })
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct SoundSetting {
    pub version: Version,
    pub on: bool,
}

impl Stored for SoundSetting {
    type Format = Self;

    fn to_format(&self) -> Self {
        self.clone()
    }

    fn from_format(saved: Self) -> Result<Self, FormatError> {
        Ok(saved)
    }
}

/// `src/browser/language.js` reads it too.
#[derive(Serialize, Deserialize)]
pub struct LanguageFormat {
    version: Version,
    code: String,
}

impl Stored for &'static Language {
    type Format = LanguageFormat;

    fn to_format(&self) -> LanguageFormat {
        LanguageFormat { version: Version, code: self.code.to_owned() }
    }

    fn from_format(saved: LanguageFormat) -> Result<Self, FormatError> {
        Language::find(&saved.code).ok_or(FormatError::BadWord { field: "code", word: saved.code })
    }
}

impl Settings {
    /// The game that a visit opens with.
    pub fn last_setup(&self) -> Scoresheet {
        Query::parse(&self.setup).and_then(|query| query.game()).unwrap_or_default()
    }

    pub fn remember_setup(&mut self, mut sheet: Scoresheet) {
        // Hints are off for one game or one class, not for good.
        sheet.options.hints = true;
        self.setup = game_query(&sheet);
        if sheet.options.opponent == Opponent::Friend {
            self.names = sheet.names;
        }
    }

    /// Whether the player has changed anything in Settings or typed a name. Choosing a game is not that.
    pub fn are_chosen(&self) -> bool {
        !self.match_choices_of(&Self::default())
    }

    pub fn match_choices_of(&self, other: &Self) -> bool {
        *self == Self { setup: self.setup.clone(), learn_offered: self.learn_offered, ..other.clone() }
    }
}
