//! The keys for progress, challenges under way and number strips.
//! Each challenge and each rule has a key of its own, so that tabs at different ones do not overwrite each other.

use super::daily::DAILY_PREFIX;
use super::keys::{content_key, load};
use super::machine::MACHINE_PREFIX;
use super::{SaveError, Storage};
use crate::game::Rules;
use crate::game::notation::{Keyword, write_takes};
use crate::model::{Daily, Lesson, Machine};
use crate::records::Progress;
use crate::study::{Challenge, Strip};

const PROGRESS: &str = "nim-game.progress";
/// A tab's own.
const CURRENT_LESSON: &str = "nim-game.lesson";
const LESSON_PREFIX: &str = "nim-game.lesson.";
/// A tab's own, and among the shared keys the latest of any tab.
const CURRENT_STRIP: &str = "nim-game.strip";
const STRIP_PREFIX: &str = "nim-game.strip.";

fn lesson_key(challenge: &Challenge) -> String {
    format!("{LESSON_PREFIX}{}", challenge.id)
}

fn strip_key(Rules { takes, ending }: &Rules) -> String {
    content_key(STRIP_PREFIX, &format!("{} {}", write_takes(takes), ending.word()))
}

impl Storage {
    pub fn progress(&self) -> Progress {
        self.shared_value(PROGRESS).unwrap_or_default()
    }

    /// Adds to what is stored, which another tab may have added to.
    pub fn save_progress(&self, progress: &Progress) -> Result<(), SaveError> {
        let mut stored = self.progress();
        if stored.merge(progress) == 0 { Ok(()) } else { self.save(&*self.shared, PROGRESS, &stored) }
    }

    pub fn current_lesson(&self) -> Option<Lesson> {
        load(&*self.tab, CURRENT_LESSON).ok().flatten()
    }

    pub fn save_current_lesson(&self, lesson: &Lesson) -> Result<(), SaveError> {
        self.save(&*self.tab, CURRENT_LESSON, lesson).and(self.save_lesson(lesson))
    }

    pub fn lesson(&self, challenge: &Challenge) -> Option<Lesson> {
        self.shared_value(&lesson_key(challenge)).filter(|lesson: &Lesson| lesson.challenge == challenge)
    }

    pub fn lessons(&self) -> Vec<Lesson> {
        self.shared_values(LESSON_PREFIX)
    }

    pub fn save_lesson(&self, lesson: &Lesson) -> Result<(), SaveError> {
        self.save_unless_empty(&lesson_key(lesson.challenge), lesson, lesson.is_untouched())
    }

    pub fn current_strip(&self) -> Option<Strip> {
        load(&*self.tab, CURRENT_STRIP).ok().flatten().or_else(|| self.shared_value(CURRENT_STRIP))
    }

    pub fn save_current_strip(&self, strip: &Strip) -> Result<(), SaveError> {
        let as_latest = self.save(&*self.shared, CURRENT_STRIP, strip);
        self.save(&*self.tab, CURRENT_STRIP, strip).and(as_latest).and(self.save_strip(strip))
    }

    pub fn strip(&self, rules: &Rules) -> Option<Strip> {
        self.shared_value(&strip_key(rules)).filter(|strip: &Strip| strip.rules == *rules)
    }

    pub fn strips(&self) -> Vec<Strip> {
        self.shared_values(STRIP_PREFIX)
    }

    pub fn save_strip(&self, strip: &Strip) -> Result<(), SaveError> {
        self.save_unless_empty(&strip_key(&strip.rules), strip, strip.is_blank())
    }

    pub(super) fn holds_readable_learning(&self, key: &str) -> bool {
        match key {
            PROGRESS => self.shared_value::<Progress>(key).is_some(),
            _ if key.starts_with(DAILY_PREFIX) => self.shared_value::<Daily>(key).is_some(),
            _ if key.starts_with(MACHINE_PREFIX) => self.shared_value::<Machine>(key).is_some(),
            _ if key.starts_with(LESSON_PREFIX) => self.shared_value::<Lesson>(key).is_some(),
            _ => key.starts_with(CURRENT_STRIP) && self.shared_value::<Strip>(key).is_some(),
        }
    }
}
