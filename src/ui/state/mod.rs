//! The signals that outlive any one page, and what may be done to them. Each change is saved as it is made.

mod activities;
mod records;
#[cfg(test)]
mod tests;
mod unopened;

pub use activities::{Activities, ImportReport, ImportedSettings};
use leptos::prelude::*;

use crate::browser;
use crate::model::{Arrival, Language, Opponent, Selection, Session, SessionAction, Table, TableAction};
use crate::route::{Link, LinkError, Route, with_key};
use crate::storage::{RecordCache, SaveError, SavedSession, Settings, Storage, Unopened};
use crate::variant::{AnyGame, AnyMove};

/// Provided as context to every component. `ui::prune` wakes its readers now and then, when nothing has changed.
#[derive(Clone, Copy)]
pub struct AppState {
    pub session: RwSignal<Session>,
    pub settings: RwSignal<Settings>,
    pub records: RwSignal<RecordCache>,
    pub notice: RwSignal<Option<Notice>>,
    /// Why saving fails, until it is dismissed.
    pub save_failure: RwSignal<Option<SaveError>>,
    /// The language that has been chosen, if any. It is not on screen until its catalogue has come.
    pub language: RwSignal<Option<&'static Language>>,
    pub sound: RwSignal<bool>,
    /// The pieces that have been touched, and the game that they were touched in.
    pub picked: RwSignal<Option<(AnyGame, Selection)>>,
    unopened: StoredValue<Unopened>,
    failed_saves: StoredValue<usize>,
    storage: StoredValue<Storage, LocalStorage>,
    /// Milliseconds since 1970.
    now: fn() -> u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// The fault, and the address that has it.
    BadLink(LinkError, String),
    /// A sent link that did not simply carry on from the moves known here.
    OddLink(Arrival),
    /// The hand-in of the pupil with this name was opened.
    Collected(String),
    LanguageUnavailable(&'static Language),
    UnreadableGame,
    StripShowsLargestPile,
    /// The contents of a file that may not have been saved.
    DownloadInDoubt(String),
}

impl AppState {
    /// Resumes this tab's game, or else the latest unfinished one, or else sets up the game last chosen.
    pub fn open(storage: Storage, now: fn() -> u64) -> Self {
        let rng = &mut browser::rng();
        let settings = storage.settings().unwrap_or_default();
        let own = storage.own_session();
        let resumed = if let Ok(Some(_)) = own { own.clone() } else { storage.latest_unfinished() };
        let notice = (own.is_err() || resumed.is_err()).then_some(Notice::UnreadableGame);
        let mut session = match resumed {
            Ok(Some(SavedSession { table, shelf, next })) => Session::resume(table, shelf, next, &settings.names),
            _ => Session::start(settings.last_setup(), &settings.names, rng),
        };
        if let (Ok(None), Some(displaced)) = (own, storage.shelf()) {
            session.apply(SessionAction::Shelve(displaced.into()), rng);
        }
        let saved = storage.save_session(&SavedSession::of(&session));
        let state = Self {
            session: RwSignal::new(session),
            settings: RwSignal::new(settings),
            records: RwSignal::new(RecordCache::open(&storage, now())),
            notice: RwSignal::new(notice),
            save_failure: RwSignal::new(storage.shared.is_blocked().then_some(SaveError::Blocked)),
            language: RwSignal::new(storage.language()),
            sound: RwSignal::new(storage.sound()),
            picked: RwSignal::new(None),
            unopened: StoredValue::new(storage.unopened()),
            failed_saves: StoredValue::new(0),
            storage: StoredValue::new_local(storage),
            now,
        };
        state.report(saved);
        if state.records.read_untracked().has_unsaved() {
            state.add_records(Vec::new());
        }
        state
    }

    fn storage(self) -> Storage {
        self.storage.get_value()
    }

    /// Whether hints are off, which holds for the whole tab.
    pub fn keeps_secret(self) -> bool {
        !self.session.read().draft.hints
    }

    /// An address to start over at, which leaves hints as they are.
    pub fn address_keeping_secret(self, route: &Route) -> String {
        if untrack(|| self.keeps_secret()) { with_key(&route.to_string(), "hints", "off") } else { route.to_string() }
    }

    /// Does what a link asks for, and returns the page to show. What is not played on Play goes to `open_page`.
    pub fn follow_link(self, link: Link, open_page: impl FnOnce(Route) -> Route) -> Route {
        let Link { address, route, switches, error } = link;
        if let Some(hints) = switches.hints {
            self.dispatch(SessionAction::AllowHints(hints));
        }
        if let Some(language) = switches.language {
            self.choose_language(language);
        }
        let page = match route {
            Route::Play(Some(sheet)) if sheet.options.opponent != Opponent::Away => {
                self.dispatch(SessionAction::Open(sheet));
                Route::Play(None)
            }
            route => open_page(route),
        };
        if let Some(error) = error {
            self.notice.set(Some(Notice::BadLink(error, address)));
        }
        page
    }

    pub fn dispatch(self, action: SessionAction) {
        let uses_form = matches!(action, SessionAction::Edit(_) | SessionAction::StartWith(_) | SessionAction::NewGame);
        let is_by_player = !matches!(action, SessionAction::Table(TableAction::ComputerTakes(_)));
        let is_visit = matches!(action, SessionAction::Open(_) | SessionAction::Review(_) | SessionAction::BringBack);

        let before = self.session.with_untracked(SavedSession::of);
        let finished = self.session.write().apply(action, &mut browser::rng());
        let after = self.session.with_untracked(SavedSession::of);

        if let Some(sheet) = finished {
            self.record(sheet, after.table.in_match.as_ref());
        }
        if after.table.game() != before.table.game() || is_visit || uses_form {
            self.picked.set(None);
        }
        if after != before {
            // A game that a link or a review displaces is not over with, so new tabs are still offered it.
            let withdrawn = (!is_visit || !before.table.is_under_way()).then_some(&before.table);
            self.save_session(&before, &after, withdrawn);
            if is_by_player && self.notice.get_untracked().is_some_and(|notice| notice != Notice::UnreadableGame) {
                self.notice.set(None);
            }
        }
        if uses_form && let Ok(sheet) = self.session.with_untracked(|session| session.draft.game()) {
            self.change_settings(|settings| settings.remember_setup(sheet));
        }
    }

    /// Plays a move that was pressed on the HTML's opening board, if that is the game on the table.
    pub fn take_early(self, amount: u64) {
        if self.session.read_untracked().table == Table::default() {
            self.dispatch(SessionAction::Table(TableAction::Take(AnyMove::from_pile(0, amount))));
        }
    }

    fn save_session(self, before: &SavedSession, after: &SavedSession, withdrawn: Option<&Table>) {
        let storage = self.storage();
        self.report(storage.save_session(after));
        self.report(storage.offer(withdrawn, after.table.is_unfinished().then_some(after)));
        if after.shelf != before.shelf {
            self.report(storage.change_shelf(before.shelf.as_ref(), after.shelf.as_ref()));
        }
    }

    pub fn change_settings(self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.settings.get_untracked();
        change(&mut settings);
        if settings != *self.settings.read_untracked() {
            self.report(self.storage().save_settings(&settings));
            self.settings.set(settings);
        }
    }

    pub fn choose_language(self, language: &'static Language) {
        self.report(self.storage().save_language(language));
        self.language.set(Some(language));
    }

    pub fn set_sound(self, on: bool) {
        self.report(self.storage().save_sound(on));
        self.sound.set(on);
    }

    /// Takes up another tab's settings.
    pub fn follow_other_tab(self) {
        if let Some(settings) = self.storage().settings() {
            self.settings.set(settings);
        }
        self.sound.set(self.storage().sound());
        if let Some(language) =
            self.storage().language().filter(|&stored| Some(stored) != self.language.get_untracked())
        {
            self.language.set(Some(language));
        }
        // Cleared games may have come or gone.
        self.records.notify();
    }

    /// Another tab has handed the device on.
    pub fn let_go_of_pupil(self) {
        self.storage().empty_tab();
    }

    /// Blocked storage was reported at the start. Full storage is reported once, and again for each lost record.
    fn report(self, saved: Result<(), SaveError>) {
        let Err(error) = saved else { return };
        *self.failed_saves.write_value() += 1;
        if error == SaveError::Full && self.failed_saves.get_value() == 1 {
            self.save_failure.set(Some(error));
        }
    }
}
