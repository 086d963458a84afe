//! The page. Components share signals through context, and derive the rest.

mod app;
mod components;
mod computer;
mod downloads;
mod focus;
mod form_state;
mod games;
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

use crate::browser::{page, storage};
use crate::storage::Store;
use app::App;
use gloo_timers::callback::Timeout;
use leptos::prelude::*;

/// After this long the page starts without a game in an old format, which then comes among those under way.
const WAIT_FOR_OLD_TABLE_MILLISECONDS: u32 = 5_000;

/// Starts the game in the page's `#app` element.
pub fn mount() {
    console_error_panic_hook::set_once();
    let start = |store: Store| {
        if let Some(root) = page::take_over() {
            leptos::mount::mount_to(root, || view! { <App store /> }).forget();
        }
    };
    wasm_bindgen_futures::spawn_local(async move {
        language::load_first_language().await;
        let store = storage::open();
        let same_store = store.clone();
        let _at_the_latest = Timeout::new(WAIT_FOR_OLD_TABLE_MILLISECONDS, move || start(same_store));
        rest::read_old_table(&store).await;
        start(store);
    });
}
