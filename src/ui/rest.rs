//! The rest of the program: all that the first board does not need. The release loads it once that board is up.
//!
//! What only [`load`] refers to goes into a second file, so the first must reach it through [`Rest`] alone.

use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos::wasm_split::SplitLoaderError;

use super::components::{
    BoardState, HintsOffCard, HowToPlay, PlaySide, Settings, Stepper, StudyControls, StudyTools, WythoffBoard,
};
use super::downloads::download_json;
use super::pages::other_page;
use super::prune::prune_readers_of_activities;
use super::state::{Activities, AppState};
use super::sync::keep_activities_in_step;
use super::text::t;
use super::widgets::Button;
use crate::browser::address;
use crate::route::{Link, Route};

#[derive(Clone, Copy)]
pub struct Rest {
    pub activities: Activities,
    pub follow_link: fn(Activities, Link) -> Route,
    pub withholds_help: fn(Activities, &Route) -> bool,
    pub download_json: fn(Activities),
    pub page: fn(Route) -> AnyView,
    pub play_side: fn(RwSignal<bool>) -> AnyView,
    pub wythoff_board: fn(BoardState) -> AnyView,
    pub stepper: fn() -> AnyView,
    pub study_controls: fn() -> AnyView,
    pub study_tools: fn() -> AnyView,
    pub how_to_play: fn() -> AnyView,
    pub settings: fn() -> AnyView,
    pub hints_off: fn() -> AnyView,
}

type StartRest = fn(AppState, ReadSignal<Route>) -> Rest;

// `#[lazy]` stands for this, but cannot report a failed download.
#[cfg(feature = "split")]
#[leptos::wasm_split::wasm_split(rest, fallible, wasm_split_path = leptos::wasm_split)]
fn load() -> Result<StartRest, SplitLoaderError> {
    Ok(start_rest)
}

#[cfg(not(feature = "split"))]
async fn load() -> Result<StartRest, SplitLoaderError> {
    Ok(start_rest)
}

fn start_rest(state: AppState, route: ReadSignal<Route>) -> Rest {
    let activities = Activities::open(state);
    provide_context(activities);
    keep_activities_in_step(activities);
    prune_readers_of_activities(activities, route);
    Rest {
        activities,
        follow_link: Activities::follow_link,
        withholds_help: Activities::withholds_help,
        download_json,
        page: other_page,
        play_side: |shows_more| view! { <PlaySide shows_more /> }.into_any(),
        wythoff_board: |shown| view! { <WythoffBoard shown /> }.into_any(),
        stepper: || view! { <Stepper /> }.into_any(),
        study_controls: || view! { <StudyControls /> }.into_any(),
        study_tools: || view! { <StudyTools /> }.into_any(),
        how_to_play: || view! { <HowToPlay /> }.into_any(),
        settings: || view! { <Settings /> }.into_any(),
        hints_off: || view! { <HintsOffCard /> }.into_any(),
    }
}

/// Provided as context.
#[derive(Clone, Copy)]
pub struct RestLoader {
    rest: RwSignal<Option<Rest>>,
    has_failed: RwSignal<bool>,
    on_load: Callback<StartRest, Rest>,
}

impl RestLoader {
    /// `on_start` runs before any view hears of the rest.
    pub fn start(state: AppState, route: ReadSignal<Route>, on_start: impl Fn(Rest) + Send + Sync + 'static) -> Self {
        // What the rest sets up belongs to the app, and not to the button that asked for it again.
        let app = Owner::current().unwrap_or_default();
        let on_load = Callback::new(move |start: StartRest| {
            let rest = app.with(|| start(state, route));
            on_start(rest);
            rest
        });
        let loader = Self { rest: RwSignal::new(None), has_failed: RwSignal::new(false), on_load };
        loader.fetch();
        loader
    }

    /// Once it has come it never changes, so a view that comes and goes leaves no subscription behind.
    pub fn get(self) -> Option<Rest> {
        self.rest.get_untracked().or_else(|| self.rest.get())
    }

    fn fetch(self) {
        self.has_failed.set(false);
        spawn_local(async move {
            match load().await {
                Ok(start) if self.rest.read_untracked().is_none() => self.rest.set(Some(self.on_load.run(start))),
                Ok(_) => {}
                Err(_) => self.has_failed.set(true),
            }
        });
    }
}

/// A view from the rest of the program, once that has come.
#[component]
pub fn Later(
    #[prop(into)] view: Callback<(Rest,), AnyView>,
    /// Shows nothing meanwhile, where a neighbour tells of the wait.
    #[prop(optional)]
    quietly: bool,
) -> impl IntoView {
    let loader: RestLoader = expect_context();
    move || match loader.get() {
        Some(rest) => untrack(|| view.run((rest,))),
        None if quietly => ().into_any(),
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
            <div class="buttons">
                <Button on_press=move || loader.fetch()>{t!("try-again")}</Button>
                <Button on_press=|| address::start_over(&address::fragment())>{t!("reload")}</Button>
            </div>
        </div>
    }
}
