//! The signals that outlive any one page, and what may be done to them. Each change is saved as it is made.

mod records;
#[cfg(test)]
mod tests;
mod transfer;

use leptos::prelude::*;
pub use transfer::ImportReport;

use crate::browser;
use crate::model::{Lesson, LessonAction, Session, SessionAction, TableAction};
use crate::records::Progress;
use crate::route::{LinkError, Route};
use crate::storage::{RecordCache, SaveError, SavedSession, Settings, Storage};
use crate::study::{CHALLENGES, Strip};

/// Provided as context to every component. `ui::prune` wakes its readers now and then, when nothing has changed.
#[derive(Clone, Copy)]
pub struct AppState {
    pub session: RwSignal<Session>,
    /// The challenge last opened. It outlives its page, so that a visit to the number strip does not end it.
    pub lesson: RwSignal<Lesson>,
    pub strip: RwSignal<Strip>,
    pub settings: RwSignal<Settings>,
    pub progress: RwSignal<Progress>,
    pub records: RwSignal<RecordCache>,
    pub notice: RwSignal<Option<Notice>>,
    /// Why saving fails, until it is dismissed.
    pub save_failure: RwSignal<Option<SaveError>>,
    /// Whether the game on the table was one loss to Hard too many.
    pub offers_learn: RwSignal<bool>,
    has_told_of_full_storage: StoredValue<bool>,
    storage: StoredValue<Storage, LocalStorage>,
    /// Milliseconds since 1970.
    now: fn() -> u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    BadLink(LinkError),
    UnreadableGame,
    StripShowsLargestPile,
    DownloadRefused,
}

impl AppState {
    /// Resumes this tab's game, or else the latest unfinished one, or else sets up the game last chosen.
    pub fn open(storage: Storage, now: fn() -> u64) -> Self {
        let rng = &mut browser::rng();
        let settings = storage.settings().unwrap_or_default();
        let own = storage.own_session();
        let resumed = if let Ok(Some(_)) = own { own.clone() } else { storage.latest_unfinished() };
        let notice = (own.is_err() || resumed.is_err()).then_some(Notice::UnreadableGame);
        let session = match resumed {
            Ok(Some(SavedSession { table, shelf })) => Session::resume(table, shelf, &settings.names),
            _ => Session::start(settings.last_setup(), &settings.names, rng),
        };
        let saved = storage.save_session(&SavedSession::of(&session));
        let state = Self {
            session: RwSignal::new(session),
            lesson: RwSignal::new(storage.lesson().unwrap_or_else(|| Lesson::start(&CHALLENGES[0], rng))),
            strip: RwSignal::new(storage.strip().unwrap_or_default()),
            settings: RwSignal::new(settings),
            progress: RwSignal::new(storage.progress()),
            records: RwSignal::new(RecordCache::open(&storage)),
            notice: RwSignal::new(notice),
            save_failure: RwSignal::new(storage.shared.is_blocked().then_some(SaveError::Blocked)),
            offers_learn: RwSignal::new(false),
            has_told_of_full_storage: StoredValue::new(false),
            storage: StoredValue::new_local(storage),
            now,
        };
        state.report(saved);
        state
    }

    fn storage(self) -> Storage {
        self.storage.get_value()
    }

    /// Does what an address asks for, and returns the page to show.
    pub fn follow_link(self, fragment: &str) -> Route {
        let (route, error) = Route::parse(fragment);
        match &route {
            Route::Play(Some(sheet)) => {
                self.dispatch(SessionAction::Open(sheet.clone()));
                return Route::Play(None);
            }
            Route::Challenge(challenge) => self.dispatch_lesson(LessonAction::Open(challenge)),
            Route::Strip(Some(start)) => {
                self.change_strip(|strip| strip.change_to(start));
                if start.piles.len() > 1 {
                    self.notice.set(Some(Notice::StripShowsLargestPile));
                }
            }
            _ => {}
        }
        if let Some(error) = error {
            self.notice.set(Some(Notice::BadLink(error)));
        }
        route
    }

    pub fn dispatch(self, action: SessionAction) {
        let uses_form = matches!(action, SessionAction::Edit(_) | SessionAction::NewGame);
        let is_by_player = !matches!(action, SessionAction::Table(TableAction::ComputerTakes(_)));
        // A game that a link or a review displaces is not over with, so new tabs are still offered it.
        let moves_on = matches!(action, SessionAction::Table(_) | SessionAction::NewGame);

        let before = self.session.with_untracked(SavedSession::of);
        let finished = self.session.write().apply(action, &mut browser::rng());
        let after = self.session.with_untracked(SavedSession::of);

        if let Some(sheet) = finished {
            self.record(sheet);
        } else if self.offers_learn.get_untracked() && !after.table.game().is_over() {
            self.offers_learn.set(false);
        }
        if after != before {
            let (withdrawn, latest) = (moves_on.then_some(&before.table), after.table.is_under_way().then_some(&after));
            self.report(self.storage().save_session(&after).and(self.storage().offer(withdrawn, latest)));
            if is_by_player && self.notice.get_untracked().is_some_and(|notice| notice != Notice::UnreadableGame) {
                self.notice.set(None);
            }
        }
        if uses_form && let Ok(sheet) = self.session.with_untracked(|session| session.draft.game()) {
            self.change_settings(|settings| settings.remember_setup(sheet));
        }
    }

    pub fn dispatch_lesson(self, action: LessonAction) {
        self.lesson.write().apply(action, &mut browser::rng());
        let lesson = self.lesson.get_untracked();
        self.report(self.storage().save_lesson(&lesson));
        if lesson.award.is_some_and(|award| self.progress.write().grant(lesson.challenge.id, award)) {
            self.save_progress();
        }
    }

    pub fn change_strip(self, change: impl FnOnce(&mut Strip)) {
        self.strip.update(change);
        self.report(self.storage().save_strip(&self.strip.read_untracked()));
    }

    pub fn change_settings(self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.settings.get_untracked();
        change(&mut settings);
        if settings != *self.settings.read_untracked() {
            self.report(self.storage().save_settings(&settings));
            self.settings.set(settings);
        }
    }

    /// Takes up what another tab wrote under a key that holds no records.
    pub fn follow_other_tab(self, key: &str) {
        let (storage, own) = (self.storage(), self.session.with_untracked(SavedSession::of));
        if own.table.is_under_way() {
            self.report(storage.keep_on_offer(key, own));
        }
        if let Some(settings) = storage.settings() {
            self.settings.set(settings);
        }
        self.progress.write().merge(&storage.progress());
    }

    fn save_progress(self) {
        self.report(self.storage().save_progress(&self.progress.read_untracked()));
    }

    /// Blocked storage was reported at the start. Full storage is reported once, and again for each lost record.
    fn report(self, saved: Result<(), SaveError>) {
        if saved == Err(SaveError::Full) && !self.has_told_of_full_storage.get_value() {
            self.has_told_of_full_storage.set_value(true);
            self.save_failure.set(Some(SaveError::Full));
        }
    }
}
