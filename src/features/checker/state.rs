use leptos::prelude::*;

use super::{Checking, TooMuch};
use crate::engine::game::Position;
use crate::player::AppState;

/// It outlives the page, so that a wrong position can be played and the list is still there. Nothing of it is stored.
#[derive(Clone, Copy)]
pub struct Checker {
    pub app: AppState,
    /// The rules, the number of piles and the range of the test cases.
    pub start: RwSignal<Position>,
    pub output: RwSignal<String>,
    /// `None` until the output as it stands is asked about.
    pub checking: RwSignal<Option<Result<Checking, TooMuch>>>,
}

impl Checker {
    pub fn open(app: AppState) -> Self {
        let lasting = app.store.lasting;
        Self {
            app,
            start: lasting.signal(Position::default()),
            output: lasting.signal(String::new()),
            checking: lasting.signal(None),
        }
    }

    /// A result on show follows the rules.
    pub fn turn_to(self, start: &Position) {
        if *self.start.read_untracked() != *start {
            self.start.set(start.clone());
            if self.checking.read_untracked().is_some() {
                self.check();
            }
        }
    }

    pub fn set_output(self, output: String) {
        self.output.set(output);
        self.checking.set(None);
    }

    pub fn check(self) {
        self.checking.set(Some(Checking::begin(&self.start.read_untracked(), &self.output.read_untracked())));
    }

    pub fn go_on(self) {
        if let Some(Ok(checking)) = &mut *self.checking.write() {
            checking.go_on();
        }
    }

    /// What `read` makes of the checking, once it has begun.
    pub fn with<T>(self, read: impl FnOnce(&Checking) -> T) -> Option<T> {
        self.checking.read().as_ref()?.as_ref().ok().map(read)
    }
}
