//! The address bar.

use std::fmt::Display;

use leptos::ev;
use leptos::prelude::window;
use wasm_bindgen::JsValue;

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

pub fn go(address: &dyn Display) {
    _ = window().location().set_hash(&address.to_string());
}

/// Changes the address without a new history entry or a navigation.
pub fn replace(address: &dyn Display) {
    if let Ok(history) = window().history() {
        _ = history.replace_state_with_url(&history.state().unwrap_or_default(), "", Some(&address.to_string()));
    }
}

/// Notes whose this entry of the history is from now on, and returns whether it was someone else's.
pub fn hand_to(owner: &str) -> bool {
    let Ok(history) = window().history() else { return false };
    let before = history.state().ok().and_then(|state| state.as_string());
    _ = history.replace_state(&JsValue::from_str(owner), "");
    before.is_some_and(|before| before != owner)
}

/// Loads the page anew, at this address.
pub fn start_over(fragment: &str) {
    replace(&fragment);
    _ = window().location().reload();
}

/// The whole link, for a route or for an address from its `#`.
pub fn absolute(address: &impl Display) -> String {
    let location = window().location();
    format!("{}{}{address}", location.origin().unwrap_or_default(), location.pathname().unwrap_or_default())
}

pub fn on_change(handler: impl Fn() + 'static) {
    super::listen(ev::hashchange, move |_| handler());
}
