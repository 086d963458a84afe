//! The small buttons under the controls. Each has a place of its own, which no other takes when it goes.

use leptos::prelude::*;

use super::TableState;
use crate::engine::{Table, TableAction};
use crate::platform::text::t;
use crate::player::AppState;
use crate::widgets::{Button, LateLoader, Later, Slot, Sprite};

#[component]
pub fn Tools() -> impl IntoView {
    let TableState { table, act, .. } = expect_context();
    let state: AppState = expect_context();
    view! {
        <div class="table-tools">
            <Show when=move || state.has_hints_off()>
                <p class="hints-off">
                    <Sprite name="no-hint" class="icon" />
                    <span>{t!("hints-off")}</span>
                </p>
            </Show>
            <Show when=move || table.read().is_studying() fallback=PlayTools>
                <Later quietly=true place=Slot::StudyTools />
                <Button class="third" icon="done" on_press=move || act.run(TableAction::LeaveReview)>
                    {t!("done")}
                </Button>
            </Show>
        </div>
    }
}

#[component]
fn PlayTools() -> impl IntoView {
    let state @ TableState { table, act, .. } = expect_context();
    // A hint counts as help, so none is given until its words have come.
    let loader: LateLoader = expect_context();
    let can_undo = move || state.allows(Table::can_undo);
    view! {
        <Show when=move || state.allows(Table::offers_hints)>
            <Button
                icon="hint"
                repeats=true
                disabled=move || !table.read().can_hint() || loader.get().is_none()
                on_press=move || act.run(TableAction::Hint)
            >
                {t!("hint")}
            </Button>
        </Show>
        <Show when=move || can_undo() || table.read().can_redo()>
            <Button
                class="second"
                icon="undo"
                repeats=true
                disabled=move || !can_undo()
                on_press=move || act.run(TableAction::Undo)
            >
                {t!("undo")}
            </Button>
        </Show>
        <Show when=move || table.read().can_redo()>
            <Button class="third" icon="redo" repeats=true on_press=move || act.run(TableAction::Redo)>
                {t!("redo")}
            </Button>
        </Show>
    }
}
