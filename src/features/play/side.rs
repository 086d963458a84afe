//! What stands beside the table on Play.

use leptos::prelude::*;

use crate::engine::Opponent;
use crate::player::{Bin, DeletionNotice};
use crate::table::text::names;
use crate::table::{Coach, History, Scoreboard, TableState};

/// `children` stand under the help.
#[component]
pub fn PlaySide(bin: Bin, children: Children) -> impl IntoView {
    let TableState { table, .. } = expect_context();
    let preset = Memo::new(move |_| table.read().form().preset);
    view! {
        <Coach />
        {children()}
        <Show when=move || table.read().sheet.options.opponent != Opponent::Solo>
            <Scoreboard />
        </Show>
        <History />
        <p class="story">{move || preset.get().map(names::preset_story).unwrap_or_default()}</p>
        <DeletionNotice bin />
    }
}
