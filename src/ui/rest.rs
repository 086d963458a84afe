//! The rest of the program: all that the first board does not need. The release loads it once that board is up.
//!
//! What only [`load`] refers to goes into a second file, so the first must reach it through [`Rest`] alone.

use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos::wasm_split::SplitLoaderError;

use super::components::{BoardState, HowToPlay, Settings, Timeline, WythoffBoard};
use super::downloads::download_json;
use super::pages::{PlaySide, other_page};
use super::state::AppState;
use super::text::t;
use super::widgets::Button;
use crate::browser::address;
use crate::route::Route;

#[derive(Clone, Copy)]
pub struct Rest {
    pub page: fn(Route) -> AnyView,
    pub play_side: fn(RwSignal<bool>) -> AnyView,
    pub wythoff_board: fn(BoardState) -> AnyView,
    pub timeline: fn() -> AnyView,
    pub how_to_play: fn() -> AnyView,
    pub settings: fn() -> AnyView,
    pub download_json: fn(AppState),
}

// `#[lazy]` stands for this, but cannot report a failed download.
#[cfg(feature = "split")]
#[leptos::wasm_split::wasm_split(rest, fallible, wasm_split_path = leptos::wasm_split)]
fn load() -> Result<Rest, SplitLoaderError> {
    Ok(rest())
}

#[cfg(not(feature = "split"))]
async fn load() -> Result<Rest, SplitLoaderError> {
    Ok(rest())
}

fn rest() -> Rest {
    Rest {
        page: other_page,
        play_side: |shows_more| view! { <PlaySide shows_more /> }.into_any(),
        wythoff_board: |shown| view! { <WythoffBoard shown /> }.into_any(),
        timeline: || view! { <Timeline /> }.into_any(),
        how_to_play: || view! { <HowToPlay /> }.into_any(),
        settings: || view! { <Settings /> }.into_any(),
        download_json,
    }
}

/// Provided as context.
#[derive(Clone, Copy)]
pub struct RestLoader {
    pub rest: RwSignal<Option<Rest>>,
    has_failed: RwSignal<bool>,
}

impl RestLoader {
    pub fn start() -> Self {
        let loader = Self { rest: RwSignal::new(None), has_failed: RwSignal::new(false) };
        loader.fetch();
        loader
    }

    fn fetch(self) {
        self.has_failed.set(false);
        spawn_local(async move {
            match load().await {
                Ok(rest) => self.rest.set(Some(rest)),
                Err(_) => self.has_failed.set(true),
            }
        });
    }
}

/// A view from the rest of the program, once that has come.
#[component]
pub fn Later(#[prop(into)] view: Callback<(Rest,), AnyView>) -> impl IntoView {
    let loader: RestLoader = expect_context();
    // It never changes again, and a view that comes and goes should leave no subscription behind.
    move || match loader.rest.get_untracked().or_else(|| loader.rest.get()) {
        Some(rest) => untrack(|| view.run((rest,))),
        None if loader.has_failed.get() => view! { <Failure loader /> }.into_any(),
        None => view! { <p class="note loading">{t!("loading-part")}</p> }.into_any(),
    }
}

/// After a release the old file may be gone from the host, and then only a reload helps. Every move is saved already.
#[component]
fn Failure(loader: RestLoader) -> impl IntoView {
    view! {
        <div class="notice warning">
            <p role="alert">{t!("part-failed")}</p>
            <Button on_press=move || loader.fetch()>{t!("try-again")}</Button>
            <Button on_press=|| address::start_over(&address::fragment())>{t!("reload")}</Button>
        </div>
    }
}
