//! The formats and keys of set work: the pupil's own, and what a teacher has collected.

use serde::{Deserialize, Serialize};

use super::format::{GameFormat, is_default};
use super::json::{FormatError, Stored, Version};
use super::keys::content_key;
use super::learning_format::read_query;
use super::{SaveError, Storage};
use crate::model::{Options, Scoresheet, parse_name};
use crate::records::{Assignment, Effort, HandIn, Pupil};
use crate::route::{LinkError, Query, hand_in};
use crate::study::Challenge;

const PUPIL: &str = "nim-game.pupil";
const EFFORT_PREFIX: &str = "nim-game.effort.";

/// Then a hash of the assignment, a dot and the pupil's id. A teacher opens many links at once, each in its own tab.
const CLASS_PREFIX: &str = "nim-game.class.";

pub fn holds_class_work(key: &str) -> bool {
    key.starts_with(CLASS_PREFIX)
}

#[derive(Serialize, Deserialize)]
pub struct PupilFormat {
    version: Version,
    id: u32,
    name: String,
    set: String,
    #[serde(default, skip_serializing_if = "is_default")]
    no_hints: bool,
}

impl Stored for Pupil {
    type Format = PupilFormat;

    fn to_format(&self) -> PupilFormat {
        PupilFormat {
            version: Version,
            id: self.id,
            name: self.name.clone(),
            set: self.assignment.ids(),
            no_hints: self.hints_off,
        }
    }

    fn from_format(saved: PupilFormat) -> Result<Self, FormatError> {
        let assignment = read_query(&format!("set={}", saved.set), Query::assignment)?
            .ok_or(FormatError::BadField("set".to_owned()))?;
        Ok(Self {
            id: saved.id,
            name: parse_name(&saved.name).map_err(FormatError::BadName)?,
            assignment,
            hints_off: saved.no_hints,
        })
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

impl Stored for Effort {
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
}

#[derive(Serialize, Deserialize)]
pub struct HandInFormat {
    version: Version,
    token: String,
}

impl Stored for HandIn {
    type Format = HandInFormat;

    fn to_format(&self) -> HandInFormat {
        HandInFormat { version: Version, token: hand_in::write(self) }
    }

    fn from_format(saved: HandInFormat) -> Result<Self, FormatError> {
        hand_in::read(&saved.token).map_err(|why| FormatError::BadQuery(LinkError::BadToken(why)))
    }
}

fn prefix_of(assignment: &Assignment) -> String {
    content_key(CLASS_PREFIX, &assignment.ids()) + "."
}

impl Storage {
    pub fn pupil(&self) -> Option<Pupil> {
        self.shared_value(PUPIL)
    }

    pub fn save_pupil(&self, pupil: &Pupil) -> Result<(), SaveError> {
        self.save(&*self.shared, PUPIL, pupil)
    }

    pub fn effort(&self, challenge: &Challenge) -> Option<Effort> {
        self.shared_value(&format!("{EFFORT_PREFIX}{}", challenge.id))
            .filter(|effort: &Effort| effort.challenge == challenge)
    }

    pub fn save_effort(&self, effort: &Effort) -> Result<(), SaveError> {
        self.save(&*self.shared, &format!("{EFFORT_PREFIX}{}", effort.challenge.id), effort)
    }

    pub fn hand_ins(&self) -> Vec<HandIn> {
        self.shared_values(CLASS_PREFIX)
    }

    /// Returns whether it was news: the pupil's first for that assignment, or later than the one kept.
    pub fn save_hand_in(&self, hand_in: &HandIn) -> Result<bool, SaveError> {
        let key = format!("{}{}", prefix_of(&hand_in.assignment), hand_in.pupil);
        if self.shared_value(&key).is_some_and(|kept| !hand_in.is_later_than(&kept)) {
            return Ok(false);
        }
        self.save(&*self.shared, &key, hand_in).map(|()| true)
    }

    pub fn delete_class_work(&self, assignment: &Assignment) {
        let prefix = prefix_of(assignment);
        self.shared.keys().iter().filter(|key| key.starts_with(&prefix)).for_each(|key| self.shared.remove(key));
    }

    pub(super) fn holds_readable_homework(&self, key: &str) -> bool {
        match key {
            PUPIL => self.pupil().is_some(),
            _ if holds_class_work(key) => self.shared_value::<HandIn>(key).is_some(),
            _ => key.starts_with(EFFORT_PREFIX) && self.shared_value::<Effort>(key).is_some(),
        }
    }
}
