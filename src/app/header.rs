use leptos::prelude::*;

use crate::platform::browser::page;
use crate::platform::text::t;
use crate::player::AppState;
use crate::route::Route;
use crate::widgets::{Dialog, LateLoader, Later, Slot, Sprite};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Section {
    Play,
    Learn,
    Solver,
    Records,
}

impl Section {
    fn of(route: &Route) -> Self {
        match route {
            Route::Play(_) | Route::GameByLink(_) | Route::Games => Self::Play,
            Route::Learn
            | Route::SetWork(_)
            | Route::Class(_)
            | Route::Daily(_)
            | Route::Challenge(..)
            | Route::Strip(_)
            | Route::Machine(_) => Self::Learn,
            Route::Solver(_) => Self::Solver,
            Route::Records => Self::Records,
        }
    }

    fn name(self) -> String {
        match self {
            Self::Play => t!("section-play"),
            Self::Learn => t!("section-learn"),
            Self::Solver => t!("section-solver"),
            Self::Records => t!("section-records"),
        }
    }
}

#[component]
pub fn Header(route: ReadSignal<Route>, shows_settings: RwSignal<bool>) -> impl IntoView {
    let state: AppState = expect_context();
    let loader: LateLoader = expect_context();
    let current = Signal::derive(move || route.with(Section::of));
    Effect::new(move || page::set_title(&t!("page-title", section = current.get().name())));

    let withholds_help = move || match route.get() {
        Route::Play(_) => state.game.read().table.withholds_help(),
        route @ (Route::GameByLink(_) | Route::Challenge(..) | Route::Daily(_)) => {
            loader.get().is_none_or(|part| part.withholds_help.run(route))
        }
        _ => false,
    };
    view! {
        <header class="top">
            <h1>
                <Sprite name="gem-0" class="logo" />
                {t!("app-name")}
            </h1>
            <nav>
                <MenuLink to=Route::Play(None) current />
                <MenuLink to=Route::Learn current />
                <Show when=move || !state.keeps_secret() fallback=HintsOff>
                    // Its place stays empty, so that the other links do not move.
                    <Show
                        when=move || !withholds_help()
                        fallback=|| view! { <span class="withheld">{Section::Solver.name()}</span> }
                    >
                        <MenuLink to=Route::Solver(None) current />
                    </Show>
                </Show>
                <MenuLink to=Route::Records current />
            </nav>
            <Dialog title=t!("how-to-play") icon="help">
                <Later place=Slot::HowToPlay />
            </Dialog>
            <Dialog title=t!("settings") icon="settings" is_open=shows_settings>
                <Later place=Slot::Settings />
            </Dialog>
        </header>
    }
}

/// It stands in the Solver's place.
#[component]
fn HintsOff() -> impl IntoView {
    view! {
        <details class="hints-off">
            <summary>{t!("hints-off")}</summary>
            <div class="card">
                <Later place=Slot::HintsOff />
            </div>
        </details>
    }
}

#[component]
fn MenuLink(to: Route, current: Signal<Section>) -> impl IntoView {
    let section = Section::of(&to);
    view! {
        <a href=to.to_string() aria-current=move || (current.get() == section).then_some("page")>
            {section.name()}
        </a>
    }
}
