//! Set work: the pupil's own, and what a teacher has collected.

use super::format::{GameFormat, is_default, read_query};
use super::json::{FormatError, Version};
use super::kind::{Kind, hash};
use crate::model::{Options, Scoresheet, parse_name};
use crate::records::{Effort, HandIn, Pupil};
use crate::route::{LinkError, Query, hand_in};
use crate::study::Challenge;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct PupilFormat {
    version: Version,
    id: u32,
    name: String,
    set: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    no_hints: bool,
    /// Where it is absent, the work may have been handed in.
    handed_in: Option<bool>,
}

impl Kind for Pupil {
    const KIND: &str = "pupil";
    type Format = PupilFormat;

    fn to_format(&self) -> PupilFormat {
        PupilFormat {
            version: Version,
            id: self.id,
            name: self.name.clone(),
            set: self.assignment.as_ref().map(|assignment| assignment.ids()),
            no_hints: self.hints_off,
            handed_in: Some(self.has_handed_in),
        }
    }

    fn from_format(saved: PupilFormat) -> Result<Self, FormatError> {
        let assignment = saved.set.map(|ids| read_query(&format!("set={ids}"), Query::assignment)).transpose()?;
        Ok(Self {
            id: saved.id,
            name: parse_name(&saved.name).map_err(FormatError::BadName)?,
            assignment: assignment.flatten(),
            hints_off: saved.no_hints,
            has_handed_in: saved.handed_in.unwrap_or(!saved.name.is_empty()),
        })
    }

    /// The one who has a name stands.
    fn merge(self, other: Self) -> Self {
        if self.name.is_empty() && !other.name.is_empty() { other } else { self }
    }
}

#[derive(Serialize, Deserialize)]
pub struct EffortFormat {
    version: Version,
    challenge: String,
    tries: u64,
    help: bool,
    win: Option<GameFormat>,
}

impl Kind for Effort {
    const KIND: &str = "effort";
    type Format = EffortFormat;

    fn to_format(&self) -> EffortFormat {
        let win = self.win.clone().map(|game| (&Scoresheet::new(game, Options::default())).into());
        EffortFormat {
            version: Version,
            challenge: self.challenge.id.to_owned(),
            tries: self.tries,
            help: self.had_help,
            win,
        }
    }

    fn from_format(saved: EffortFormat) -> Result<Self, FormatError> {
        let challenge = Challenge::find(&saved.challenge)
            .ok_or(FormatError::BadWord { field: "challenge", word: saved.challenge })?;
        let win = saved.win.map(Scoresheet::try_from).transpose()?.map(|sheet| sheet.game);
        if win.as_ref().is_some_and(|game| !challenge.is_won_by(game)) {
            return Err(FormatError::BadField("win".to_owned()));
        }
        Ok(Self { challenge, tries: saved.tries, had_help: saved.help, win })
    }

    fn id(&self) -> String {
        self.challenge.id.to_owned()
    }

    /// The one with more work in it stands.
    fn merge(self, other: Self) -> Self {
        if other.reach() > self.reach() { other } else { self }
    }
}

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
        HandInFormat { version: Version, token: hand_in::write(self) }
    }

    fn from_format(saved: HandInFormat) -> Result<Self, FormatError> {
        hand_in::read(&saved.token).map_err(|why| FormatError::BadQuery(LinkError::BadToken(why)))
    }

    fn id(&self) -> String {
        let (tasks, pupil, name) = self.row();
        format!("{}.{pupil}.{}", hash(&tasks), hash(&name))
    }

    fn merge(self, other: Self) -> Self {
        if other.is_later_than(&self) { other } else { self }
    }
}
