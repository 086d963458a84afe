//! Keeping the state in step with other tabs and with the clock, and reading the records in the background.

use std::time::Duration;

use leptos::prelude::*;

use crate::platform::browser::{clock, page, storage};
use crate::player::{AppState, read_records};

/// The first board is on screen before many records are read.
const HEAD_START: Duration = Duration::from_millis(400);
/// An import changes many keys in a row. They are listed together, once it is this quiet.
const END_OF_BURST: Duration = Duration::from_millis(20);
const MINUTE: u64 = 60_000;

pub fn keep_in_step(state: AppState) {
    let (changed, minute) = (Trigger::new(), Trigger::new());
    let catch_up = move || {
        state.catch_up();
        changed.notify();
    };
    page::on_wake(catch_up);
    storage::on_change(move |key| {
        state.records.write_untracked().note_change(&state.store.read_untracked(), key.as_deref());
        catch_up();
    });
    Effect::new(move |earlier_run: Option<()>| {
        changed.track();
        state.player.track();
        clock::after(if earlier_run.is_none() { HEAD_START } else { END_OF_BURST }, move || {
            state.catch_up_with_lists();
            read_records(state);
        });
    });
    // On every full minute, since a timer set for midnight would be late by as long as the device has slept.
    Effect::new(move || {
        minute.track();
        clock::after(Duration::from_millis(MINUTE - state.now() % MINUTE), move || minute.notify());
    });
    page::ask_before_leaving(move || state.store.read_untracked().waiting_count() > 0);
}
