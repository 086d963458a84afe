//! The list of the features, and what a link asks of each. It is apart from [`AppState`] so that it can load later.

use leptos::prelude::*;

use super::{Opened, linked, merge_texts, old_formats};
use crate::features::checker::Checker;
use crate::features::classroom::{Classroom, HAND_INS, KEPT_WORK};
use crate::features::correspondence::{Correspondence, GAME_BY_LINK};
use crate::features::games::GAME;
use crate::features::learn::{Learn, STRIP_MARKS};
use crate::features::machine::{MEMORY, MachineState};
use crate::features::players::{PLAYER, Players};
use crate::features::puzzles::{Days, Puzzles};
use crate::features::records::{ALL_RECORDS, ONE_RECORD, RecordsState};
use crate::platform::store::Kind;
use crate::player::{AppState, Bin, Deletable, Invitation};
use crate::route::{Link, LinkError, Route};

/// Old keys are cleared away or read anew along with the things that they held.
const DELETABLES: &[Deletable] = &[
    Deletable { forget: old_formats::cut_out_games, ..GAME },
    GAME_BY_LINK,
    ONE_RECORD,
    Deletable { restore: old_formats::bring_back_cleared, ..ALL_RECORDS },
    HAND_INS,
    KEPT_WORK,
    PLAYER,
    MEMORY,
    STRIP_MARKS,
];

/// Each feature's own state. A view is given its feature's as a prop, so none can be made before that has come.
#[derive(Clone, Copy)]
pub struct Features {
    pub app: AppState,
    pub bin: Bin,
    pub correspondence: Correspondence,
    pub days: Days,
    pub puzzles: Puzzles,
    pub learn: Learn,
    pub players: Players,
    pub classroom: Classroom,
    pub machine: MachineState,
    pub checker: Checker,
    pub records: RecordsState,
}

impl Features {
    pub fn open(app: AppState, opened: Opened) -> Self {
        let classroom = opened.classroom.unwrap_or_else(|| linked::open_classroom(app));
        let Classroom { learn, players: players @ Players { bin, .. }, .. } = classroom;
        app.store.read_untracked().merge_texts_with(merge_texts);
        bin.accept(DELETABLES);
        let features = Self {
            app,
            bin,
            correspondence: Correspondence { app },
            days: opened.days.unwrap_or_else(|| Days::open(app)),
            puzzles: Puzzles::open(app),
            learn,
            players,
            classroom,
            machine: MachineState::open(bin),
            checker: Checker::open(app),
            records: RecordsState::open(bin),
        };
        features.tidy();
        features
    }

    /// Sees to what earlier releases, closed tabs and a full storage have left half done: for each visit, day and player.
    pub fn tidy(self) {
        self.app.store.change(|store| {
            // Changing to another player opens their table at once.
            let others =
                store.players().into_iter().map(|player| store.of(player)).filter(old_formats::holds_the_table);
            others.chain([store.clone()]).for_each(|store| old_formats::bring_up_to_date(&store, self.app.now()));
        });
        self.bin.destroy_expired();
        self.learn.tidy();
        self.tidy_games();
    }

    pub fn tidy_games(self) {
        self.app.tidy_games();
        self.correspondence.tidy();
        self.app.catch_up();
    }

    /// Whether a game waits for the player's move, other than the one on Play's table.
    pub fn has_waiting_game(self) -> bool {
        let (games, on_table) = (self.app.store.read().games_under_way(), self.app.place.get().game);
        games.iter().any(|game| Some(game.id()) != on_table) || self.correspondence.invitation().is_some()
    }

    /// The one thing to tell of on Play. What the player has begun comes before what they have not.
    pub fn what_waits(self) -> Invitation {
        let all = [self.correspondence.invitation(), self.days.invitation(), self.learn.invitation()];
        all.into_iter()
            .flatten()
            .min_by_key(|invitation| !invitation.is_begun)
            .unwrap_or_else(|| self.puzzles.invitation())
    }

    /// Does what a link to any page asks for, and returns the page to show.
    pub fn follow_link(self, link: Link) -> Route {
        let hints = link.switches.hints;
        self.bin.latest.set(None);
        self.classroom.news.set(None);
        self.app.follow_link(link, |route| self.open_page(route, hints))
    }

    fn open_page(self, route: Route, hints: Option<bool>) -> Result<Route, LinkError> {
        match &route {
            Route::Play(Some(sheet)) => return Ok(self.correspondence.start(sheet)),
            Route::GameByLink(token) => return self.correspondence.receive(token),
            Route::Class(Some(token)) => return self.classroom.open_hand_in(token),
            Route::NewTask(sheet) => return Ok(self.classroom.open_new_task(sheet)),
            Route::Strip(start) => self.learn.open_strip(start.as_ref()),
            Route::Machine(start) => self.machine.turn_to(start.as_ref())?,
            Route::Check(Some(start)) => self.checker.turn_to(start),
            _ => return linked::open_tasks(self.classroom, route, hints),
        }
        Ok(route)
    }
}
