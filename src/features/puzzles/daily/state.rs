use leptos::prelude::*;

use super::{Daily, DailyAction, DayResult, daily_streak};
use crate::platform::Date;
use crate::platform::store::Stored;
use crate::platform::text::t;
use crate::player::{Achievement, AppState, Invitation};
use crate::route::Route;

#[derive(Clone, Copy)]
pub struct Days {
    pub app: AppState,
    pub daily: Stored<Daily>,
}

impl Days {
    pub fn open(app: AppState) -> Self {
        let follow = |own: &Daily, stored: Option<_>| stored.unwrap_or_else(|| Daily::new(own.date, own.is_practice));
        Self { app, daily: Stored::new(app.store, Daily::new(Date::default(), true), follow) }
    }

    pub fn achievement(self) -> Achievement {
        let note = match self.result(self.app.today.get()) {
            DayResult::Won => t!("daily-is-won"),
            _ => t!("daily-is-open"),
        };
        let figure = t!("daily-streak-short", count = self.streak());
        let is_begun = self.app.store.read().all::<Daily>().iter().any(|day| day.is_won);
        Achievement { art: "calendar", name: t!("daily"), figure, note, to: Route::Daily(None), is_begun }
    }

    /// Today's puzzle, until it is won.
    pub fn invitation(self) -> Option<Invitation> {
        let streak = self.streak();
        let words = t!("waits-daily", count = streak);
        (self.result(self.app.today.get()) != DayResult::Won).then_some(Invitation {
            words,
            to: Route::Daily(None),
            is_begun: streak > 0,
        })
    }

    pub fn result(self, date: Date) -> DayResult {
        self.daily.track();
        let is_won = |is_practice| {
            self.app.store.read().get::<Daily>(&Daily::id_of(date, is_practice)).is_some_and(|day| day.is_won)
        };
        match (is_won(false), is_won(true)) {
            (true, _) => DayResult::Won,
            (false, true) => DayResult::Practised,
            (false, false) => DayResult::Open,
        }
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
