//! Challenges and the number strip. Each challenge and each rule keeps its own place.

use leptos::prelude::*;

use super::Activities;
use crate::browser;
use crate::game::Position;
use crate::model::{Lesson, LessonAction};
use crate::study::{Challenge, Strip};

impl Activities {
    pub(super) fn open_challenge(self, challenge: &'static Challenge) {
        let own = Some(self.lesson.get_untracked()).filter(|own| own.challenge == challenge);
        // Another tab may have begun it since this one looked.
        let begun = own.clone().filter(|own| !own.is_untouched()).or_else(|| self.storage().lesson(challenge));
        self.lesson.set(begun.or(own).unwrap_or_else(|| Lesson::start(challenge, &mut browser::rng())));
        self.dispatch_lesson(LessonAction::Return);
    }

    pub fn dispatch_lesson(self, action: LessonAction) {
        let before = self.lesson.get_untracked();
        self.lesson.write().apply(action, &mut browser::rng());
        let lesson = self.lesson.get_untracked();
        self.note_effort(&before, &lesson);
        self.app.report(self.storage().save_current_lesson(&lesson));
        if lesson.award.is_some_and(|award| self.progress.write().grant(lesson.challenge.id, award)) {
            self.save_progress();
        }
    }

    pub(super) fn save_progress(self) {
        self.app.report(self.storage().save_progress(&self.progress.read_untracked()));
    }

    /// Shows the strip for these rules, up to the largest pile.
    pub fn open_strip(self, start: &Position) {
        self.change_strip(|strip| {
            let own = Some(strip.clone()).filter(|own| own.rules == start.rules);
            // What is stored may have another tab's marks, and has all of this tab's unless saving has failed.
            let stored =
                self.storage().strip(&start.rules).filter(|_| own.is_none() || self.app.failed_saves.get_value() == 0);
            *strip = stored.or(own).unwrap_or_else(|| Strip::new(0, start.rules.clone()));
            strip.resize(start.largest_pile());
        });
    }

    pub fn change_strip(self, change: impl FnOnce(&mut Strip)) {
        self.strip.update(change);
        self.app.report(self.storage().save_current_strip(&self.strip.read_untracked()));
    }

    /// Takes the challenges and strips that have not been begun here.
    pub(super) fn import_learning(self, lessons: Vec<Lesson>, strips: Vec<Strip>) {
        let storage = self.storage();
        for lesson in lessons.into_iter().filter(|lesson| storage.lesson(lesson.challenge).is_none()) {
            if self.lesson.read_untracked().challenge == lesson.challenge {
                self.app.report(storage.save_current_lesson(&lesson));
                self.lesson.set(lesson);
            } else {
                self.app.report(storage.save_lesson(&lesson));
            }
        }
        for strip in strips.into_iter().filter(|strip| storage.strip(&strip.rules).is_none()) {
            if self.strip.read_untracked().is_blank() {
                self.change_strip(|current| *current = strip);
            } else {
                self.app.report(storage.save_strip(&strip));
            }
        }
    }
}
