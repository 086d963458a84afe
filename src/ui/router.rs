//! From the address to a page. `leptos_router` does not read the part after `#`, where static hosts need it.

use leptos::prelude::*;

use super::pages::PlayPage;
use super::rest::{Later, Rest};
use super::state::AppState;
use crate::browser::{address, page};
use crate::model::Language;
use crate::route::{Route, Switches};

/// The page that the address names, now and whenever it changes.
pub fn follow_address(state: AppState, language: ReadSignal<&'static Language>) -> ReadSignal<Route> {
    let (route, set_route) = signal(apply_address(state));
    // A page is made anew for another language, and may have put its latest question in the address since it was opened.
    Effect::watch(move || language.get(), move |_, _, _| set_route.set(Route::parse(&address::fragment()).0), false);
    address::on_change(move || {
        state.notice.set(None);
        let next = apply_address(state);
        // A link on Play changes the game, and the page around it stays.
        let stays_on_play = next == Route::Play(None) && route.get_untracked() == next;
        if !stays_on_play {
            set_route.set(next);
        }
        page::scroll_to_top();
    });
    route
}

fn apply_address(state: AppState) -> Route {
    let fragment = address::fragment();
    let route = state.follow_link(&fragment);
    // The query goes once it is read, so that a reload resumes the game, and neither restarts it nor undoes a later choice.
    let has_switches = Switches::parse(&fragment).0 != Switches::default();
    if has_switches || (matches!(route, Route::Play(None) | Route::Away(_) | Route::Class(_)) && !fragment.is_empty()) {
        address::replace(&route);
    }
    route
}

#[component]
pub fn CurrentPage(route: ReadSignal<Route>) -> impl IntoView {
    move || match route.get() {
        Route::Play(_) => view! { <PlayPage /> }.into_any(),
        route => view! { <Later view=move |rest: Rest| (rest.page)(route.clone()) /> }.into_any(),
    }
}
