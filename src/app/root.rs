use leptos::prelude::*;

use super::{CurrentPage, Header, ask_to_persist_when_it_matters, follow_address, keep_in_step};
use crate::engine::game::notation::Keyword;
use crate::platform::browser::{address, clock, ignore_second_taps, input, page};
use crate::platform::store::Store;
use crate::player::{AppState, Clock, follow_language};
use crate::route::Route;
use crate::widgets::Landmarks;

#[component]
pub fn App(store: Store) -> impl IntoView {
    let state = AppState::open(store, Clock { now: clock::now, today: clock::today });
    let landmarks = Landmarks::default();
    provide_context(state);
    provide_context(landmarks);

    let language = follow_language(state);
    let (route, loader) = follow_address(state, language);
    provide_context(loader);
    if let Some(amount) = page::early_take().filter(|_| route.get_untracked() == Route::Play(None)) {
        state.take_early(amount);
    }
    keep_in_step(state);
    ask_to_persist_when_it_matters(state, route);
    Effect::watch(move || route.track(), move |_, _, _| state.store.lasting.prune(), false);
    landmarks.catch_lost_focus();
    input::ignore_held_enter();
    ignore_second_taps();
    address::pass_over_spares();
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
