//! The places that a later part of the program fills, and the wait for it.

use std::time::Duration;

use leptos::prelude::*;

use super::Button;
use crate::engine::game::{Look, Setup};
use crate::platform::browser::{address, clock};
use crate::platform::text::t;
use crate::route::{Link, Route};

const PATIENCE: Duration = Duration::from_secs(10);

#[derive(Clone)]
pub enum Slot {
    Page(Box<Route>),
    BesidePlay,
    WhatWaits,
    /// With whether it is open.
    Sheet(Sheet, RwSignal<bool>),
    RematchByLink,
    Coach,
    History,
    FinishedTrack,
    Miniature(Setup, Look),
    /// With whether it is open.
    PlayerList(RwSignal<bool>),
    StudyControls,
    StudyTools,
    ExportUnsaved,
    HowToPlay,
    Settings,
}

/// The sheets that open over Play.
#[derive(Clone, Copy)]
pub enum Sheet {
    Setup,
    Share,
    Names,
    Match,
}

/// All that the first file knows of what has come since.
#[derive(Clone, Copy)]
pub struct LatePart {
    /// The pages that it has, if it is a link's part and not yet the whole.
    pub only: Option<fn(&Route) -> bool>,
    pub view: Callback<Slot, AnyView>,
    /// Does what a link to one of its pages asks for, and returns the page to show.
    pub follow_link: Callback<Link, Route>,
    /// Whether a game that is not on the table waits for the player's move.
    pub game_waits: Signal<bool>,
}

impl LatePart {
    pub fn opens(self, route: &Route) -> bool {
        self.only.is_none_or(|has| has(route))
    }

    fn fills(self, slot: &Slot) -> bool {
        self.only.is_none() || matches!(slot, Slot::Page(route) if self.opens(route))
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
pub struct LateLoader {
    pub part: RwSignal<Option<LatePart>>,
    wait: RwSignal<Wait>,
    fetch: Callback<Self>,
}

impl LateLoader {
    /// `fetch` makes one try, which ends with the whole `part` or by failing.
    pub fn start(fetch: impl Fn(Self) + Send + Sync + 'static) -> Self {
        let loader = Self { part: RwSignal::new(None), wait: RwSignal::new(Wait::Short), fetch: Callback::new(fetch) };
        Effect::new(move || {
            if loader.wait() == Some(Wait::Short) {
                clock::after(PATIENCE, move || loader.wait.set(Wait::Long));
            }
        });
        loader.fetch();
        loader
    }

    pub fn fail(self) {
        self.wait.set(Wait::Failed);
    }

    /// The whole program.
    pub fn get(self) -> Option<LatePart> {
        self.get_if(&|part| part.only.is_none())
    }

    /// Once enough has come it subscribes to nothing, so a view is not made anew when more does.
    fn get_if(self, is_enough: &dyn Fn(&LatePart) -> bool) -> Option<LatePart> {
        self.part.get_untracked().filter(is_enough).or_else(|| self.part.get().filter(is_enough))
    }

    fn wait(self) -> Option<Wait> {
        self.get().is_none().then(|| self.wait.get())
    }

    pub fn is_overdue(self) -> bool {
        self.wait().is_some_and(|wait| wait != Wait::Short)
    }

    fn fetch(self) {
        self.wait.set(Wait::Short);
        self.fetch.run(self);
    }
}

/// A view from a later part, once that has come.
#[component]
pub fn Later(
    place: Slot,
    /// Shows nothing meanwhile, where a neighbour tells of the wait.
    #[prop(optional)]
    quietly: bool,
) -> impl IntoView {
    let loader: LateLoader = expect_context();
    move || match loader.get_if(&|part| part.fills(&place)) {
        Some(part) => untrack(|| part.view.run(place.clone())),
        None if quietly => ().into_any(),
        None => view! { <Waiting /> }.into_any(),
    }
}

/// Tells of the wait for the rest of the program, while it lasts.
#[component]
pub fn Waiting() -> impl IntoView {
    let loader: LateLoader = expect_context();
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
fn Overdue(loader: LateLoader, message: String) -> impl IntoView {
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
