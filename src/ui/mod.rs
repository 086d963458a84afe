//! The page. Components share signals through context, and derive the rest.

mod app;
mod components;
mod computer;
mod downloads;
mod focus;
mod form_state;
mod language;
mod pages;
mod persistence;
mod prune;
mod rest;
mod router;
mod state;
mod sync;
mod table_state;
mod text;
mod widgets;

use crate::browser::page;

/// Starts the game in the page's `#app` element.
pub fn mount() {
    console_error_panic_hook::set_once();
    wasm_bindgen_futures::spawn_local(async {
        language::load_first_language().await;
        if let Some(root) = page::take_over() {
            leptos::mount::mount_to(root, app::App).forget();
        }
    });
}
