use leptos::prelude::*;

use super::components::Header;
use super::focus::Landmarks;
use super::persistence::ask_to_persist_when_it_matters;
use super::prune::prune_disposed_readers;
use super::router::{CurrentPage, follow_address};
use super::state::AppState;
use super::sync::keep_in_step_with_storage;
use crate::browser::{clock, input, page, storage};
use crate::game::notation::Keyword;

#[component]
pub fn App() -> impl IntoView {
    let state = AppState::open(storage::open(), clock::now);
    let landmarks = Landmarks::default();
    provide_context(state);
    provide_context(landmarks);

    let route = follow_address(state);
    keep_in_step_with_storage(state);
    ask_to_persist_when_it_matters(state, route);
    prune_disposed_readers(state, route);
    landmarks.catch_lost_focus();
    input::ignore_held_enter();
    Effect::new(move || page::set_theme(state.settings.read().theme.word()));

    view! {
        <Header route />
        <main node_ref=landmarks.main tabindex="-1">
            <CurrentPage route />
        </main>
    }
}
