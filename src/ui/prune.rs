//! Leptos 0.8 leaves a disposed effect on the subscriber list of each signal that it read. The app's signals
//! outlive every view, so each game would leak a little memory and slow the next one down.
//! `end2end/specs/memory.spec.js` fails without this file. It can go once that test passes without it.

use leptos::prelude::*;
use leptos::reactive::graph::Source;

use super::state::{Activities, AppState};
use crate::model::Table;
use crate::route::Route;

/// Prunes on each change of page, and as each game on Play begins and ends.
pub fn prune_readers_of_app(state: AppState, route: ReadSignal<Route>) {
    let phase = Memo::new(move |_| phase(&state.game.read().table));
    Effect::new(move || {
        route.track();
        phase.get();
        prune_app(state);
    });
}

/// The same for the other pages, whose views read both states.
pub fn prune_readers_of_activities(activities: Activities, route: ReadSignal<Route>) {
    let Activities {
        app, lesson, strip, progress, daily, machine, pupil, shown_work, records_filter, deletion, ..
    } = activities;
    let phases =
        Memo::new(move |_| [phase(&lesson.read().table), phase(&daily.read().table), phase(&machine.read().table)]);
    Effect::new(move |earlier_phases: Option<[_; 3]>| {
        route.track();
        let phases = phases.get();
        if earlier_phases.is_some_and(|earlier| earlier != phases) {
            prune_app(app);
        }
        prune(*lesson);
        prune(*strip);
        prune(*progress);
        prune(*daily);
        prune(*machine);
        prune(*pupil);
        prune(shown_work);
        prune(records_filter);
        prune(deletion);
        phases
    });
}

fn phase(table: &Table) -> (bool, bool) {
    (table.person_has_moved(), table.game().is_over())
}

fn prune_app(AppState { store, game, draft, place, settings, records, notice, picked, .. }: AppState) {
    prune(store.lists);
    prune(store.failure);
    prune(*game);
    prune(draft);
    prune(place);
    prune(*settings);
    prune(records);
    prune(notice);
    prune(picked);
}

/// The readers that are alive run again, and so subscribe again.
fn prune(signal: impl Notify + Source) {
    signal.notify();
    signal.clear_subscribers();
}
