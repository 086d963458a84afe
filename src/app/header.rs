use leptos::prelude::*;

use crate::platform::browser::page;
use crate::platform::text::t;
use crate::player::AppState;
use crate::route::Route;
use crate::widgets::{Dialog, LateLoader, Later, Slot, Sprite};

/// The entry of the menu that a page belongs to, with its name.
fn section(route: &Route) -> (Route, String) {
    match route {
        Route::Play(_) | Route::GameByLink(_) | Route::Games => (Route::Play(None), t!("section-play")),
        Route::Learn
        | Route::SetWork(_)
        | Route::Class(_)
        | Route::Daily(_)
        | Route::Challenge(..)
        | Route::Strip(_)
        | Route::Machine(_) => (Route::Learn, t!("section-learn")),
        Route::Solver(_) => (Route::Solver(None), t!("section-solver")),
        Route::Records => (Route::Records, t!("section-records")),
    }
}

#[component]
pub fn Header(route: ReadSignal<Route>, shows_settings: RwSignal<bool>) -> impl IntoView {
    let state: AppState = expect_context();
    let loader: LateLoader = expect_context();
    Effect::new(move || page::set_title(&t!("page-title", section = route.with(section).1)));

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
                <MenuLink to=Route::Play(None) route />
                <MenuLink to=Route::Learn route />
                <Show when=move || !state.has_hints_off() fallback=HintsOff>
                    // Its place stays empty, so that the other links do not move.
                    <Show
                        when=move || !withholds_help()
                        fallback=|| view! { <span class="withheld">{t!("section-solver")}</span> }
                    >
                        <MenuLink to=Route::Solver(None) route />
                    </Show>
                </Show>
                <MenuLink to=Route::Records route />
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
fn MenuLink(to: Route, route: ReadSignal<Route>) -> impl IntoView {
    let (href, name) = (to.to_string(), section(&to).1);
    view! {
        <a href=href aria-current=move || (route.with(section).0 == to).then_some("page")>
            {name}
        </a>
    }
}
