//! Set work: the pupil's side, the teacher's, and handing the device on.

use leptos::prelude::*;
use rand::RngExt;

use super::Activities;
use crate::browser;
use crate::model::{Lesson, SessionAction};
use crate::records::{Assignment, ClassWork, Effort, HandIn, Pupil};
use crate::route::Route;
use crate::storage::{SaveError, Slate};
use crate::study::{CHALLENGES, Challenge};

/// What this tab knows of set work. Storage has the rest, which is read only by the pages that show it.
#[derive(Clone, Debug, Default)]
pub struct Homework {
    unsaved_pupil: Option<Pupil>,
    unsaved_efforts: Vec<Effort>,
    unsaved_hand_ins: Vec<HandIn>,
    /// The assignment whose results the teacher's page shows.
    pub shown: Option<Assignment>,
}

impl Activities {
    pub fn pupil(self) -> Option<Pupil> {
        self.homework.read().unsaved_pupil.clone().or_else(|| self.storage().pupil())
    }

    pub fn set_pupil(self, pupil: Pupil) {
        let saved = self.storage().save_pupil(&pupil);
        self.app.report(saved);
        self.homework.write().unsaved_pupil = saved.err().map(|_| pupil);
    }

    /// Set work that came without hints stays so in a new tab, though a bookmark no longer has the key.
    pub(super) fn hints_of_set_work(self, route: &Route) -> Option<bool> {
        let (Route::Assignment(assignment) | Route::Challenge(_, Some(assignment))) = route else { return None };
        untrack(|| self.pupil()).filter(|pupil| pupil.hints_off && pupil.assignment == *assignment).map(|_| false)
    }

    /// Turning hints on holds for the set work too.
    pub fn turn_hints_on(self) {
        self.app.dispatch(SessionAction::AllowHints(true));
        if let Some(pupil) = untrack(|| self.pupil()) {
            self.set_pupil(Pupil { hints_off: false, ..pupil });
        }
    }

    pub(super) fn open_assignment(self, assignment: Assignment) {
        let (id, name) = untrack(|| self.pupil())
            .map_or_else(|| (browser::rng().random(), String::new()), |pupil| (pupil.id, pupil.name));
        self.set_pupil(Pupil { id, name, assignment, hints_off: untrack(|| self.app.keeps_secret()) });
    }

    pub fn effort(self, challenge: &'static Challenge) -> Effort {
        let unsaved =
            self.homework.read().unsaved_efforts.iter().rfind(|effort| effort.challenge == challenge).cloned();
        self.storage()
            .effort(challenge)
            .into_iter()
            .chain(unsaved)
            .max_by_key(Effort::reach)
            .unwrap_or(Effort::new(challenge))
    }

    pub(super) fn efforts(self) -> Vec<Effort> {
        CHALLENGES.iter().map(|challenge| self.effort(challenge)).filter(|effort| effort.tries > 0).collect()
    }

    fn keep_effort(self, effort: Effort) {
        let saved = self.storage().save_effort(&effort);
        self.app.report(saved);
        self.homework.write().unsaved_efforts.extend(saved.err().map(|_| effort));
    }

    pub(super) fn note_effort(self, before: &Lesson, after: &Lesson) {
        let known = untrack(|| self.effort(after.challenge));
        let mut effort = known.clone();
        effort.note(before, after);
        if effort != known {
            self.keep_effort(effort);
        }
    }

    /// `None` until a name has been typed.
    pub fn hand_in(self, assignment: &Assignment) -> Option<HandIn> {
        let Pupil { id, name, .. } = self.pupil().filter(|pupil| !pupil.name.is_empty())?;
        let efforts = assignment.tasks().iter().map(|task| self.effort(task)).collect();
        Some(HandIn {
            pupil: id,
            name,
            time: ((self.app.now)() / 1_000) as u32,
            assignment: assignment.clone(),
            efforts,
        })
    }

    pub fn class_work(self) -> Vec<ClassWork> {
        ClassWork::sort(self.storage().hand_ins().into_iter().chain(self.homework.read().unsaved_hand_ins.clone()))
    }

    /// Returns how many were news, and turns the teacher's page to the last one's assignment.
    pub fn collect(self, hand_ins: Vec<HandIn>) -> usize {
        let (mut homework, mut news) = (self.homework.write(), 0);
        for hand_in in hand_ins {
            homework.shown = Some(hand_in.assignment.clone());
            let saved = self.storage().save_hand_in(&hand_in);
            news += usize::from(saved != Ok(false));
            if let Err(error) = saved {
                self.app.save_failure.set(Some(error));
                homework.unsaved_hand_ins.push(hand_in);
            }
        }
        news
    }

    pub fn delete_class_work(self, assignment: &Assignment) {
        self.storage().delete_class_work(assignment);
        self.homework.write().unsaved_hand_ins.retain(|hand_in| hand_in.assignment != *assignment);
    }

    /// Returns how many challenges and hand-ins were news.
    pub(super) fn import_homework(
        self,
        pupil: Option<Pupil>,
        mut efforts: Vec<Effort>,
        hand_ins: Vec<HandIn>,
    ) -> usize {
        if let Some(pupil) = pupil.filter(|_| untrack(|| self.pupil()).is_none_or(|own| own.name.is_empty())) {
            self.set_pupil(pupil);
        }
        efforts.retain(|effort| effort.reach() > untrack(|| self.effort(effort.challenge)).reach());
        let news = efforts.len() + self.collect(hand_ins);
        efforts.into_iter().for_each(|effort| self.keep_effort(effort));
        news
    }

    pub fn slates(self) -> Vec<Slate> {
        self.homework.track();
        self.storage().slates()
    }

    /// The page must be loaded anew after this, since all that it holds is the last pupil's.
    pub fn change_hands(self, returning: Option<u64>) -> Result<(), SaveError> {
        self.storage().change_hands((self.app.now)(), returning)
    }

    pub fn delete_slate(self, time: u64) {
        self.storage().delete_slates(|other| other == time);
        self.homework.notify();
    }
}
