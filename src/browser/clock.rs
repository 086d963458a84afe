//! Time and timers.

use js_sys::Date;
use leptos::prelude::{on_cleanup, window};
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};

/// Milliseconds since 1970.
pub fn now() -> u64 {
    Date::now() as u64
}

/// `2026-12-25 14:05`, in the local time zone.
pub fn write_time(milliseconds: u64) -> String {
    let date = Date::new(&JsValue::from_f64(milliseconds as f64));
    let (year, month, day) = (date.get_full_year(), date.get_month() + 1, date.get_date());
    format!("{year}-{month:02}-{day:02} {:02}:{:02}", date.get_hours(), date.get_minutes())
}

pub fn after(milliseconds: i32, task: Box<dyn FnOnce()>) -> Option<i32> {
    let task = Closure::once_into_js(task);
    window().set_timeout_with_callback_and_timeout_and_arguments_0(task.unchecked_ref(), milliseconds).ok()
}

/// Like [`after`], but cancelled when the current effect runs again or is disposed.
pub fn after_unless_cancelled(milliseconds: i32, task: Box<dyn FnOnce()>) {
    if let Some(timer) = after(milliseconds, task) {
        on_cleanup(move || window().clear_timeout_with_handle(timer));
    }
}
