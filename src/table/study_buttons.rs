//! The controls and tools of a review and of a retry.

use leptos::prelude::*;

use super::{TableState, Timeline};
use crate::engine::{Attempt, Mode, TableAction};
use crate::platform::text::t;
use crate::widgets::{Button, Landmarks};

#[component]
pub fn StudyControls() -> impl IntoView {
    let TableState { table, act, .. } = expect_context();
    let Landmarks { next_step, .. } = expect_context();
    view! {
        <Show when=move || matches!(table.read().mode, Mode::Review(_))>
            <Timeline />
        </Show>
        <Show when=move || matches!(table.read().attempt(), Some(Attempt::Punished { .. }))>
            <Button class="primary" node_ref=next_step on_press=move || act.run(TableAction::Retry)>
                {t!("try-again")}
            </Button>
        </Show>
        <Show when=move || table.read().attempt().is_some_and(Attempt::is_solved)>
            <Show when=move || table.read().practice().is_some()>
                <Button class="primary" on_press=move || act.run(TableAction::PlayOn)>
                    {t!("play-on-from-here")}
                </Button>
            </Show>
            <Button on_press=move || act.run(TableAction::Review)>{t!("back-to-review")}</Button>
        </Show>
    }
}

#[component]
pub fn StudyTools() -> impl IntoView {
    let state @ TableState { table, act, .. } = expect_context();
    view! {
        <Show when=move || state.allows(|table| table.sheet.winner().is_some())>
            <Button icon="help" on_press=move || act.run(TableAction::Why)>
                {t!("why")}
            </Button>
        </Show>
        <Show when=move || state.allows(|table| table.attempt().is_some())>
            <Button
                class="second"
                icon="hint"
                name=t!("show-answer")
                disabled=move || table.read().attempt().is_some_and(Attempt::is_solved)
                on_press=move || act.run(TableAction::Reveal)
            >
                {t!("answer")}
            </Button>
        </Show>
        <Show when=move || table.read().attempt().is_none()>
            <Button
                class="second"
                icon="next"
                name=t!("play-on-from-here")
                disabled=move || table.read().practice().is_none()
                on_press=move || act.run(TableAction::PlayOn)
            >
                {t!("play-on")}
            </Button>
        </Show>
    }
}
