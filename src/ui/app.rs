//! The state that outlives any one page, and its ties to the address and to storage.

use std::sync::atomic::{AtomicBool, Ordering};

use leptos::prelude::*;

use super::library::Library;
use crate::browser::storage::{self, VAULT};
use crate::browser::{self, address, page};
use crate::game::Position;
use crate::link::{self, LinkError, Page};
use crate::records::{Progress, RECORD_PREFIX, SaveError, Settings};
use crate::session::{Action, Lesson, LessonAction, Play, PlayAction};
use crate::study::{CHALLENGES, Challenge, Strip};

const UNREADABLE_GAME: &str = "Your last game could not be read. It has been kept, and Export in Records includes it.";

#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Play,
    Ladder,
    Challenge(&'static Challenge),
    Strip(Option<Position>),
    /// `None` when the link could not be read.
    Solve(Option<Position>),
    Records,
}

/// It lives as long as the page, so closures hold one pointer to it and not a copy of every signal.
pub struct App {
    pub route: RwSignal<Route>,
    pub play: RwSignal<Play>,
    /// The challenge last opened. It outlives its page, so that a visit to the number strip does not end it.
    pub lesson: RwSignal<Lesson>,
    /// Its marks last until its rules change.
    pub strip: RwSignal<Strip>,
    pub settings: RwSignal<Settings>,
    pub progress: RwSignal<Progress>,
    pub library: Library,
    /// Whether the first frame is on screen. What a first move does not need waits for it.
    pub painted: RwSignal<bool>,
    /// What was wrong with the link or the saved game that the page opened with. Empty if nothing.
    pub warning: RwSignal<String>,
    /// Why saving fails. Empty if it does not, or once dismissed.
    pub save_warning: RwSignal<String>,
    /// Whether the player has been told that storage is full. Once is enough.
    told_full: AtomicBool,
}

pub fn use_app() -> &'static App {
    expect_context()
}

impl App {
    pub fn start() -> &'static Self {
        let settings = VAULT.settings().unwrap_or_default();
        let own = VAULT.own_tab();
        let resumed = if let Ok(Some(_)) = own { own.clone() } else { VAULT.latest_unfinished() };
        let warning = if own.is_err() || resumed.is_err() { UNREADABLE_GAME } else { "" };
        let tab = resumed.ok().flatten();

        let lesson = VAULT
            .lesson()
            .and_then(Lesson::resume)
            .unwrap_or_else(|| Lesson::start(&CHALLENGES[0], &mut browser::rng()));
        let save_warning = RwSignal::new(String::new());
        let app: &Self = Box::leak(Box::new(Self {
            route: RwSignal::new(Route::Play),
            play: RwSignal::new(Play::start(tab, &settings, &mut browser::rng())),
            strip: RwSignal::new(VAULT.strip().unwrap_or_default()),
            settings: RwSignal::new(settings),
            progress: RwSignal::new(VAULT.progress()),
            library: Library::new(save_warning),
            painted: RwSignal::new(false),
            warning: RwSignal::new(warning.to_owned()),
            save_warning,
            lesson: RwSignal::new(lesson),
            told_full: AtomicBool::new(false),
        }));
        if storage::is_blocked() {
            save_warning.set(SaveError::Blocked.to_string());
        }
        app.follow_address();
        app.report(VAULT.save_tab(&app.play.read_untracked().tab()));
        app.library.start_loading();
        page::after_paint(Box::new(|| app.painted.set(true)));
        address::on_change(move || {
            app.warning.set(String::new());
            app.follow_address();
            page::scroll_to_top();
        });
        storage::on_change(move |key| app.follow_other_tab(key));
        app
    }

    fn follow_address(&'static self) {
        let mut route = self.route.get_untracked();
        if let Err(error) = self.read_address(&mut route) {
            self.warning.set(error.to_string());
        }
        // A `play` link is read once, so that a reload resumes the game and does not restart it.
        if route == Route::Play && !address::fragment().is_empty() {
            address::replace("#/play");
        }
        // Setting the same route again would rebuild the page under the player.
        if route != Route::Play || self.route.get_untracked() != Route::Play {
            self.route.set(route);
        }
    }

    /// Leaves `route` at the nearest sensible page when the address has a fault.
    fn read_address(&'static self, route: &mut Route) -> Result<(), LinkError> {
        *route = Route::Play;
        let (page, query) = link::parse(&address::fragment())?;
        match page {
            Page::Play if query.is_empty() => {}
            Page::Play => self.act(PlayAction::FollowLink(query.game()?)),
            Page::Ladder => *route = Route::Ladder,
            Page::Challenge(id) => {
                *route = Route::Ladder;
                let challenge = Challenge::find(&id).ok_or(LinkError::NoSuchPage(id))?;
                self.study(LessonAction::Open(challenge));
                *route = Route::Challenge(challenge);
            }
            Page::Strip => {
                *route = Route::Strip(None);
                *route = Route::Strip(Some(query.position()?).filter(|_| !query.is_empty()));
            }
            Page::Solve => {
                *route = Route::Solve(None);
                *route = Route::Solve(Some(query.position()?));
            }
            Page::Records => *route = Route::Records,
        }
        Ok(())
    }

    fn follow_other_tab(&'static self, key: Option<String>) {
        match key {
            Some(key) if !key.starts_with(RECORD_PREFIX) => {
                let play = self.play.read_untracked();
                if play.table.is_under_way() {
                    self.report(VAULT.keep_on_offer(&key, play.tab()));
                }
                if let Some(settings) = VAULT.settings().filter(|new| *new != *self.settings.read_untracked()) {
                    self.settings.set(settings);
                }
                self.progress.write().merge(&VAULT.progress());
            }
            key => self.library.refresh(key),
        }
    }

    pub fn act(&'static self, action: PlayAction) {
        let uses_form = matches!(action, PlayAction::Edit(_) | PlayAction::NewGame);
        let by_player = !matches!(action, PlayAction::Table(Action::ComputerTakes(_)));
        // A game that a link or a review displaces is not over with, so new tabs are still offered it.
        let moves_on = matches!(action, PlayAction::Table(_) | PlayAction::NewGame);
        let before = self.play.read_untracked().tab();
        let finished = self.play.write().apply(action, &mut browser::rng());
        if let Some(played) = finished {
            self.library.record(played);
        }
        let play = self.play.read_untracked();
        let tab = play.tab();
        if tab != before {
            let (withdrawn, latest) = (moves_on.then_some(&before.table), play.table.is_under_way().then_some(&tab));
            self.report(VAULT.save_tab(&tab).and(VAULT.offer(withdrawn, latest)));
            if by_player && self.warning.get_untracked() != UNREADABLE_GAME {
                self.warning.set(String::new());
            }
        }
        if uses_form {
            self.change_settings(&|settings| play.draft.remember_in(settings));
        }
    }

    pub fn change_settings(&'static self, change: &dyn Fn(&mut Settings)) {
        let mut settings = self.settings.get_untracked();
        change(&mut settings);
        if settings != *self.settings.read_untracked() {
            self.report(VAULT.save_settings(&settings));
            self.settings.set(settings);
        }
    }

    pub fn study(&'static self, action: LessonAction) {
        self.lesson.write().apply(action, &mut browser::rng());
        let lesson = self.lesson.read_untracked();
        self.report(VAULT.save_lesson(&lesson.stored()));
        if lesson.award.is_some_and(|award| self.progress.write().grant(lesson.challenge.id, award)) {
            self.report(VAULT.save_progress(&self.progress.read_untracked()));
        }
    }

    /// Returns how many challenges got better.
    pub fn add_progress(&'static self, other: &Progress) -> usize {
        let improved = self.progress.write().merge(other);
        self.report(VAULT.save_progress(&self.progress.read_untracked()));
        improved
    }

    /// Blocked storage was reported at the start. The library speaks up for each finished game that is lost.
    pub fn report(&'static self, saved: Result<(), SaveError>) {
        if saved == Err(SaveError::Full) && !self.told_full.swap(true, Ordering::Relaxed) {
            self.save_warning.set(SaveError::Full.to_string());
        }
    }
}
