use leptos::prelude::*;

use super::{Endless, PuzzleAction};
use crate::platform::browser;
use crate::platform::store::Stored;
use crate::platform::text::t;
use crate::player::{Achievement, AppState, Invitation};
use crate::route::Route;

#[derive(Clone, Copy)]
pub struct Puzzles {
    pub endless: Stored<Endless>,
}

impl Puzzles {
    pub fn open(app: AppState) -> Self {
        Self { endless: Stored::new(app.store, Endless::default(), |_, stored| stored.unwrap_or_default()) }
    }

    pub fn dispatch(self, action: PuzzleAction) {
        if self.endless.is_as_shown(|endless| &endless.table) {
            _ = self.endless.change(|endless| endless.apply(action, &mut browser::rng()));
        }
    }

    fn has_begun(self) -> bool {
        self.endless.read().results > 0
    }

    pub fn achievement(self) -> Achievement {
        let Endless { level, best_run, .. } = *self.endless.read();
        let (figure, note) = (t!("puzzle-level", level = level), t!("best-run", count = best_run));
        Achievement { art: "puzzle", name: t!("puzzles"), figure, note, to: Route::Puzzles, is_begun: self.has_begun() }
    }

    pub fn invitation(self) -> Invitation {
        let words = t!("waits-puzzle", level = self.endless.read().level);
        Invitation { words, to: Route::Puzzles, is_begun: self.has_begun() }
    }
}
