//! The daily puzzle.

use leptos::prelude::*;

use super::Activities;
use crate::model::{Daily, DailyAction, daily_streak};
use crate::study::Date;

impl Activities {
    /// Opens today's puzzle, or another day's as practice. A try that midnight has interrupted is finished first.
    pub fn open_daily(self, asked: Option<Date>) {
        let today = self.app.today.get_untracked();
        let is_late = |day: &Daily| day.date < today && day.is_under_way() && asked.is_none_or(|date| date == day.date);
        let (late, date) = (self.app.store.read_untracked().all().into_iter().find(is_late), asked.unwrap_or(today));
        self.daily.turn_to(late.unwrap_or_else(|| Daily::new(date, date != today)));
    }

    /// Whether the open puzzle counts for a day that is over.
    pub fn is_daily_late(self) -> bool {
        self.daily.with(|daily| !daily.is_practice && daily.date < self.app.today.get())
    }

    pub fn dispatch_daily(self, action: DailyAction) {
        self.app.now();
        if !self.daily.is_as_shown(|daily| &daily.table) {
            return;
        }
        let is_new_try = action == DailyAction::StartAgain || self.daily.read_untracked().table.is_fresh();
        if is_new_try && untrack(|| self.is_daily_late()) {
            self.open_daily(None);
        } else {
            _ = self.daily.change(|daily| daily.apply(action));
        }
    }

    pub fn daily_streak(self) -> u64 {
        self.daily.track();
        daily_streak(&self.app.store.read().all(), self.app.today.get())
    }
}
