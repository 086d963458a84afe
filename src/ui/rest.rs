//! The rest of the program: all that a move on Play does not need. The release loads it once the first board is up.
//!
//! What only [`load`] refers to goes into a second file, so the first must reach it through [`Rest`] alone.

use std::time::Duration;

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::components::{HintsOffCard, HowToPlay, More, PlaySide, Settings, StudyControls, StudyTools};
use super::downloads::download_unsaved;
use super::pages::other_page;
use super::prune::prune_readers_of_activities;
use super::state::{Activities, AppState};
use super::sync::keep_activities_in_step;
use super::text::t;
use super::widgets::Button;
use crate::browser::{address, clock, input};
use crate::route::{Link, Route};
use crate::storage::{Store, old};

const PATIENCE: Duration = Duration::from_secs(10);

#[derive(Clone, Copy)]
pub struct Rest {
    pub activities: Activities,
    pub follow_link: fn(Activities, Link) -> Route,
    pub withholds_help: fn(Activities, &Route) -> bool,
    pub download_unsaved: fn(Activities),
    pub page: fn(Route) -> AnyView,
    pub play_side: fn(RwSignal<Option<More>>) -> AnyView,
    pub study_controls: fn() -> AnyView,
    pub study_tools: fn() -> AnyView,
    pub how_to_play: fn() -> AnyView,
    pub settings: fn() -> AnyView,
    pub hints_off: fn() -> AnyView,
}

type StartRest = fn(AppState, ReadSignal<Route>) -> Rest;

/// The ways in: to start the rest, and to read old formats before anything has started.
type Entries = (StartRest, fn(&Store, u64));

#[cfg(feature = "split")]
async fn load() -> Option<Entries> {
    // `#[lazy]` stands for this, but cannot report a failed download.
    #[leptos::wasm_split::wasm_split(rest, fallible, wasm_split_path = leptos::wasm_split)]
    fn link() -> Result<Entries, leptos::wasm_split::SplitLoaderError> {
        Ok((start_rest, old::bring_up_to_date))
    }

    crate::browser::release::download_rest().await?;
    link().await.ok()
}

#[cfg(not(feature = "split"))]
async fn load() -> Option<Entries> {
    Some((start_rest, old::bring_up_to_date))
}

/// On the first visit after an upgrade, the game for the table is in an old format, which only the rest can read.
pub async fn read_old_table(store: &Store) {
    if old::holds_the_table(store)
        && let Some((_, bring_up_to_date)) = load().await
    {
        bring_up_to_date(store, clock::now());
    }
}

fn start_rest(state: AppState, route: ReadSignal<Route>) -> Rest {
    let activities = Activities::open(state);
    provide_context(activities);
    keep_activities_in_step(activities);
    input::ignore_second_taps();
    prune_readers_of_activities(activities, route);
    // Not `route`, which is behind the address until `hashchange` has fired.
    activities.open_unopened(&Link::parse(&address::fragment()).route);
    Rest {
        activities,
        follow_link: Activities::follow_link,
        withholds_help: Activities::withholds_help,
        download_unsaved,
        page: other_page,
        play_side: |more| view! { <PlaySide more /> }.into_any(),
        study_controls: || view! { <StudyControls /> }.into_any(),
        study_tools: || view! { <StudyTools /> }.into_any(),
        how_to_play: || view! { <HowToPlay /> }.into_any(),
        settings: || view! { <Settings /> }.into_any(),
        hints_off: || view! { <HintsOffCard /> }.into_any(),
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Wait {
    Short,
    Long,
    Failed,
}

/// Provided as context.
#[derive(Clone, Copy)]
pub struct RestLoader {
    rest: RwSignal<Option<Rest>>,
    wait: RwSignal<Wait>,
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
        let loader = Self { rest: RwSignal::new(None), wait: RwSignal::new(Wait::Short), on_load };
        Effect::new(move || {
            if loader.wait() == Some(Wait::Short) {
                clock::after(PATIENCE, move || loader.wait.set(Wait::Long));
            }
        });
        loader.fetch();
        loader
    }

    /// Once it has come it never changes, so a view that comes and goes leaves no subscription behind.
    pub fn get(self) -> Option<Rest> {
        self.rest.get_untracked().or_else(|| self.rest.get())
    }

    fn wait(self) -> Option<Wait> {
        self.get().is_none().then(|| self.wait.get())
    }

    pub fn is_overdue(self) -> bool {
        self.wait().is_some_and(|wait| wait != Wait::Short)
    }

    /// An earlier try goes on, and whichever ends well first counts.
    fn fetch(self) {
        self.wait.set(Wait::Short);
        spawn_local(async move {
            match load().await {
                Some((start, _)) if self.rest.read_untracked().is_none() => {
                    self.rest.set(Some(self.on_load.run(start)))
                }
                Some(_) => {}
                None => self.wait.set(Wait::Failed),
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
        None => view! { <Waiting /> }.into_any(),
    }
}

/// Tells of the wait for the rest, while it lasts.
#[component]
pub fn Waiting() -> impl IntoView {
    let loader: RestLoader = expect_context();
    move || {
        loader.wait().map(|wait| match wait {
            Wait::Short => view! { <p class="note loading waiting">{t!("loading-part")}</p> }.into_any(),
            Wait::Long => view! { <Overdue loader message=t!("part-slow") /> }.into_any(),
            Wait::Failed => view! { <Overdue loader message=t!("part-failed") /> }.into_any(),
        })
    }
}

/// After a release the old file may be gone from the host, and then only a reload helps. Every move is saved already.
#[component]
fn Overdue(loader: RestLoader, message: String) -> impl IntoView {
    view! {
        <div class="notice warning waiting">
            <p role="alert">{message}</p>
            <div class="buttons">
                <Button on_press=move || loader.fetch()>{t!("try-again")}</Button>
                <Button on_press=|| address::start_over(&address::fragment())>{t!("reload")}</Button>
            </div>
        </div>
    }
}
