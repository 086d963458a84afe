use chrono::{Datelike, Days as Span};
use leptos::prelude::*;

use super::{DayResult, Days};
use crate::engine::game::notation::Keyword;
use crate::platform::Date;
use crate::platform::text::{date, t};
use crate::route::Route;
use crate::widgets::Sprite;

/// The last seven days, each a link to its puzzle.
#[component]
pub fn Week(days: Days) -> impl IntoView {
    let dates = move || (0..7).rev().filter_map(move |ago| days.app.today.get().checked_sub_days(Span::new(ago)));
    view! {
        <ol class="week" aria-label=t!("daily-week")>
            <For each=dates key=|&day| day let:day>
                <Day days day />
            </For>
        </ol>
    }
}

#[component]
fn Day(days: Days, day: Date) -> impl IntoView {
    let result = Memo::new(move |_| days.result(day));
    let is_today = move || day == days.app.today.get();
    let name = move || {
        if is_today() { t!("today") } else { t!("weekday", day = u64::from(day.weekday().number_from_monday())) }
    };
    view! {
        <li>
            <a
                href=move || Route::Daily((!is_today()).then_some(day)).to_string()
                data-day=move || result.get().word()
                aria-current=move || (days.daily.read().date == day).then_some("date")
                aria-label=move || t!("daily-day", name = name(), date = date(day), result = result.get().word())
            >
                <Sprite name=move || if result.get() == DayResult::Open { "gem-ghost" } else { "gem-0" } class="mark" />
                {name}
            </a>
        </li>
    }
}
