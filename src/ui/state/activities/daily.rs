//! The daily puzzle.

use leptos::prelude::*;

use super::Activities;
use crate::model::{Daily, DailyAction, daily_streak};
use crate::study::Date;

impl Activities {
    /// Another day than today is practice.
    pub fn open_daily(self, date: Date, today: Date) {
        let is_practice = date != today;
        if self.daily.with_untracked(|open| (open.date, open.is_practice) != (date, is_practice) || open.tries == 0) {
            self.daily.set(self.storage().daily(date, is_practice).unwrap_or_else(|| Daily::new(date, is_practice)));
        }
    }

    pub fn dispatch_daily(self, action: DailyAction) {
        let mut daily = self.daily.get_untracked();
        // Another tab may have tried, or won, since this one last looked.
        if let Some(ahead) = self.storage().daily(daily.date, daily.is_practice).filter(|kept| kept.is_ahead_of(&daily))
        {
            (daily.tries, daily.is_won) = (ahead.tries, ahead.is_won);
        }
        daily.apply(action);
        self.app.report(self.storage().save_daily(&daily));
        self.daily.set(daily);
    }

    /// Every day that has been tried, the open one even if it could not be saved.
    pub(super) fn dailies(self) -> Vec<Daily> {
        let (mut days, open) = (self.storage().dailies(), self.daily.get());
        if open.tries > 0
            && !days
                .iter()
                .any(|kept| (kept.date, kept.is_practice) == (open.date, open.is_practice) && !open.is_ahead_of(kept))
        {
            days.push(open);
        }
        days
    }

    pub fn daily_streak(self, today: Date) -> u64 {
        daily_streak(&self.dailies(), today)
    }

    /// Returns how many days got further.
    pub(super) fn import_dailies(self, mut days: Vec<Daily>) -> usize {
        let storage = self.storage();
        days.retain(|day| !day.is_practice && storage.daily(day.date, false).is_none_or(|own| day.is_ahead_of(&own)));
        for day in &days {
            self.app.report(storage.save_daily(day));
            if self.daily.read_untracked().date == day.date {
                self.daily.set(day.clone());
            }
        }
        days.len()
    }
}
