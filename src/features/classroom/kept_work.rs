//! The work that a teacher has made. The latest is the one being set.

use leptos::prelude::*;
use rand::RngExt;

use super::{Classroom, text};
use crate::engine::Scoresheet;
use crate::features::learn::{SetWork, Task, TaskError, task_title};
use crate::platform::browser;
use crate::platform::store::{Added, Kind, hash};
use crate::platform::text::{Words, t};
use crate::player::{Deletable, Notice};
use crate::route::Route;

pub const KEPT_WORK: Deletable = Deletable::new("set-work", |store, mark| {
    Some(t!("bin-set-work", title = text::set_work(&mark.first::<KeptWork>(store)?.typed)))
});

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct KeptWork {
    /// It may be past a limit.
    pub typed: SetWork,
    /// When it was last changed or opened, in milliseconds since 1970.
    pub time: u64,
    /// Whether its link has been sent or shown.
    pub is_given: bool,
}

impl KeptWork {
    pub fn is_blank(&self) -> bool {
        let SetWork { title, questions, .. } = &self.typed;
        self.typed.tasks().is_empty() && title.is_empty() && questions.iter().all(String::is_empty)
    }
}

impl Classroom {
    /// The latest is first.
    pub fn kept_work(self) -> Vec<KeptWork> {
        let mut all = self.app.store.read().all::<KeptWork>();
        all.sort_by_key(|kept| std::cmp::Reverse((kept.time, kept.typed.id)));
        all
    }

    pub fn work_being_set(self) -> KeptWork {
        self.kept_work().into_iter().next().unwrap_or_default()
    }

    pub fn is_given_out(self, kept: &KeptWork) -> bool {
        kept.is_given || kept.typed.ready().is_some_and(|ready| self.tables().contains_key(&ready.key()))
    }

    /// Work that has been given out stays as it is, and the change goes into a copy.
    pub fn change_work<T>(self, change: impl FnOnce(&mut SetWork) -> T) -> T {
        let kept = untrack(|| self.work_being_set());
        let mut changed = kept.typed.clone();
        let outcome = change(&mut changed);
        if changed == kept.typed {
            return outcome;
        }
        if untrack(|| self.is_given_out(&kept)) {
            self.copy_made.set(Some(self.begin(changed)));
        } else if changed.id == 0 {
            self.begin(changed);
        } else {
            self.take_up(KeptWork { typed: changed, ..kept });
        }
        outcome
    }

    pub fn add_task(self, task: Task) -> Result<(), TaskError> {
        self.change_work(|work| work.add(task))
    }

    /// Adds the game of an address, and returns the address to stay at.
    pub fn open_new_task(self, sheet: &Scoresheet) -> Route {
        let task = Task::of(sheet);
        match self.add_task(task.clone()) {
            Ok(()) => self.news.set(Some(Words::new(move || t!("task-added", title = task_title(&task))))),
            Err(why) => self.app.notice.set(Some(Notice::Other(Words::new(move || text::task_error(why))))),
        }
        Route::Class(None)
    }

    pub fn give_out(self) {
        self.take_up(KeptWork { is_given: true, ..untrack(|| self.work_being_set()) });
    }

    /// Makes new work like this, with results of its own, and returns its id.
    pub fn begin(self, mut typed: SetWork) -> u32 {
        let id = browser::rng().random_range(1..=u32::MAX);
        typed.id = id;
        self.take_up(KeptWork { typed, ..KeptWork::default() });
        id
    }

    pub fn reopen(self, id: u32) {
        if let Some(kept) = self.app.store.read_untracked().get::<KeptWork>(&id.to_string()) {
            self.shown_work.set(kept.typed.ready().map(|ready| ready.key()));
            self.take_up(kept);
        }
    }

    /// Saves it as the latest, whatever the clock says. A blank one is not worth keeping behind it.
    fn take_up(self, kept: KeptWork) {
        let last = untrack(|| self.work_being_set());
        let kept = KeptWork { time: self.app.now().max(last.time.saturating_add(1)), ..kept };
        self.app.store.change(|store| {
            _ = store.put(&kept);
            if last.is_blank() && last.typed.id != kept.typed.id {
                store.remove(&last.name());
            }
        });
    }

    /// Where the file and this browser have two versions of one piece of work, the one that gives way is kept as a copy.
    pub fn import_work(self, copies: Vec<KeptWork>) -> Added {
        let store = self.app.store.read_untracked();
        let other_version = |copy: &KeptWork| {
            let own = store.get::<KeptWork>(&copy.id()).filter(|own| own.typed != copy.typed)?;
            let mut other = if own.clone().merge(copy.clone()) == own { copy.clone() } else { own };
            // The same file twice makes the same copy.
            (other.typed.id, other.is_given) = (hash(other.typed.to_token()) as u32, false);
            Some(other).filter(|other| !other.is_blank())
        };
        let others: Vec<_> = copies.iter().filter_map(other_version).collect();
        self.app.store.change(|store| store.add([others, copies].concat()))
    }

    pub fn delete_work(self, id: u32) {
        let bin = self.players.bin;
        bin.delete(bin.mark(KEPT_WORK, vec![KeptWork::name_of(&id.to_string())]));
    }
}
