//! The small buttons under the controls.

use leptos::prelude::*;

use super::TableState;
use crate::engine::{Table, TableAction};
use crate::platform::text::t;
use crate::widgets::{Button, LateLoader, Later, Slot};

#[component]
pub fn Tools() -> impl IntoView {
    let TableState { table, act, .. } = expect_context();
    view! {
        <Show when=move || table.read().is_studying() fallback=PlayTools>
            <Later quietly=true place=Slot::StudyTools />
            <Button icon="done" on_press=move || act.run(TableAction::LeaveReview)>
                {t!("done")}
            </Button>
        </Show>
    }
}

#[component]
fn PlayTools() -> impl IntoView {
    let state @ TableState { table, act, .. } = expect_context();
    // A hint counts as help, so none is given until its words have come.
    let loader: LateLoader = expect_context();
    // Once it has been usable it stays, greyed while the computer thinks, so that it does not blink on every turn.
    let shows_hint = move || {
        state.allows(|table| {
            table.can_hint()
                || (table.offers_hints() && !table.has_ended() && (table.hint > 0 || table.person_has_moved()))
        })
    };
    let can_undo = move || state.allows(Table::can_undo);
    view! {
        <Show when=shows_hint>
            <Button
                icon="hint"
                repeats=true
                disabled=move || !table.read().can_hint() || loader.get().is_none()
                on_press=move || act.run(TableAction::Hint)
            >
                {t!("hint")}
            </Button>
        </Show>
        <Show when=move || table.read().has_ended()>
            <Button icon="next" on_press=move || act.run(TableAction::Review)>
                {t!("review")}
            </Button>
        </Show>
        // Undo stays at the start of the game, so that Redo does not slide under a finger that is pressing it.
        <Show when=move || can_undo() || table.read().can_redo()>
            <Button icon="undo" repeats=true disabled=move || !can_undo() on_press=move || act.run(TableAction::Undo)>
                {t!("undo")}
            </Button>
        </Show>
        <Show when=move || table.read().can_redo()>
            <Button icon="redo" repeats=true on_press=move || act.run(TableAction::Redo)>
                {t!("redo")}
            </Button>
        </Show>
    }
}
