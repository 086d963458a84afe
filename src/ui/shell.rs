//! The header, and the page that the address names.

use leptos::prelude::*;

use super::app::{App, Route};
use super::dialogs::Dialogs;
use super::pages::{ChallengePage, LadderPage, PlayPage, RecordsPage, SolvePage, StripPage};
use super::reactive::effect;
use super::table::{TableContext, use_table};
use super::widgets::{Art, Link, Live, When};
use crate::browser::page;
use crate::game::notation::Keyword;

fn section(route: &Route) -> &'static str {
    match route {
        Route::Play => "Play",
        Route::Ladder | Route::Challenge(_) | Route::Strip(_) => "Learn",
        Route::Solve(_) => "Solver",
        Route::Records => "Records",
    }
}

#[component]
pub fn Shell() -> AnyView {
    let app = App::start();
    provide_context(app);

    TableContext::provide(app);

    effect(Box::new(move || {
        page::set_root_attribute("data-theme", app.settings.read().theme.word());
        page::set_title(&format!("Nim: {}", section(&app.route.read())));
    }));

    let tab = move |label: &'static str, to: &'static str| {
        view! { <Link to label current=move || section(&app.route.read()) == label /> }.into_any()
    };
    let table = use_table();
    let help_withheld = table.flag(|table| !table.played.terms.hints && !table.game().is_over());
    let solver_allowed = move || !(table.is_on_screen() && help_withheld.get());
    view! {
        <header class="top">
            <h1>
                <Art name="gem-0" class="logo" />
                "Nim"
            </h1>
            <nav>
                {tab("Play", "#/play")} {tab("Learn", "#/learn")}
                <When is=solver_allowed>{tab("Solver", "#/solve")}</When>
                {tab("Records", "#/records")}
            </nav>
            <Dialogs />
        </header>
        <main tabindex="-1">
            <Live>{page_for(app.route.get())}</Live>
        </main>
    }
    .into_any()
}

fn page_for(route: Route) -> AnyView {
    untrack(|| match route {
        Route::Play => view! { <PlayPage /> }.into_any(),
        Route::Ladder => view! { <LadderPage /> }.into_any(),
        Route::Challenge(challenge) => view! { <ChallengePage challenge /> }.into_any(),
        Route::Strip(start) => view! { <StripPage start /> }.into_any(),
        Route::Solve(start) => view! { <SolvePage start /> }.into_any(),
        Route::Records => view! { <RecordsPage /> }.into_any(),
    })
}
