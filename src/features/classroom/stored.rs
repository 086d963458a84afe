//! What a teacher has set and collected, and what a pupil has answered.

use serde::{Deserialize, Serialize};

use super::{Answers, HandIn, KeptWork};
use crate::features::learn::{MAX_QUESTIONS, SetWork, Task, read_task};
use crate::platform::store::{FormatError, Kind, Version, hash, is_default};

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

    /// Hand-ins with different names never replace each other.
    fn id(&self) -> String {
        format!("{}.{}.{}", self.set_work.key(), self.pupil, hash(self.name.to_lowercase()))
    }

    fn merge(self, other: Self) -> Self {
        self.joined(other)
    }
}

impl HandIn {
    /// The key of the work in a hand-in's stored name.
    pub fn work_in(name: &str) -> Option<u64> {
        name.split('.').nth(1)?.parse().ok()
    }
}

#[derive(Serialize, Deserialize)]
pub struct AnswersFormat {
    version: Version,
    /// In decimal, since JSON's numbers stop short of 64 bits.
    work: String,
    texts: Vec<String>,
    revision: u64,
}

impl Kind for Answers {
    const KIND: &str = "answers";
    type Format = AnswersFormat;

    fn to_format(&self) -> AnswersFormat {
        AnswersFormat { version: Version, work: self.id(), texts: self.texts.clone(), revision: self.revision }
    }

    fn from_format(AnswersFormat { work, texts, revision, .. }: AnswersFormat) -> Result<Self, FormatError> {
        Ok(Self { work: work.parse().map_err(|_| FormatError::BadId)?, texts, revision })
    }

    fn id(&self) -> String {
        self.work.to_string()
    }

    fn merge(self, other: Self) -> Self {
        if other.revision > self.revision { other } else { self }
    }
}

#[derive(Serialize, Deserialize)]
pub struct KeptWorkFormat {
    version: Version,
    id: u32,
    title: String,
    tasks: Vec<String>,
    questions: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    no_hints: bool,
    time: u64,
    given: bool,
}

impl Kind for KeptWork {
    const KIND: &str = "work";
    type Format = KeptWorkFormat;

    fn to_format(&self) -> KeptWorkFormat {
        KeptWorkFormat {
            version: Version,
            id: self.typed.id,
            title: self.typed.title.clone(),
            tasks: self.typed.tasks().iter().map(Task::word).collect(),
            questions: self.typed.questions.clone(),
            no_hints: self.typed.hints_off,
            time: self.time,
            given: self.is_given,
        }
    }

    fn from_format(saved: KeptWorkFormat) -> Result<Self, FormatError> {
        if saved.questions.len() > MAX_QUESTIONS {
            return Err(FormatError::BadField("questions".to_owned()));
        }
        let mut typed = SetWork::default();
        (typed.id, typed.title, typed.questions, typed.hints_off) =
            (saved.id, saved.title, saved.questions, saved.no_hints);
        for word in saved.tasks {
            typed.add(read_task("tasks", word)?).map_err(|_| FormatError::BadField("tasks".to_owned()))?;
        }
        Ok(Self { typed, time: saved.time, is_given: saved.given })
    }

    fn id(&self) -> String {
        self.typed.id.to_string()
    }

    /// The one that was given out stands, or else the later.
    fn merge(self, other: Self) -> Self {
        if (other.is_given, other.time) > (self.is_given, self.time) { other } else { self }
    }
}
