use leptos::prelude::*;

use super::{
    ALL_STARS, CHALLENGES, ChallengeAction, ChallengeGame, Progress, Strip, Task, TaskResult, challenge_title,
};
use crate::engine::game::{Look, Position};
use crate::platform::browser;
use crate::platform::store::{Kind, Stored};
use crate::platform::text::{Words, t};
use crate::player::{Achievement, AppState, Bin, Deletable, Invitation, Notice};
use crate::route::{Route, strip_query};
use crate::table::text::names;

pub const STRIP_MARKS: Deletable = Deletable {
    finish: |app, mark| {
        let store = app.store.read_untracked();
        mark.first::<Strip>(&store).iter().for_each(|strip| store.remove(&strip.name()));
    },
    restore: |bin, mark| {
        let store = bin.app.store.read_untracked();
        let Some(old) = mark.first::<Strip>(&store) else { return Ok(()) };
        bin.swap(STRIP_MARKS, store.get::<Strip>(&old.id()).filter(|own| !own.is_blank()).as_ref(), &old)
    },
    ..Deletable::new("marks", |store, mark| {
        let strip = mark.first::<Strip>(store)?;
        Some(t!("bin-marks", game = names::as_told(&strip.position(), strip.look())))
    })
};

#[derive(Clone, Copy)]
pub struct Learn {
    pub app: AppState,
    bin: Bin,
    /// The task last opened. It outlives its page, so that the number strip can lead back to it.
    pub game: Stored<ChallengeGame>,
    pub strip: Stored<Strip>,
    pub progress: Stored<Progress>,
}

impl Learn {
    pub fn open(bin @ Bin { app, .. }: Bin) -> Self {
        Self {
            app,
            bin,
            game: Stored::new(
                app.store,
                ChallengeGame::start(Task::from(&CHALLENGES[0]), &mut browser::rng()),
                |own, stored| stored.unwrap_or_else(|| ChallengeGame::start(own.task.clone(), &mut browser::rng())),
            ),
            // Its length is a matter of this tab.
            strip: Stored::new(app.store, Strip::default(), |own, stored| {
                let mut strip = stored.unwrap_or_else(|| Strip::new(&own.position(), own.look()));
                strip.resize(own.largest);
                strip
            }),
            progress: Stored::new(app.store, Progress::default(), |_, stored| stored.unwrap_or_default()),
        }
    }

    /// Credits the wins whose tab was closed, or found no room, before it could.
    pub fn tidy(self) {
        let games = self.app.store.read_untracked().all::<ChallengeGame>();
        games.iter().filter(|game| game.award().is_some()).for_each(|won| self.credit(won, won));
    }

    pub fn achievement(self) -> Achievement {
        let progress = self.progress.read();
        let (stars, won) = (progress.total(), CHALLENGES.iter().filter(|challenge| progress.is_won(challenge)).count());
        let (figure, note) = (t!("stars-of", count = stars, all = ALL_STARS), t!("challenges-won", count = won));
        Achievement { art: "star", name: t!("stars"), figure, note, to: Route::Learn, is_begun: stars > 0 }
    }

    /// The next step on the map.
    pub fn invitation(self) -> Option<Invitation> {
        let (next, is_begun) = self.progress.with(|progress| (progress.next_step(), progress.total() > 0));
        next.map(|next| Invitation {
            words: t!("waits-challenge", title = challenge_title(next)),
            to: next.route(),
            is_begun,
        })
    }

    pub fn result_of(self, task: &Task) -> TaskResult {
        self.app.store.read().get(&task.id()).unwrap_or_else(|| TaskResult::new(task.clone()))
    }

    pub fn open_task(self, task: Task) {
        self.game.turn_to(ChallengeGame::start(task, &mut browser::rng()));
        self.dispatch(ChallengeAction::Return);
    }

    pub fn dispatch(self, action: ChallengeAction) {
        if self.game.is_as_shown(|game| &game.table) {
            let before = self.game.get_untracked();
            _ = self.game.change(|game| game.apply(action, &mut browser::rng()));
            self.credit(&before, &self.game.get_untracked());
        }
    }

    /// Saves the work and the progress that a step in a task has earned.
    fn credit(self, before: &ChallengeGame, after: &ChallengeGame) {
        let known = untrack(|| self.result_of(&after.task));
        let mut work = known.clone();
        work.note(before, after);
        if work != known {
            _ = self.app.store.change(|store| store.put(&work));
        }
        if let Some(challenge) = after.task.challenge().filter(|_| after.stars() > 0) {
            _ = self.progress.change(|progress| progress.grant(challenge.id, after.stars()));
        }
    }

    /// Shows the strip for these rules up to the largest pile, or else the one last opened.
    pub fn open_strip(self, asked: Option<&(Position, Look)>) {
        let last = || self.app.settings.read_untracked().last_strip();
        let (start, look) = asked.cloned().or_else(last).unwrap_or((Strip::default().position(), Look::Gems));
        if start.piles.len() > 1 {
            self.app.notice.set(Some(Notice::Other(Words::new(|| t!("strip-one-pile")))));
        }
        self.strip.turn_to(Strip::new(&start, look));
        self.strip.write().resize(start.largest_pile());
        let query = strip_query(&self.strip.read_untracked().position(), look);
        self.app.change_settings(&|settings| settings.strip.clone_from(&query));
    }

    pub fn clear_strip(self) {
        self.strip.refresh();
        self.bin.delete(self.bin.copy_of(STRIP_MARKS, &self.strip.get_untracked()));
    }
}
