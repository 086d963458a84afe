//! A player's settings.

use serde::{Deserialize, Serialize};

use super::checked_names;
use crate::engine::game::notation::Keyword;
use crate::engine::game::{Look, Position};
use crate::engine::{Scoresheet, parse_name};
use crate::platform::store::{FormatError, Kind, Version, is_default};
use crate::route::Query;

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
    pub version: Version,
    /// `src/platform/browser/boot.js` reads this too, to colour the page before the app starts.
    pub theme: Theme,
    #[serde(default)]
    pub sound: bool,
    /// The computer does not pause.
    #[serde(default)]
    pub instant: bool,
    /// Digits and letters do not play.
    #[serde(default)]
    pub no_shortcuts: bool,
    #[serde(default)]
    pub names: [String; 2],
    /// What the player is called in games by link.
    #[serde(default, skip_serializing_if = "is_default")]
    pub own_name: String,
    /// The setup last played, as a link's query.
    pub setup: String,
    /// The id of the game that was on the table last.
    #[serde(default, skip_serializing_if = "is_default")]
    pub game: String,
    /// The number strip last opened, as a link's query.
    #[serde(default, skip_serializing_if = "is_default")]
    pub strip: String,
}

impl Settings {
    pub fn last_setup(&self) -> Scoresheet {
        let last = Query::parse(&self.setup).and_then(|query| query.if_any(Query::game));
        last.ok().flatten().unwrap_or_else(Scoresheet::for_a_newcomer)
    }

    pub fn last_strip(&self) -> Option<(Position, Look)> {
        Query::parse(&self.strip).and_then(|query| query.if_any(Query::strip)).ok()?
    }
}

impl Kind for Settings {
    const KIND: &str = "settings";
    type Format = Self;

    fn to_format(&self) -> Self {
        self.clone()
    }

    fn from_format(saved: Self) -> Result<Self, FormatError> {
        let own_name = parse_name(&saved.own_name).map_err(FormatError::BadName)?;
        Ok(Self { names: checked_names(&saved.names)?, own_name, ..saved })
    }

    /// Each setting that has been chosen stands, and the others come from the copy.
    fn merge(self, other: Self) -> Self {
        fn chosen<T: Default + PartialEq>(own: T, other: T) -> T {
            if is_default(&own) { other } else { own }
        }
        Self {
            version: Version,
            theme: chosen(self.theme, other.theme),
            sound: chosen(self.sound, other.sound),
            instant: chosen(self.instant, other.instant),
            no_shortcuts: chosen(self.no_shortcuts, other.no_shortcuts),
            names: chosen(self.names, other.names),
            own_name: chosen(self.own_name, other.own_name),
            setup: chosen(self.setup, other.setup),
            game: chosen(self.game, other.game),
            strip: chosen(self.strip, other.strip),
        }
    }
}
