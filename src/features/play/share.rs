//! Links to the rules on the table, and to the whole game.

use leptos::prelude::*;

use crate::engine::Scoresheet;
use crate::engine::game::Game;
use crate::platform::text::t;
use crate::player::{AppState, link_in_language};
use crate::route::{Route, with_key};
use crate::table::TableState;
use crate::widgets::{SendLink, ShowQrCode};

#[component]
pub fn ShareSheet() -> impl IntoView {
    let TableState { table, .. } = expect_context();
    let state: AppState = expect_context();
    let link_to = move |sheet| {
        let address = Route::Play(Some(sheet)).to_string();
        link_in_language(state, &if state.has_hints_off() { with_key(&address, "hints", "off") } else { address })
    };
    let setup = move || {
        let sheet = table.read().as_asked_for();
        Scoresheet { game: Game::new(sheet.game.setup().clone()), ..sheet }
    };
    let start = Signal::derive(move || link_to(setup()));
    view! {
        <p>{t!("share-explained")}</p>
        <SendLink link=start label=t!("share-setup") shows_link=true />
        <Show when=move || !table.read().game().moves().is_empty()>
            <SendLink link=move || link_to(table.read().sheet.clone()) label=t!("share-game") shows_link=true />
        </Show>
        <div class="buttons">
            <ShowQrCode link=start />
            <a class="button" href=move || Route::NewTask(setup()).to_string()>
                {t!("add-to-set-work")}
            </a>
        </div>
    }
}
