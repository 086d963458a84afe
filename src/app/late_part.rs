//! The ways into the parts that load after the first file: the one for a link's page, if it has one, and then the rest.
//! What only an entry below refers to goes into its part, so the first file reaches it through [`LatePart`] alone.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::{Features, Opened, late_view, linked, old_formats};
use crate::platform::browser::{address, clock};
use crate::platform::store::Store;
use crate::platform::text::{LINKED_ENGLISH, REST_OF_ENGLISH, add_english};
use crate::player::AppState;
use crate::route::{Link, Route};
use crate::widgets::{LateLoader, LatePart};

/// Writes `async fn PART() -> Option<TYPE>`, which loads that part and returns its entry.
macro_rules! part {
    ($part:ident: $type:ty = $entry:expr) => {
        #[cfg(feature = "split")]
        async fn $part() -> Option<$type> {
            // `#[lazy]` stands for this, but cannot report a failed download.
            #[leptos::wasm_split::wasm_split($part, fallible, wasm_split_path = leptos::wasm_split)]
            fn link() -> Result<$type, leptos::wasm_split::SplitLoaderError> {
                Ok($entry)
            }

            crate::platform::browser::release::download_part(stringify!($part)).await?;
            link().await.ok()
        }

        #[cfg(not(feature = "split"))]
        async fn $part() -> Option<$type> {
            Some($entry)
        }
    };
}

/// A way to start, and its sentences.
type LinkedEntry = (fn(AppState) -> (LatePart, Opened), &'static str);

/// To start the features, and to read old formats before anything has started.
type RestEntry = (fn(AppState, Opened) -> LatePart, fn(&Store, u64));

part!(correspondence: LinkedEntry = (linked::start_correspondence, LINKED_ENGLISH));
part!(daily: LinkedEntry = (linked::start_daily, LINKED_ENGLISH));
part!(tasks: LinkedEntry = (linked::start_tasks, LINKED_ENGLISH));
part!(rest: RestEntry = (start_rest, old_formats::bring_up_to_date));

/// `start.js` has sent for the same part already.
async fn part_for(route: Route) -> Option<LinkedEntry> {
    match route {
        Route::GameByLink(_) => correspondence().await,
        Route::Daily(_) => daily().await,
        route if route.is_of_tasks() => tasks().await,
        _ => None,
    }
}

/// On the first visit after an upgrade, the game for the table is in an old format, which only the rest can read.
pub async fn read_old_table(store: &Store) {
    if old_formats::holds_the_table(store)
        && let Some((_, bring_up_to_date)) = rest().await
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
    let (app, opened) = (Owner::current().unwrap_or_default(), StoredValue::new(Opened::default()));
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
        spawn_local(async move {
            let own_part = part_for(Link::parse(&address::fragment()).route).await;
            if let Some((start, english)) = own_part.filter(|_| loader.part.read_untracked().is_none()) {
                add_english(english);
                let (part, its_state) = app.with(|| start(state));
                opened.set_value(its_state);
                take_up(loader, part);
            }
            match rest().await {
                Some(_) if untrack(|| loader.get()).is_some() => {}
                Some((start, _)) => take_up(loader, app.with(|| start(state, opened.get_value()))),
                None => loader.fail(),
            }
        });
    })
}

fn start_rest(state: AppState, opened: Opened) -> LatePart {
    add_english(&[LINKED_ENGLISH, REST_OF_ENGLISH].concat());
    let features = Features::open(state, opened);
    Effect::watch(move || (state.player.track(), state.today.track()), move |_, _, _| features.tidy(), false);
    LatePart {
        only: None,
        view: Callback::new(move |slot| late_view(features, slot)),
        follow_link: Callback::new(move |link| features.follow_link(link)),
        game_waits: Signal::derive(move || features.has_waiting_game()),
    }
}
