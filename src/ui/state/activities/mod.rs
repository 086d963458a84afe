//! The state that a game on Play can do without: games by link, challenges, the daily puzzle, the machine, set work,
//! players, the bin, and export and import. It is apart from [`AppState`] so that it can load later.

mod away;
mod bin;
mod daily;
mod homework;
mod learning;
mod tidy;
mod transfer;

use super::live_store::Open;
use super::{AppState, Notice};
use crate::browser;
use crate::game::Position;
use crate::model::{Daily, Lesson, Machine};
use crate::records::{Assignment, Progress, Pupil};
use crate::route::{Link, Route};
use crate::storage::{Player, old};
use crate::study::{CHALLENGES, Date, Strip};
pub use bin::Deletion;
use leptos::prelude::*;
use rand::RngExt;
pub use transfer::{ImportReport, Part};

/// Provided as context to every view from the rest of the program.
#[derive(Clone, Copy)]
pub struct Activities {
    pub app: AppState,
    /// The challenge last opened. It outlives its page, so that the number strip can lead back to it.
    pub lesson: Open<Lesson>,
    pub strip: Open<Strip>,
    pub progress: Open<Progress>,
    pub daily: Open<Daily>,
    pub machine: Open<Machine>,
    pub pupil: Open<Pupil>,
    /// The assignment whose results the teacher's page shows.
    pub shown_work: RwSignal<Option<Assignment>>,
    /// The text in that page's box, and whose it is.
    pub pasted: StoredValue<(Player, String)>,
    /// The rules that Records shows, or `None` for all. It is still set on coming back from a past game.
    pub records_filter: RwSignal<Option<Position>>,
    /// What became of the latest deletion on this page.
    pub deletion: RwSignal<Option<Deletion>>,
}

impl Activities {
    pub fn open(app: AppState) -> Self {
        let store = app.store;
        store.read_untracked().merge_texts_with(transfer::merge_texts);
        let activities = Self {
            app,
            lesson: Open::new(store, Lesson::start(&CHALLENGES[0], &mut browser::rng()), |own, stored| {
                stored.unwrap_or_else(|| Lesson::start(own.challenge, &mut browser::rng()))
            }),
            // Its length is a matter of this tab.
            strip: Open::new(store, Strip::default(), |own, stored| {
                let mut strip = stored.unwrap_or_else(|| Strip::new(0, own.rules.clone()));
                strip.resize(own.largest);
                strip
            }),
            progress: Open::new(store, Progress::default(), |_, stored| stored.unwrap_or_default()),
            daily: Open::new(store, Daily::new(Date::default(), true), |own, stored| {
                stored.unwrap_or_else(|| Daily::new(own.date, own.is_practice))
            }),
            machine: Open::new(store, Machine::default(), |own, stored| stored.unwrap_or_else(|| own.blank())),
            pupil: Open::new(store, new_pupil(), |_, stored| stored.unwrap_or_else(new_pupil)),
            shown_work: RwSignal::new(None),
            pasted: StoredValue::default(),
            records_filter: RwSignal::new(None),
            deletion: RwSignal::new(None),
        };
        activities.tidy();
        activities
    }

    pub fn change_player(self, player: &Player) {
        let now = self.app.now();
        _ = self.app.store.change(|store| {
            old::bring_up_to_date(&store.of(player.clone()), now);
            store.put(player)
        });
        self.app.catch_up();
    }

    pub fn new_player(self) {
        self.change_player(&self.app.store.read_untracked().new_player(self.app.now()));
    }

    /// Does what a link to any page asks for, and returns the page to show.
    pub fn follow_link(self, link: Link) -> Route {
        self.deletion.set(None);
        if let Route::Assignment(assignment) | Route::Challenge(_, Some(assignment)) = &link.route {
            self.open_assignment(assignment, link.switches.hints);
        }
        self.app.follow_link(link, |route| self.open_page(route))
    }

    /// Opens the links that were kept, apart from the `current` one, which its page opens.
    pub fn open_unopened(self, current: &Route) {
        let links = self.app.place.get_untracked().unopened;
        for link in links.iter().map(|address| Link::parse(address)).filter(|link| link.route != *current) {
            self.follow_link(link);
        }
        self.app.change_place(&|place| place.unopened.clear());
    }

    fn open_page(self, route: Route) -> Route {
        match &route {
            Route::Play(Some(sheet)) => return Route::Away(self.start_away_game(sheet)),
            Route::Away(sent) => return Route::Away(self.open_sent_game(sent.clone())),
            Route::Machine(start) => self.open_machine(start.as_ref().unwrap_or(&Machine::default().start)),
            Route::Challenge(challenge, _) => self.open_challenge(challenge),
            Route::Class(Some(hand_in)) => {
                let name = hand_in.name.clone();
                if self.collect(vec![hand_in.clone()]).refused == 0 {
                    self.app.notice.set(Some(Notice::Collected(name)));
                    return Route::Class(None);
                }
                // The address keeps what storage would not.
                self.app.notice.set(Some(Notice::NotCollected(name)));
            }
            Route::Strip(None) => {
                self.open_strip(&self.app.settings.get_untracked().last_strip().unwrap_or(Strip::default().position()));
            }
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
}

fn new_pupil() -> Pupil {
    Pupil { id: browser::rng().random(), ..Pupil::default() }
}
