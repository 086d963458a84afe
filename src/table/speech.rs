//! The words between the scene and the controls: whose turn it is, or how the game has ended.

use leptos::prelude::*;

use super::TableState;
use super::text::status;
use crate::engine::{Mode, TableAction};
use crate::widgets::{Button, Landmarks, Sprite};

/// `style/table/result.css` gives each its own direction.
const CONFETTI: usize = 12;

#[component]
pub fn Speech(moral: Signal<String>, offers: ViewFn) -> impl IntoView {
    let TableState { table, act, selection, .. } = expect_context();
    let Landmarks { next_step, .. } = expect_context();
    let has_ended = move || table.read().has_ended();
    let can_retry = move || table.with(|table| matches!(table.mode, Mode::Review(_)) && table.mistake().is_some());
    view! {
        <div class="speech" class:ended=has_ended class:won=move || table.read().has_ended_well()>
            <Show when=move || has_ended() && table.read().champion().is_some()>
                <Sprite name="cup" class="cup" />
            </Show>
            <div class="words">
                <p role="status" class="status">
                    <span>{move || table.with(status::status)}</span>
                    <Show when=has_ended>" " <b class="headline">{move || table.with(status::headline)}</b></Show>
                </p>
                <Show when=has_ended>
                    <p id="moral">{moral}</p>
                    <p class="quip">{move || status::quip(&table.read().sheet).unwrap_or_default()}</p>
                </Show>
            </div>
            <p role="status" class="nudge">
                {move || status::picking(&table.read(), &selection.read())}
            </p>
            {offers.run()}
            <Show when=can_retry>
                <Button class="primary" node_ref=next_step on_press=move || act.run(TableAction::Retry)>
                    {move || table.with(status::retry_button)}
                </Button>
            </Show>
        </div>
    }
}

#[component]
pub fn Confetti() -> impl IntoView {
    view! { <div class="confetti">{(0..CONFETTI).map(|_| view! { <i></i> }).collect_view()}</div> }
}
