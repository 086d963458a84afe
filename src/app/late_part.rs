//! The ways into the two parts that load after the first board: the pages that are sent as links, and then the rest.
//! What only a `link` function below refers to goes into its part, so the first file reaches it through [`LatePart`] alone.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::{Features, LinkedFeatures, late_view, linked_page, old_formats};
use crate::platform::browser::{address, clock};
use crate::platform::store::Store;
use crate::platform::text::{LINKED_ENGLISH, REST_OF_ENGLISH, add_english};
use crate::player::AppState;
use crate::route::Link;
use crate::widgets::{LateLoader, LatePart, Slot};

type StartLinked = fn(AppState) -> (LinkedFeatures, LatePart);

/// To start the features, and to read old formats before anything has started.
type RestEntries = (fn(LinkedFeatures) -> LatePart, fn(&Store, u64));

/// `#[lazy]` stands for these attributes, but cannot report a failed download.
#[cfg(feature = "split")]
mod parts {
    use leptos::wasm_split::{SplitLoaderError, wasm_split};

    use super::*;
    use crate::platform::browser::release::download_part;

    pub async fn linked() -> Option<StartLinked> {
        #[wasm_split(linked, fallible, wasm_split_path = leptos::wasm_split)]
        fn link() -> Result<StartLinked, SplitLoaderError> {
            Ok(start_linked)
        }

        download_part("linked").await?;
        link().await.ok()
    }

    pub async fn rest() -> Option<RestEntries> {
        #[wasm_split(rest, fallible, wasm_split_path = leptos::wasm_split)]
        fn link() -> Result<RestEntries, SplitLoaderError> {
            Ok((start_rest, old_formats::bring_up_to_date))
        }

        download_part("rest").await?;
        link().await.ok()
    }
}

#[cfg(not(feature = "split"))]
mod parts {
    use super::*;

    pub async fn linked() -> Option<StartLinked> {
        Some(start_linked)
    }

    pub async fn rest() -> Option<RestEntries> {
        Some((start_rest, old_formats::bring_up_to_date))
    }
}

/// On the first visit after an upgrade, the game for the table is in an old format, which only the rest can read.
pub async fn read_old_table(store: &Store) {
    if old_formats::holds_the_table(store)
        && let Some((_, bring_up_to_date)) = parts::rest().await
    {
        bring_up_to_date(store, clock::now());
    }
}

/// `on_start` is given each part with the one before it, before any view hears of it.
pub fn send_for_late_part(
    state: AppState,
    on_start: impl Fn(LatePart, Option<LatePart>) + Copy + Send + Sync + 'static,
) -> LateLoader {
    // What a part sets up belongs to the app, and not to the button that asked for it again.
    let (app, opened) = (Owner::current().unwrap_or_default(), StoredValue::new(None));
    let take_up = move |loader: LateLoader, part: LatePart| {
        // Not the router's page, which is behind the address until `hashchange` has fired.
        let current = Link::parse(&address::fragment()).route;
        let others = state.take_unopened(&|route| part.opens(route)).into_iter().filter(|link| link.route != current);
        others.for_each(|link| _ = part.follow_link.run(link));
        on_start(part, loader.part.get_untracked());
        loader.part.set(Some(part));
    };
    LateLoader::start(move |loader| {
        let app = app.clone();
        // An earlier try goes on, and whichever gets a part first starts it.
        let load = async move {
            let start = parts::linked().await?;
            if opened.read_value().is_none() {
                let (linked, part) = app.with(|| start(state));
                opened.set_value(Some(linked));
                app.with(|| take_up(loader, part));
            }
            let ((start, _), linked) = (parts::rest().await?, opened.get_value()?);
            if untrack(|| loader.get()).is_none() {
                app.with(|| take_up(loader, start(linked)));
            }
            Some(())
        };
        spawn_local(async move { load.await.unwrap_or_else(|| loader.fail()) });
    })
}

fn start_linked(state: AppState) -> (LinkedFeatures, LatePart) {
    add_english(LINKED_ENGLISH);
    let features = LinkedFeatures::open(state);
    let view = Callback::new(move |slot| match slot {
        Slot::Page(route) => linked_page(features, *route),
        _ => ().into_any(),
    });
    let follow_link = Callback::new(move |link| features.follow_link(link));
    (features, LatePart { is_whole: false, view, follow_link, game_waits: Signal::stored(false) })
}

fn start_rest(linked: LinkedFeatures) -> LatePart {
    add_english(REST_OF_ENGLISH);
    let (features, state) = (Features::open(linked), linked.app);
    Effect::watch(move || (state.player.track(), state.today.track()), move |_, _, _| features.tidy(), false);
    LatePart {
        is_whole: true,
        view: Callback::new(move |slot| late_view(features, slot)),
        follow_link: Callback::new(move |link| features.follow_link(link)),
        game_waits: Signal::derive(move || features.has_waiting_game()),
    }
}
