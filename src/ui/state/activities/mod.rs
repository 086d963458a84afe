//! The state that a game on Play can do without: games by link, challenges, the daily puzzle, the machine, set work, and
//! export and import, which take in all of those. It is apart from [`AppState`] so that it can load later.

mod away;
mod daily;
mod homework;
mod learning;
mod machine;
mod transfer;

use homework::Homework;
use leptos::prelude::*;
pub use transfer::{ImportReport, ImportedSettings};

use super::{AppState, Notice};
use crate::browser;
use crate::model::{AwayGame, Daily, Lesson, Machine};
use crate::records::Progress;
use crate::route::{Link, Route};
use crate::storage::Storage;
use crate::study::{CHALLENGES, Date, Strip};
use crate::variant::AnyPosition;

/// Provided as context to every view from the rest of the program.
#[derive(Clone, Copy)]
pub struct Activities {
    pub app: AppState,
    /// The challenge last opened. It outlives its page, so that a visit to the number strip does not end it.
    pub lesson: RwSignal<Lesson>,
    pub strip: RwSignal<Strip>,
    pub progress: RwSignal<Progress>,
    pub daily: RwSignal<Daily>,
    pub away_games: RwSignal<Vec<AwayGame>>,
    /// The learning machine last opened.
    pub machine: RwSignal<Machine>,
    pub homework: RwSignal<Homework>,
    /// The rules that Records shows, or `None` for all. It is still set on coming back from a past game.
    pub records_filter: RwSignal<Option<AnyPosition>>,
}

impl Activities {
    pub fn open(app: AppState) -> Self {
        let (storage, first) = (app.storage(), &CHALLENGES[0]);
        storage.delete_old_slates((app.now)());
        let lesson = storage.current_lesson().or_else(|| storage.lesson(first));
        Self {
            app,
            lesson: RwSignal::new(lesson.unwrap_or_else(|| Lesson::start(first, &mut browser::rng()))),
            strip: RwSignal::new(storage.current_strip().unwrap_or_default()),
            progress: RwSignal::new(storage.progress()),
            daily: RwSignal::new(Daily::new(Date::default(), true)),
            away_games: RwSignal::new(storage.away_games()),
            machine: RwSignal::default(),
            homework: RwSignal::default(),
            records_filter: RwSignal::new(None),
        }
    }

    fn storage(self) -> Storage {
        self.app.storage()
    }

    /// Does what a link to any page asks for, and returns the page to show.
    pub fn follow_link(self, mut link: Link) -> Route {
        link.switches.hints = link.switches.hints.or_else(|| self.hints_of_set_work(&link.route));
        self.app.follow_link(link, |route| self.open_page(route))
    }

    fn open_page(self, route: Route) -> Route {
        match &route {
            Route::Play(Some(sheet)) => return Route::Away(self.start_away_game(sheet)),
            Route::Away(sent) => return Route::Away(self.open_sent_game(sent.clone())),
            Route::Machine(start) => self.open_machine(start.as_ref().unwrap_or(&Machine::default().start)),
            Route::Challenge(challenge, _) => self.open_challenge(challenge),
            Route::Assignment(assignment) => self.open_assignment(assignment.clone()),
            Route::Class(Some(hand_in)) => {
                self.collect(vec![hand_in.clone()]);
                self.app.notice.set(Some(Notice::Collected(hand_in.name.clone())));
                return Route::Class(None);
            }
            Route::Strip(None) => self.open_strip(&self.strip.with_untracked(Strip::position)),
            Route::Strip(Some(start)) => {
                self.open_strip(start);
                if start.piles.len() > 1 {
                    self.app.notice.set(Some(Notice::StripShowsLargestPile));
                }
            }
            _ => {}
        }
        route
    }

    /// Whether the game on this page is being played without help.
    pub fn withholds_help(self, route: &Route) -> bool {
        match route {
            Route::Away(sent) => self.away_game(sent.id).is_some_and(|away| !away.sheet.game.is_over()),
            Route::Challenge(..) => self.lesson.read().table.withholds_help(),
            Route::Daily(_) => self.daily.read().table.withholds_help(),
            _ => false,
        }
    }

    /// Takes up another tab's progress and set work.
    pub fn follow_other_tab(self) {
        self.progress.write().merge(&self.storage().progress());
        self.homework.notify();
    }
}
