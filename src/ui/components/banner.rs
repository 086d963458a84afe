use leptos::prelude::*;

use crate::ui::table_state::TableState;
use crate::ui::text::status;

/// `style/banner.css` gives each its own direction.
const CONFETTI: usize = 12;

/// The result of a finished game.
#[component]
pub fn Banner(moral: Signal<String>) -> impl IntoView {
    let TableState { table, .. } = expect_context();
    let computer_won =
        move || table.with(|table| table.sheet.winner().is_some_and(|side| !table.sheet.is_person(side)));
    view! {
        <div class="banner" class:won=move || !computer_won()>
            <div class="confetti">{(0..CONFETTI).map(|_| view! { <i></i> }).collect_view()}</div>
            <p class="headline">{move || status::headline(&table.read().sheet)}</p>
            <p id="moral">{moral}</p>
            <p class="quip">{move || status::quip(&table.read().sheet).unwrap_or_default()}</p>
        </div>
    }
}
