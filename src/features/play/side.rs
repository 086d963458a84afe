//! What stands beside the table on Play.

use leptos::prelude::*;

use crate::engine::Opponent;
use crate::platform::text::t;
use crate::player::{AppState, Bin, DeletionNotice};
use crate::route::Route;
use crate::table::text::names;
use crate::table::{Coach, History, Scoreboard, TableState};
use crate::widgets::LinkButton;

#[component]
pub fn PlaySide(bin: Bin) -> impl IntoView {
    let TableState { table, .. } = expect_context();
    let preset = Memo::new(move |_| table.read().form().preset);
    view! {
        <Coach />
        <OtherGames />
        <Show when=move || table.read().sheet.options.opponent != Opponent::Solo>
            <Scoreboard />
        </Show>
        <History />
        <p class="story">{move || preset.get().map(names::preset_story).unwrap_or_default()}</p>
        <DeletionNotice bin />
    }
}

#[component]
fn OtherGames() -> impl IntoView {
    let state: AppState = expect_context();
    let on_table = Memo::new(move |_| state.game.read().table.id);
    let count = Memo::new(move |_| {
        state.store.read().games_under_way().iter().filter(|game| game.table.id != on_table.get()).count()
    });
    view! {
        <Show when=move || count.get() != 0>
            <LinkButton to=Route::Games>{move || t!("games-others", count = count.get())}</LinkButton>
        </Show>
    }
}
