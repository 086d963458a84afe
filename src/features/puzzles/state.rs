use leptos::prelude::*;

use super::{Daily, DailyAction, daily_streak, text};
use crate::platform::Date;
use crate::platform::store::Stored;
use crate::player::AppState;

#[derive(Clone, Copy)]
pub struct Puzzles {
    pub app: AppState,
    pub daily: Stored<Daily>,
}

impl Puzzles {
    pub fn open(app: AppState) -> Self {
        let follow = |own: &Daily, stored: Option<_>| stored.unwrap_or_else(|| Daily::new(own.date, own.is_practice));
        Self { app, daily: Stored::new(app.store, Daily::new(Date::default(), true), follow) }
    }

    /// The streak in words, for another page.
    pub fn summary(self) -> String {
        text::streak(self.streak()).unwrap_or_default()
    }

    /// Opens today's puzzle, or another day's as practice. A try that midnight has interrupted is finished first.
    pub fn open_day(self, asked: Option<Date>) {
        let today = self.app.today.get_untracked();
        let is_late = |day: &Daily| day.date < today && day.is_under_way() && asked.is_none_or(|date| date == day.date);
        let (late, date) = (self.app.store.read_untracked().all().into_iter().find(is_late), asked.unwrap_or(today));
        self.daily.turn_to(late.unwrap_or_else(|| Daily::new(date, date != today)));
    }

    /// Whether the open puzzle counts for a day that is over.
    pub fn is_late(self) -> bool {
        self.daily.with(|daily| !daily.is_practice && daily.date < self.app.today.get())
    }

    pub fn dispatch(self, action: DailyAction) {
        self.app.now();
        if !self.daily.is_as_shown(|daily| &daily.table) {
            return;
        }
        let is_new_try = action == DailyAction::StartAgain || self.daily.read_untracked().table.is_fresh();
        if is_new_try && untrack(|| self.is_late()) {
            self.open_day(None);
        } else {
            _ = self.daily.change(|daily| daily.apply(action));
        }
    }

    pub fn streak(self) -> u64 {
        self.daily.track();
        daily_streak(&self.app.store.read().all(), self.app.today.get())
    }
}
