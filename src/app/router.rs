//! From the address to a page. `leptos_router` does not read the part after `#`, where static hosts need it.

use leptos::prelude::*;

use super::send_for_late_part;
use crate::engine::game::notation::Keyword;
use crate::features::play::PlayPage;
use crate::platform::browser::{address, page};
use crate::platform::text::Language;
use crate::player::AppState;
use crate::route::{Link, Route, Switches, with_key};
use crate::widgets::{LateLoader, LatePart, Later, Slot};

/// The page that the address names, now and whenever it changes. It also sends for the rest of the program.
pub fn follow_address(state: AppState, language: ReadSignal<&'static Language>) -> (ReadSignal<Route>, LateLoader) {
    let (route, set_route) = signal(apply_address(state, None));
    let loader = send_for_late_part(state, move |part, earlier| {
        let shown = route.get_untracked();
        if part.opens(&shown) && !is_open(&shown, earlier) {
            set_route.set(apply_address(state, Some(part)));
        }
    });
    // A page is made anew for another language, and the solver keeps its latest question only in the address.
    let ask_again = move || {
        if let asked @ Route::Solver(_) = Link::parse(&address::fragment()).route {
            set_route.set(asked);
        }
    };
    Effect::watch(move || language.get(), move |_, _, _| ask_again(), false);
    let open_anew = move || set_route.set(apply_address(state, loader.part.get_untracked()));
    Effect::watch(move || state.player.track(), move |_, _, _| open_anew(), false);
    address::on_change(move || {
        state.notice.set(None);
        let (part, left) = (loader.part.get_untracked(), route.get_untracked());
        let next = apply_address(state, part);
        // A link on Play changes the game, and the page around it stays.
        let stays_on_play = next == Route::Play(None) && left == next;
        if !stays_on_play {
            set_route.set(next);
        }
        page::scroll_to_top();
    });
    (route, loader)
}

/// Play needs no late part.
fn is_open(route: &Route, part: Option<LatePart>) -> bool {
    *route == Route::Play(None) || part.is_some_and(|part| part.opens(route))
}

/// An address whose page has not come stays as it is, to be applied again.
fn apply_address(state: AppState, part: Option<LatePart>) -> Route {
    let fragment = address::fragment();
    let mut link = Link::parse(&fragment);
    // Any page stays for another player, but the last one's game by link or hand-in is not theirs.
    if address::hand_to(&state.player.read_untracked().key("")) {
        link.route = match link.route {
            Route::GameByLink(_) => Route::Play(None),
            Route::Class(_) => Route::Class(None),
            route => route,
        };
    }
    let (switches, part) = (link.switches, part.filter(|part| part.opens(&link.route)));
    let route = match part {
        Some(part) => part.follow_link.run(link),
        None => state.follow_link(link, Ok),
    };
    if part.is_none() {
        state.keep_unopened(&route, &fragment);
    }
    // The query goes once it is read, so that a reload resumes the game, and neither restarts it nor undoes a later choice.
    let is_spent =
        switches != Switches::default() || matches!(route, Route::Play(None) | Route::GameByLink(_) | Route::Class(_));
    if is_open(&route, part) && is_spent && !fragment.is_empty() {
        match (&route, switches.hints) {
            // Set work keeps this key, for Back, a bookmark and the next player.
            (Route::SetWork(_), Some(hints)) => address::replace(&with_key(&route.to_string(), "hints", hints.word())),
            _ => address::replace(&route),
        }
    }
    route
}

#[component]
pub fn CurrentPage(route: ReadSignal<Route>) -> impl IntoView {
    move || match route.get() {
        Route::Play(None) => view! { <PlayPage /> }.into_any(),
        route => view! { <Later place=Slot::Page(Box::new(route)) /> }.into_any(),
    }
}
