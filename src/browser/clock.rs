//! Time and timers.

use std::time::Duration;

use gloo_timers::callback::Timeout;
use js_sys::Date;
use leptos::prelude::StoredValue;
use wasm_bindgen::JsValue;

use crate::study;

/// Milliseconds since 1970.
pub fn now() -> u64 {
    Date::now() as u64
}

/// In the local time zone.
pub fn today() -> study::Date {
    study::Date::parse(&write_date(now())).unwrap_or_default()
}

/// `2026-12-25`, in the local time zone.
pub fn write_date(milliseconds: u64) -> String {
    let date = local(milliseconds);
    format!("{}-{:02}-{:02}", date.get_full_year(), date.get_month() + 1, date.get_date())
}

/// `2026-12-25 14:05`, in the local time zone.
pub fn write_time(milliseconds: u64) -> String {
    let date = local(milliseconds);
    format!("{} {:02}:{:02}", write_date(milliseconds), date.get_hours(), date.get_minutes())
}

fn local(milliseconds: u64) -> Date {
    Date::new(&JsValue::from_f64(milliseconds as f64))
}

/// Runs a task later, unless the current effect has run again or been disposed by then.
pub fn after(delay: Duration, task: impl FnOnce() + 'static) {
    // The current owner holds the timer, and dropping it cancels it.
    StoredValue::new_local(Timeout::new(delay.as_millis() as u32, task));
}

/// The same, for a task that needs the page to show the latest changes.
pub fn after_render(task: impl FnOnce() + 'static) {
    after(Duration::ZERO, task);
}
