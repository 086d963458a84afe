//! The signals that outlive any one page, and what may be done to them. Each change is saved as it is made.

mod away;
mod daily;
mod homework;
mod learning;
mod machine;
mod records;
#[cfg(test)]
mod tests;
mod transfer;

use homework::Homework;
use leptos::prelude::*;
pub use transfer::{ImportReport, ImportedSettings};

use crate::browser;
use crate::model::{
    Arrival, AwayGame, Daily, Language, Lesson, Machine, Opponent, Selection, Session, SessionAction, Table,
    TableAction,
};
use crate::records::Progress;
use crate::route::{LinkError, Route, Switches, with_key};
use crate::storage::{RecordCache, SaveError, SavedSession, Settings, Storage};
use crate::study::{CHALLENGES, Date, Strip};
use crate::variant::{AnyGame, AnyMove, AnyPosition};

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
    pub daily: RwSignal<Daily>,
    pub away_games: RwSignal<Vec<AwayGame>>,
    /// The learning machine last opened.
    pub machine: RwSignal<Machine>,
    pub homework: RwSignal<Homework>,
    /// The language that has been chosen, if any. It is not on screen until its catalogue has come.
    pub language: RwSignal<Option<&'static Language>>,
    pub sound: RwSignal<bool>,
    /// The pieces that have been touched, and the game that they were touched in.
    pub picked: RwSignal<Option<(AnyGame, Selection)>>,
    /// The rules that Records shows, or `None` for all. It is still set on coming back from a past game.
    pub records_filter: RwSignal<Option<AnyPosition>>,
    failed_saves: StoredValue<usize>,
    storage: StoredValue<Storage, LocalStorage>,
    /// Milliseconds since 1970.
    now: fn() -> u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    BadLink(LinkError),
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
        storage.delete_old_slates(now());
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
        let first = &CHALLENGES[0];
        let lesson =
            storage.current_lesson().or_else(|| storage.lesson(first)).unwrap_or_else(|| Lesson::start(first, rng));
        let saved = storage.save_session(&SavedSession::of(&session));
        let state = Self {
            session: RwSignal::new(session),
            lesson: RwSignal::new(lesson),
            strip: RwSignal::new(storage.current_strip().unwrap_or_default()),
            settings: RwSignal::new(settings),
            progress: RwSignal::new(storage.progress()),
            records: RwSignal::new(RecordCache::open(&storage, now())),
            notice: RwSignal::new(notice),
            save_failure: RwSignal::new(storage.shared.is_blocked().then_some(SaveError::Blocked)),
            daily: RwSignal::new(Daily::new(Date::default(), true)),
            away_games: RwSignal::new(storage.away_games()),
            machine: RwSignal::default(),
            homework: RwSignal::default(),
            language: RwSignal::new(storage.language()),
            sound: RwSignal::new(storage.sound()),
            picked: RwSignal::new(None),
            records_filter: RwSignal::new(None),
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

    /// Does what an address asks for, and returns the page to show.
    pub fn follow_link(self, fragment: &str) -> Route {
        let ((route, error), (switches, bad_switch)) = (Route::parse(fragment), Switches::parse(fragment));
        switches
            .hints
            .or_else(|| self.hints_of_set_work(&route))
            .inspect(|&hints| self.dispatch(SessionAction::AllowHints(hints)));
        switches.language.inspect(|language| self.choose_language(language));
        let page = self.open_route(route);
        if let Some(error) = error.or(bad_switch) {
            self.notice.set(Some(Notice::BadLink(error)));
        }
        page
    }

    fn open_route(self, route: Route) -> Route {
        match &route {
            Route::Play(Some(sheet)) if sheet.options.opponent == Opponent::Away => {
                return Route::Away(self.start_away_game(sheet));
            }
            Route::Away(sent) => return Route::Away(self.open_sent_game(sent.clone())),
            Route::Play(Some(sheet)) => {
                self.dispatch(SessionAction::Open(sheet.clone()));
                return Route::Play(None);
            }
            Route::Machine(start) => self.open_machine(start.as_ref().unwrap_or(&Machine::default().start)),
            Route::Challenge(challenge, _) => self.open_challenge(challenge),
            Route::Assignment(assignment) => self.open_assignment(assignment.clone()),
            Route::Class(Some(hand_in)) => {
                self.collect(vec![hand_in.clone()]);
                self.notice.set(Some(Notice::Collected(hand_in.name.clone())));
                return Route::Class(None);
            }
            Route::Strip(Some(start)) => {
                self.open_strip(start);
                if start.piles.len() > 1 {
                    self.notice.set(Some(Notice::StripShowsLargestPile));
                }
            }
            _ => {}
        }
        route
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

    /// Takes up what another tab wrote under a key that holds no records.
    pub fn follow_other_tab(self) {
        if let Some(settings) = self.storage().settings() {
            self.settings.set(settings);
        }
        self.sound.set(self.storage().sound());
        self.progress.write().merge(&self.storage().progress());
        if let Some(language) =
            self.storage().language().filter(|&stored| Some(stored) != self.language.get_untracked())
        {
            self.language.set(Some(language));
        }
        self.follow_away_games();
        self.homework.notify();
        // Cleared games may have come or gone.
        self.records.notify();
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
