//! The small buttons under the controls.

use leptos::prelude::*;

use crate::model::TableAction;
use crate::study::Attempt;
use crate::ui::table_state::TableState;
use crate::ui::text::t;
use crate::ui::widgets::Button;

#[component]
pub fn Tools() -> impl IntoView {
    let TableState { table, .. } = expect_context();
    view! {
        <Show when=move || table.read().is_studying() fallback=PlayTools>
            <StudyTools />
        </Show>
    }
}

#[component]
fn PlayTools() -> impl IntoView {
    let TableState { table, act, .. } = expect_context();
    view! {
        <Show when=move || table.read().offers_hints()>
            <Button
                repeats=true
                icon="hint"
                disabled=move || !table.read().can_hint()
                on_press=move || act.run(TableAction::Hint)
            >
                {t!("hint")}
            </Button>
        </Show>
        <Show when=move || table.read().sheet.options.hints>
            <Button
                repeats=true
                icon="undo"
                disabled=move || !table.read().can_undo()
                on_press=move || act.run(TableAction::Undo)
            >
                {t!("undo")}
            </Button>
            <Button
                repeats=true
                icon="redo"
                disabled=move || !table.read().can_redo()
                on_press=move || act.run(TableAction::Redo)
            >
                {t!("redo")}
            </Button>
        </Show>
    }
}

#[component]
fn StudyTools() -> impl IntoView {
    let TableState { table, act, .. } = expect_context();
    view! {
        <Show when=move || table.read().sheet.winner().is_some()>
            <Button icon="help" on_press=move || act.run(TableAction::ToggleWhy)>
                {t!("why")}
            </Button>
        </Show>
        <Show when=move || table.read().attempt().is_some()>
            <Button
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
                icon="next"
                name=t!("play-on-from-here")
                disabled=move || table.read().practice().is_none()
                on_press=move || act.run(TableAction::PlayOn)
            >
                {t!("play-on")}
            </Button>
        </Show>
        <Button icon="done" on_press=move || act.run(TableAction::LeaveReview)>
            {t!("done")}
        </Button>
    }
}
