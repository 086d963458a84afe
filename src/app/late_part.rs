//! The way into the second wasm file, which has all that a move on Play does not need. The release loads it once the
//! first board is up. What only [`load`] refers to goes there, so the first file reaches it through [`LatePart`] alone.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::{Features, late_view, old_formats};
use crate::platform::browser::{address, clock};
use crate::platform::store::Store;
use crate::platform::text::complete_english;
use crate::player::AppState;
use crate::route::Link;
use crate::widgets::{LateLoader, LatePart};

/// The ways in: to start the features, and to read old formats before anything has started.
type Entries = (fn(AppState) -> LatePart, fn(&Store, u64));

#[cfg(feature = "split")]
async fn load() -> Option<Entries> {
    // `#[lazy]` stands for this, but cannot report a failed download.
    #[leptos::wasm_split::wasm_split(rest, fallible, wasm_split_path = leptos::wasm_split)]
    fn link() -> Result<Entries, leptos::wasm_split::SplitLoaderError> {
        Ok((start, old_formats::bring_up_to_date))
    }

    crate::platform::browser::release::download_late_part().await?;
    link().await.ok()
}

#[cfg(not(feature = "split"))]
async fn load() -> Option<Entries> {
    Some((start, old_formats::bring_up_to_date))
}

/// On the first visit after an upgrade, the game for the table is in an old format, which only the second file can read.
pub async fn read_old_table(store: &Store) {
    if old_formats::holds_the_table(store)
        && let Some((_, bring_up_to_date)) = load().await
    {
        bring_up_to_date(store, clock::now());
    }
}

/// `on_start` runs before any view hears of the part.
pub fn send_for_late_part(state: AppState, on_start: impl Fn(LatePart) + Copy + Send + Sync + 'static) -> LateLoader {
    // What the part sets up belongs to the app, and not to the button that asked for it again.
    let app = Owner::current().unwrap_or_default();
    LateLoader::start(move |loader| {
        let app = app.clone();
        spawn_local(async move {
            match load().await {
                // An earlier try goes on, and whichever ends well first counts.
                Some(_) if untrack(|| loader.get()).is_some() => {}
                Some((start, _)) => {
                    let part = app.with(|| start(state));
                    on_start(part);
                    loader.part.set(Some(part));
                }
                None => loader.fail(),
            }
        });
    })
}

fn start(state: AppState) -> LatePart {
    complete_english();
    let features = Features::open(state);
    Effect::watch(move || (state.player.track(), state.today.track()), move |_, _, _| features.tidy(), false);
    // Not the router's page, which is behind the address until `hashchange` has fired.
    features.open_unopened(&Link::parse(&address::fragment()).route);
    LatePart {
        view: Callback::new(move |slot| late_view(features, slot)),
        follow_link: Callback::new(move |link| features.follow_link(link)),
        game_waits: Signal::derive(move || features.has_waiting_game()),
    }
}
