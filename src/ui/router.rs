//! From the address to a page. `leptos_router` does not read the part after `#`, where static hosts need it.

use leptos::either::EitherOf6;
use leptos::prelude::*;

use super::pages::{ChallengePage, LadderPage, PlayPage, RecordsPage, SolverPage, StripPage};
use super::state::AppState;
use crate::browser::{address, page};
use crate::route::Route;

/// The page that the address names, now and whenever it changes.
pub fn follow_address(state: AppState) -> ReadSignal<Route> {
    let (route, set_route) = signal(apply_address(state));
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
    // The query goes once it is read, so that a reload resumes the game and does not restart it.
    if route == Route::Play(None) && !fragment.is_empty() {
        address::replace(&route);
    }
    route
}

#[component]
pub fn CurrentPage(route: ReadSignal<Route>) -> impl IntoView {
    move || match route.get() {
        Route::Play(_) => EitherOf6::A(view! { <PlayPage /> }),
        Route::Ladder => EitherOf6::B(view! { <LadderPage /> }),
        Route::Challenge(challenge) => EitherOf6::C(view! { <ChallengePage challenge /> }),
        Route::Strip(_) => EitherOf6::D(view! { <StripPage /> }),
        Route::Solver(asked) => EitherOf6::E(view! { <SolverPage asked /> }),
        Route::Records => EitherOf6::F(view! { <RecordsPage /> }),
    }
}
