//! Leptos 0.8 leaves a disposed effect on the subscriber list of each signal that it read. The app's signals
//! outlive every view, so each game would leak a little memory and slow the next one down.
//! `end2end/specs/memory.spec.js` fails without this file. It can go once that test passes without it.

use leptos::prelude::*;
use leptos::reactive::graph::Source;

use super::state::AppState;
use crate::model::Table;
use crate::route::Route;

/// Prunes on each change of page, and as each game begins and ends.
pub fn prune_disposed_readers(state: AppState, route: ReadSignal<Route>) {
    let AppState {
        session,
        lesson,
        strip,
        settings,
        progress,
        records,
        notice,
        save_failure,
        daily,
        away_games,
        machine,
        homework,
        sound,
        picked,
        records_filter,
        ..
    } = state;
    let phase = |table: &Table| (table.person_has_moved(), table.game().is_over());
    let phases = Memo::new(move |_| {
        [
            phase(&session.read().table),
            phase(&lesson.read().table),
            phase(&daily.read().table),
            phase(&machine.read().table),
        ]
    });
    Effect::new(move || {
        route.track();
        phases.get();
        prune(session);
        prune(lesson);
        prune(strip);
        prune(settings);
        prune(progress);
        prune(records);
        prune(notice);
        prune(save_failure);
        prune(daily);
        prune(away_games);
        prune(machine);
        prune(homework);

        prune(sound);
        prune(picked);
        prune(records_filter);
    });
}

/// The readers that are alive run again, and so subscribe again.
fn prune(signal: impl Notify + Source) {
    signal.notify();
    signal.clear_subscribers();
}
