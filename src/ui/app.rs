use leptos::prelude::*;

use super::components::Header;
use super::focus::Landmarks;
use super::language::follow_language;
use super::persistence::ask_to_persist_when_it_matters;
use super::prune::prune_readers_of_app;
use super::router::{CurrentPage, follow_address};
use super::state::{AppState, Clock};
use super::sync::keep_in_step;
use crate::browser::{clock, input, page};
use crate::game::notation::Keyword;
use crate::route::Route;
use crate::storage::Store;

#[component]
pub fn App(store: Store) -> impl IntoView {
    let state = AppState::open(store, Clock { now: clock::now, today: clock::today });
    let landmarks = Landmarks::default();
    provide_context(state);
    provide_context(landmarks);

    let language = follow_language(state);
    let (route, rest) = follow_address(state, language);
    provide_context(rest);
    if let Some(amount) = page::early_take().filter(|_| route.get_untracked() == Route::Play(None)) {
        state.take_early(amount);
    }
    keep_in_step(state);
    ask_to_persist_when_it_matters(state, route);
    prune_readers_of_app(state, route);
    landmarks.catch_lost_focus();
    input::ignore_held_enter();
    Effect::new(move || page::set_theme(state.settings.read().theme.word()));

    // It outlives the header, so that Settings is still open after a language is chosen in it.
    let shows_settings = RwSignal::new(false);
    view! {
        // Sentences are made once, and a field keeps what was typed, so another language or player needs the views anew.
        <For each=move || [(language.get(), state.player.get())] key=Clone::clone let:_view>
            <Header route shows_settings />
            <main node_ref=landmarks.main tabindex="-1">
                <CurrentPage route />
            </main>
        </For>
    }
}
