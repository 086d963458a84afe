//! Mounting, the header, routing, late loading, export, import and old formats: the only place that lists the features.

mod features;
mod header;
mod how_to_play;
mod late_part;
mod linked;
pub mod old_formats;
mod pages;
mod persistence;
mod root;
mod router;
mod settings;
mod sync;
#[cfg(test)]
mod tests;
mod transfer;

pub use features::Features;
use gloo_timers::callback::Timeout;
use header::Header;
use how_to_play::HowToPlay;
use late_part::{read_old_table, send_for_late_part};
use leptos::prelude::*;
pub use linked::Opened;
use pages::late_view;
use persistence::ask_to_persist_when_it_matters;
use root::App;
use router::{CurrentPage, follow_address};
use settings::SettingsPanel;
use sync::keep_in_step;
use transfer::{Backup, ExportFile, ExportUnsaved, merge_texts};
#[cfg(test)]
pub use transfer::{ImportReport, Part};

use crate::platform::browser::{page, storage};
use crate::platform::store::Store;
use crate::player::load_first_language;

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
        load_first_language().await;
        let store = storage::open();
        let same_store = store.clone();
        let _at_the_latest = Timeout::new(WAIT_FOR_OLD_TABLE_MILLISECONDS, move || start(same_store));
        read_old_table(&store).await;
        start(store);
    });
}
