//! The address bar.

use leptos::prelude::window;
use wasm_bindgen::JsValue;

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

pub fn go(fragment: &str) {
    _ = window().location().set_hash(fragment);
}

/// Changes the address without a new history entry or a navigation.
pub fn replace(fragment: &str) {
    _ = window().history().and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(fragment)));
}

pub fn absolute(fragment: &str) -> String {
    let location = window().location();
    format!("{}{}{fragment}", location.origin().unwrap_or_default(), location.pathname().unwrap_or_default())
}

pub fn on_change(handler: impl Fn() + 'static) {
    super::listen("hashchange", Box::new(move |_| handler()));
}
