//! The sheets for two friends who are about to start. What is chosen in them holds at once.

use leptos::prelude::*;

use crate::platform::text::t;
use crate::player::AppState;
use crate::table::{FormState, MatchFields, NameFields, problems_of_game};
use crate::widgets::Button;

#[component]
pub fn NamesSheet(on_done: Callback<()>) -> impl IntoView {
    view! {
        <NameFields on_done />
        <Button class="primary" on_press=on_done>
            {t!("done")}
        </Button>
    }
}

#[component]
pub fn MatchSheet(on_done: Callback<()>) -> impl IntoView {
    let state: AppState = expect_context();
    let on_table = Signal::derive(move || state.game.read().table.form());
    provide_context(FormState::new(on_table, problems_of_game, move |edit| state.start_with(edit)));
    view! {
        <p>{t!("match-explained")}</p>
        <NameFields />
        <MatchFields />
        <Button class="primary" on_press=on_done>
            {t!("done")}
        </Button>
    }
}
