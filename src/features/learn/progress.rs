use serde::{Deserialize, Serialize};

use crate::engine::game::notation::Keyword;
use crate::platform::store::Version;

/// How a challenge has gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    NotStarted,
    Tried,
    WithHelp,
    Alone,
}

impl Keyword for Mark {
    const WORDS: &'static [(Self, &'static str)] = &[
        (Self::NotStarted, "not-started"),
        (Self::Tried, "tried"),
        (Self::WithHelp, "with-help"),
        (Self::Alone, "alone"),
    ];
}

/// The challenges won, by id. Ids that this version does not know are kept.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    version: Version,
    pub won: Vec<String>,
    pub alone: Vec<String>,
}

impl Progress {
    pub fn award(&self, id: &str) -> Option<Mark> {
        let holds = |ids: &[String]| ids.iter().any(|known| known == id);
        if holds(&self.alone) { Some(Mark::Alone) } else { holds(&self.won).then_some(Mark::WithHelp) }
    }

    /// Progress never goes down.
    pub fn grant(&mut self, id: &str, award: Mark) {
        let before = self.award(id);
        if before.is_none() {
            self.won.push(id.to_owned());
        }
        if award == Mark::Alone && before != Some(Mark::Alone) {
            self.alone.push(id.to_owned());
        }
    }
}
