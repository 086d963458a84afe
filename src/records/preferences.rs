use serde::Serialize;

use super::fields::Fields;
use super::format::Version;
use super::{FormatError, Stored};
use crate::game::notation::Keyword;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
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

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Settings {
    version: Version,
    /// `src/browser/boot.js` reads this too, to colour the page before the app starts.
    pub theme: Theme,
    /// The computer does not pause.
    pub instant: bool,
    /// Digits and letters do not play.
    pub no_shortcuts: bool,
    pub learn_offered: bool,
    pub names: [String; 2],
    /// The last setup chosen in the form, as a link's query.
    pub setup: String,
}

impl Stored for Settings {
    fn read(fields: Fields) -> Result<Self, FormatError> {
        Ok(Self {
            version: Version,
            theme: fields.keyword("theme")?,
            instant: fields.flag("instant")?,
            no_shortcuts: fields.flag("no_shortcuts")?,
            learn_offered: fields.flag("learn_offered")?,
            setup: fields.text("setup")?.to_owned(),
            names: fields.names()?,
        })
    }
}

impl Settings {
    /// Takes imported settings, unless some were chosen here.
    pub fn fill_in_from(&mut self, imported: &Self) {
        if *self == Self::default() {
            self.clone_from(imported);
        }
    }
}

/// How a challenge was won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Award {
    WithHelp,
    Alone,
}

/// The challenges won, by id. Ids that this version does not know are kept.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Progress {
    version: Version,
    won: Vec<String>,
    alone: Vec<String>,
}

impl Stored for Progress {
    fn read(fields: Fields) -> Result<Self, FormatError> {
        Ok(Self { version: Version, won: fields.texts("won")?, alone: fields.texts("alone")? })
    }
}

impl Progress {
    pub fn award(&self, id: &str) -> Option<Award> {
        let holds = |ids: &[String]| ids.iter().any(|known| known == id);
        if holds(&self.alone) { Some(Award::Alone) } else { holds(&self.won).then_some(Award::WithHelp) }
    }

    /// Returns whether this is better than before. Progress never goes down.
    pub fn grant(&mut self, id: &str, award: Award) -> bool {
        let before = self.award(id);
        if before.is_none() {
            self.won.push(id.to_owned());
        }
        if award == Award::Alone && before != Some(Award::Alone) {
            self.alone.push(id.to_owned());
        }
        self.award(id) != before
    }

    /// Returns how many challenges got better.
    pub fn merge(&mut self, other: &Self) -> usize {
        // Far more than any ladder holds, and few enough that an absurd file cannot stall the page.
        const MOST_CHALLENGES: usize = 1_000;
        let ids = other.won.iter().chain(&other.alone).take(MOST_CHALLENGES);
        ids.filter(|id| other.award(id).is_some_and(|award| self.grant(id, award))).count()
    }
}
