//! When to ask the browser to keep the storage for good.

use leptos::prelude::*;

use crate::platform::browser::storage;
use crate::player::AppState;
use crate::route::Route;

/// The recorded game after which a player who never opens Records is asked.
const GAMES_WORTH_KEEPING: usize = 3;

/// At most once a visit, and only while records are what the player is looking at, so that a prompt makes sense.
pub fn ask_to_persist_when_it_matters(state: AppState, route: ReadSignal<Route>) {
    let count = move || state.records.read().records().count();
    let count_at_first = untrack(count);
    Effect::new(move |has_asked: Option<bool>| {
        if has_asked == Some(true) {
            return true;
        }
        let is_on_records = route.get() == Route::Records && count() > 0;
        let has_just_finished =
            count() == GAMES_WORTH_KEEPING && count_at_first < count() && state.game.read().table.has_ended();
        if is_on_records || has_just_finished {
            storage::ask_to_persist();
        }
        is_on_records || has_just_finished
    });
}
