use leptos::prelude::*;

use super::TableState;
use super::text::{matches, status};
use crate::widgets::Sprite;

/// `style/table/banner.css` gives each its own direction.
const CONFETTI: usize = 12;

/// The result of a finished game.
#[component]
pub fn Banner(moral: Signal<String>) -> impl IntoView {
    let TableState { table, .. } = expect_context();
    let winner = move || table.with(|table| table.champion().or(table.sheet.winner()));
    let is_lost = move || winner().is_some_and(|side| !table.read().sheet.is_person(side));
    let ends_match = move || table.read().champion().is_some();
    view! {
        <div class="banner" class:won=move || !is_lost()>
            <Show when=ends_match>
                <Sprite name="cup" class="cup" />
            </Show>
            <div class="confetti">{(0..CONFETTI).map(|_| view! { <i></i> }).collect_view()}</div>
            <p class="headline">
                {move || table.with(|table| matches::headline(table).unwrap_or_else(|| status::headline(&table.sheet)))}
            </p>
            <p id="moral">{moral}</p>
            <p class="quip">{move || status::quip(&table.read().sheet).unwrap_or_default()}</p>
        </div>
    }
}
