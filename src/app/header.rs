use leptos::prelude::*;

use crate::platform::browser::page;
use crate::platform::text::{Language, current_language, t};
use crate::player::AppState;
use crate::route::Route;
use crate::widgets::{DialogButton, LateLoader, Later, Slot, Sprite};

/// The entry of the menu that a page belongs to, with its name.
fn section(route: &Route) -> (Route, String) {
    match route {
        Route::Play(_) | Route::GameByLink(_) => (Route::Play(None), t!("section-play")),
        Route::Games | Route::Daily(_) | Route::Puzzles => (Route::Games, t!("section-games")),
        Route::Learn
        | Route::SetWork(_)
        | Route::Tasks(..)
        | Route::Class(_)
        | Route::NewTask(_)
        | Route::Challenge(..)
        | Route::Strip(_)
        | Route::Machine(_)
        | Route::Solver(_)
        | Route::Check(_) => (Route::Learn, t!("section-learn")),
        Route::Records => (Route::Records, t!("section-records")),
    }
}

#[component]
pub fn Header(route: ReadSignal<Route>, shows_settings: RwSignal<bool>) -> impl IntoView {
    let loader: LateLoader = expect_context();
    Effect::new(move || page::set_title(&t!("page-title", section = route.with(section).1)));
    let news = move || loader.get().is_some_and(|part| part.game_waits.get()).then(|| t!("game-waits"));
    view! {
        <header class="top">
            <h1>
                <Sprite name="gem-0" class="logo" />
                <span>{t!("app-name")}</span>
            </h1>
            <nav>
                <MenuLink to=Route::Play(None) route />
                <MenuLink to=Route::Games route news=Signal::derive(news) />
                <MenuLink to=Route::Learn route />
                <MenuLink to=Route::Records route />
            </nav>
            <ToEnglish />
            <DialogButton class="icon-only" title=t!("how-to-play") icon="help">
                <Later place=Slot::HowToPlay />
            </DialogButton>
            <DialogButton class="icon-only" title=t!("settings") icon="settings" is_open=shows_settings>
                <Later place=Slot::Settings />
            </DialogButton>
        </header>
    }
}

/// For whoever got another language from their browser or a link, and has not chosen one.
#[component]
fn ToEnglish() -> impl IntoView {
    let state: AppState = expect_context();
    let english = Language::english();
    view! {
        <Show when=move || current_language() != english && !state.language.read().is_players_choice()>
            <button
                type="button"
                class="to-english"
                lang=english.code
                translate="no"
                aria-label=english.name
                on:click=move |_| state.choose_language(english)
            >
                <span>{english.name}</span>
                <span>{english.code}</span>
            </button>
        </Show>
    }
}

#[component]
fn MenuLink(
    to: Route,
    route: ReadSignal<Route>,
    /// What waits there, which shows as a dot.
    #[prop(optional)]
    news: Signal<Option<String>>,
) -> impl IntoView {
    let (href, name) = (to.to_string(), section(&to).1);
    view! {
        <a href=href title=news aria-current=move || (route.with(section).0 == to).then_some("page")>
            {name}
        </a>
    }
}
