//! Time and timers.

use std::time::Duration;

use gloo_timers::callback::Timeout;
use leptos::prelude::StoredValue;
use wasm_bindgen::JsValue;

use crate::platform::Date;

/// Milliseconds since 1970.
pub fn now() -> u64 {
    js_sys::Date::now() as u64
}

/// In the local time zone.
pub fn today() -> Date {
    local_time(now()).0
}

/// The day, and a time such as `14:05`, in the local time zone.
pub fn local_time(milliseconds: u64) -> (Date, String) {
    let time = js_sys::Date::new(&JsValue::from_f64(milliseconds as f64));
    let day = Date::from_ymd_opt(time.get_full_year() as i32, time.get_month() + 1, time.get_date());
    (day.unwrap_or_default(), format!("{:02}:{:02}", time.get_hours(), time.get_minutes()))
}

/// `2026-12-25 14:05`, which a spreadsheet reads in any language.
pub fn write_time(milliseconds: u64) -> String {
    let (day, time) = local_time(milliseconds);
    format!("{day} {time}")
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
