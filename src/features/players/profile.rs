use serde::{Deserialize, Serialize};

use crate::engine::is_same_name;
use crate::engine::parse_name;
use crate::features::learn::SetWork;
use crate::platform::store::{FormatError, Kind, Version, is_default};

/// A player's name, and their set work.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Profile {
    /// Random, so that two pupils who share a name stay two.
    pub id: u32,
    pub name: String,
    /// The work last opened, and whether its link had hints off.
    pub set_work: Option<SetWork>,
    pub hints_off: bool,
    /// Whether set work has been begun or handed in under this name.
    pub has_signed_work: bool,
}

impl Profile {
    /// Whether this name, typed over theirs, may be someone else's.
    pub fn may_not_be(&self, name: &str) -> bool {
        self.has_signed_work && !is_same_name(name, &self.name)
    }
}

#[derive(Serialize, Deserialize)]
pub struct ProfileFormat {
    version: Version,
    id: u32,
    name: String,
    /// The ids of a list of challenges.
    set: Option<String>,
    /// The token of any other work.
    #[serde(default, skip_serializing_if = "is_default")]
    tasks: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    no_hints: bool,
    /// Whether there is signed work. Where it is absent, there may be.
    handed_in: Option<bool>,
}

impl Kind for Profile {
    const KIND: &str = "pupil";
    type Format = ProfileFormat;

    fn to_format(&self) -> ProfileFormat {
        ProfileFormat {
            version: Version,
            id: self.id,
            name: self.name.clone(),
            set: self.set_work.as_ref().and_then(SetWork::ids),
            tasks: self.set_work.as_ref().filter(|set_work| set_work.ids().is_none()).map(SetWork::to_token),
            no_hints: self.hints_off,
            handed_in: Some(self.has_signed_work),
        }
    }

    fn from_format(saved: ProfileFormat) -> Result<Self, FormatError> {
        let list = saved.set.as_deref().map(SetWork::from_ids).transpose();
        let other = saved.tasks.as_deref().map(SetWork::from_token).transpose().map_err(FormatError::BadToken)?;
        Ok(Self {
            id: saved.id,
            name: parse_name(&saved.name).map_err(FormatError::BadName)?,
            set_work: list.map_err(|_| FormatError::BadField("set".to_owned()))?.or(other),
            hints_off: saved.no_hints,
            has_signed_work: saved.handed_in.unwrap_or(!saved.name.is_empty()),
        })
    }

    /// The one who has a name stands.
    fn merge(self, other: Self) -> Self {
        if self.name.is_empty() && !other.name.is_empty() { other } else { self }
    }
}
