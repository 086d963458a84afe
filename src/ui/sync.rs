//! Reading storage in the background: the records at the start, and then whatever other tabs write.

use std::time::Duration;

use leptos::prelude::*;

use super::state::{Activities, AppState};
use crate::browser::{address, clock, storage};
use crate::route::Route;
use crate::storage::Change;

/// The first board is on screen before many records are read.
const HEAD_START: Duration = Duration::from_millis(400);
/// An import or a clearing changes many keys in a row. They are read together, once it is this quiet.
const END_OF_BURST: Duration = Duration::from_millis(20);

pub fn keep_in_step_with_storage(state: AppState) {
    let records_changed = Trigger::new();
    storage::on_change(move |key| match Change::of(key) {
        Change::OfHands => {
            state.let_go_of_pupil();
            address::start_over(&state.address_keeping_secret(&Route::Play(None)));
        }
        Change::Other => state.follow_other_tab(),
        Change::ClassWork | Change::AwayGame => {}
        Change::Records(key) => {
            state.note_changed_records(key);
            records_changed.notify();
        }
    });
    Effect::new(move |earlier_run: Option<()>| {
        records_changed.track();
        clock::after(if earlier_run.is_none() { HEAD_START } else { END_OF_BURST }, move || read_records(state));
    });
}

pub fn keep_activities_in_step(activities: Activities) {
    let class_work_changed = Trigger::new();
    Effect::new(move |earlier_run: Option<()>| {
        class_work_changed.track();
        if earlier_run.is_some() {
            clock::after(END_OF_BURST, move || activities.homework.notify());
        }
    });
    storage::on_change(move |key| match Change::of(key) {
        Change::ClassWork => class_work_changed.notify(),
        Change::AwayGame => activities.follow_away_games(),
        Change::Other => activities.follow_other_tab(),
        Change::OfHands | Change::Records(_) => {}
    });
}

/// Reads a slice at a time, so that the page can answer a tap in between.
pub fn read_records(state: AppState) {
    if !state.read_some_records() {
        set_timeout(move || read_records(state), Duration::ZERO);
    }
}
