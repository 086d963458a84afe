use leptos::prelude::*;

use crate::platform::browser::address;
use crate::platform::text::t;
use crate::player::AppState;
use crate::route::{Link, Route};
use crate::widgets::Button;

/// What "Hints off" in the menu opens.
#[component]
pub fn HintsOffCard() -> impl IntoView {
    let state: AppState = expect_context();
    view! {
        <p>{t!("hints-off-explained")}</p>
        <Button on_press=move || choose_hints(state, true)>{t!("hints-turn-on")}</Button>
    }
}

/// The player's own choice, which a reload must not undo by the key in the address.
pub fn choose_hints(state: AppState, hints: bool) {
    state.allow_hints(hints);
    if let route @ Route::SetWork(_) = Link::parse(&address::fragment()).route {
        address::replace(&route);
    }
}
