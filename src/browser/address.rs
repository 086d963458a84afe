//! The address bar.

use leptos::ev;
use leptos::prelude::window;
use wasm_bindgen::JsValue;

use crate::route::Route;

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

pub fn go(route: &Route) {
    _ = window().location().set_hash(&route.to_string());
}

/// Changes the address without a new history entry or a navigation.
pub fn replace(route: &Route) {
    if let Ok(history) = window().history() {
        _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&route.to_string()));
    }
}

pub fn absolute(route: &Route) -> String {
    let location = window().location();
    format!("{}{}{route}", location.origin().unwrap_or_default(), location.pathname().unwrap_or_default())
}

pub fn on_change(handler: impl Fn() + 'static) {
    super::listen(ev::hashchange, move |_| handler());
}
