//! From the address to a page. `leptos_router` does not read the part after `#`, where static hosts need it.

use leptos::either::EitherOf7;
use leptos::prelude::*;

use super::pages::{ChallengePage, DailyPage, LadderPage, PlayPage, RecordsPage, SolverPage, StripPage};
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
        Route::Play(_) => EitherOf7::A(view! { <PlayPage /> }),
        Route::Ladder => EitherOf7::B(view! { <LadderPage /> }),
        Route::Challenge(challenge) => EitherOf7::C(view! { <ChallengePage challenge /> }),
        Route::Strip(_) => EitherOf7::D(view! { <StripPage /> }),
        Route::Solver(asked) => EitherOf7::E(view! { <SolverPage asked /> }),
        Route::Daily(date) => EitherOf7::G(view! { <DailyPage date /> }),
        Route::Records => EitherOf7::F(view! { <RecordsPage /> }),
    }
}
