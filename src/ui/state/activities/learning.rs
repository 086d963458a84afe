//! Challenges, the number strip and the learning machine.

use leptos::prelude::*;

use super::Activities;
use crate::browser;
use crate::game::Position;
use crate::model::{Lesson, LessonAction, Machine, MachineAction};
use crate::route::position_query;
use crate::study::{Challenge, Strip};

impl Activities {
    pub(super) fn open_challenge(self, challenge: &'static Challenge) {
        self.lesson.turn_to(Lesson::start(challenge, &mut browser::rng()));
        self.dispatch_lesson(LessonAction::Return);
    }

    pub fn dispatch_lesson(self, action: LessonAction) {
        if self.lesson.is_as_shown(|lesson| &lesson.table) {
            let before = self.lesson.get_untracked();
            _ = self.lesson.change(|lesson| lesson.apply(action, &mut browser::rng()));
            self.credit(&before, &self.lesson.get_untracked());
        }
    }

    /// Saves the effort and the progress that a step in a challenge has earned.
    pub(super) fn credit(self, before: &Lesson, after: &Lesson) {
        let known = untrack(|| self.effort(after.challenge));
        let mut effort = known.clone();
        effort.note(before, after);
        if effort != known {
            _ = self.app.store.change(|store| store.put(&effort));
        }
        after.award().inspect(|&award| _ = self.progress.change(|progress| progress.grant(after.challenge.id, award)));
    }

    /// Shows the strip for these rules, up to the largest pile.
    pub fn open_strip(self, start: &Position) {
        self.strip.turn_to(Strip::new(0, start.rules.clone()));
        self.strip.write().resize(start.largest_pile());
        let query = position_query(&self.strip.read_untracked().position());
        self.app.change_settings(&|settings| settings.strip.clone_from(&query));
    }

    pub fn change_strip(self, change: impl FnOnce(&mut Strip)) {
        _ = self.strip.change(change);
    }

    pub fn open_machine(self, start: &Position) {
        if let Ok(machine) = Machine::new(start.clone()) {
            self.machine.turn_to(machine);
        }
    }

    pub fn dispatch_machine(self, action: MachineAction) {
        if self.machine.is_as_shown(|machine| &machine.table) || !matches!(action, MachineAction::Table(_)) {
            _ = self.machine.change(|machine| machine.apply(action, &mut browser::rng()));
        }
    }
}
