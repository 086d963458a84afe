use serde::{Deserialize, Serialize};

use super::{CHALLENGES, Challenge, FINALE, Place};
use crate::engine::game::notation::Keyword;
use crate::platform::store::{Version, is_default};

/// One for a win, two for a win alone, and three for a run of those.
pub const MOST_STARS: usize = 3;
pub const ALL_STARS: usize = MOST_STARS * CHALLENGES.len();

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

/// For each star, the ids of the challenges that have it. Ids that this version does not know are kept.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    version: Version,
    pub won: Vec<String>,
    pub alone: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub in_a_row: Vec<String>,
}

impl Progress {
    pub fn stars(&self, id: &str) -> usize {
        let lists = [&self.won, &self.alone, &self.in_a_row];
        match lists.iter().rposition(|ids| ids.iter().any(|known| known == id)) {
            None => 0,
            Some(_) if id == FINALE.id => MOST_STARS,
            Some(index) => index + 1,
        }
    }

    pub fn is_won(&self, challenge: &Challenge) -> bool {
        self.stars(challenge.id) > 0
    }

    pub fn has_finished(&self, place: &Place) -> bool {
        place.challenges().iter().all(|challenge| self.is_won(challenge))
    }

    pub fn total(&self) -> usize {
        CHALLENGES.iter().map(|challenge| self.stars(challenge.id)).sum()
    }

    /// The one after the furthest that is won, or else the first that lacks a star.
    pub fn next_step(&self) -> Option<&'static Challenge> {
        let onward = CHALLENGES.iter().rposition(|challenge| self.is_won(challenge)).map_or(0, |furthest| furthest + 1);
        CHALLENGES.get(onward).or_else(|| CHALLENGES.iter().find(|challenge| self.stars(challenge.id) < MOST_STARS))
    }

    /// Progress never goes down.
    pub fn grant(&mut self, id: &str, stars: usize) {
        let had = self.stars(id);
        for ids in [&mut self.won, &mut self.alone, &mut self.in_a_row].into_iter().take(stars).skip(had) {
            ids.push(id.to_owned());
        }
    }
}
