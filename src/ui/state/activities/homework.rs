//! Set work: the pupil's side, and the teacher's.

use leptos::prelude::*;

use super::Activities;
use crate::records::{Assignment, ClassWork, Effort, HandIn, Pupil};
use crate::storage::Added;
use crate::study::Challenge;

impl Activities {
    /// `hints` is what the link says. Without that key, a new tab goes by the link that had it.
    pub(super) fn open_assignment(self, assignment: &Assignment, hints: Option<bool>) {
        _ = self.pupil.change(|pupil| {
            let was_off = pupil.hints_off && pupil.assignment.as_ref() == Some(assignment);
            (pupil.assignment, pupil.hints_off) = (Some(assignment.clone()), hints.map_or(was_off, |hints| !hints));
        });
        if self.pupil.read_untracked().hints_off && self.app.place.read_untracked().hints.is_none() {
            self.app.allow_hints(false);
        }
    }

    pub fn rename_pupil(self, name: String) {
        _ = self.pupil.change(|pupil| pupil.name = name);
    }

    pub fn effort(self, challenge: &'static Challenge) -> Effort {
        self.app.store.read().get(challenge.id).unwrap_or(Effort::new(challenge))
    }

    /// Without its time. `None` until a name has been typed.
    pub fn hand_in(self, assignment: &Assignment) -> Option<HandIn> {
        let Pupil { id, name, .. } = Some(self.pupil.get()).filter(|pupil| !pupil.name.is_empty())?;
        let efforts = assignment.tasks().iter().map(|task| self.effort(task)).collect();
        Some(HandIn { pupil: id, name, time: 0, assignment: assignment.clone(), efforts })
    }

    pub fn class_work(self) -> Vec<ClassWork> {
        ClassWork::sort(self.app.store.read().all())
    }

    /// It also turns the teacher's page to the last one's assignment.
    pub fn collect(self, hand_ins: Vec<HandIn>) -> Added {
        if let Some(last) = hand_ins.last() {
            self.shown_work.set(Some(last.assignment.clone()));
        }
        self.app.store.change(|store| store.add(hand_ins))
    }
}
