//! The buttons under the table, which depend on what the player is doing.

use leptos::prelude::*;

use super::{MoveButtons, TableState};
use crate::engine::game::Side;
use crate::engine::{Mode, TableAction};
use crate::platform::text::t;
use crate::widgets::{Button, Landmarks, Later, Slot};

#[component]
pub fn Controls(ending: ViewFn) -> impl IntoView {
    let TableState { table, act, .. } = expect_context();
    let Landmarks { controls, .. } = expect_context();
    let has_ended = move || table.read().has_ended();
    view! {
        <div
            class="controls"
            node_ref=controls
            role="group"
            tabindex="-1"
            aria-label=t!("controls")
            aria-describedby=move || has_ended().then_some("moral")
        >
            <Show when=move || table.with(|table| table.awaits_person() || table.awaits_computer())>
                <MoveButtons />
            </Show>
            <Show when=move || has_ended() || table.read().awaits_link()>{ending.run()}</Show>
            <Show when=move || table.read().mode == Mode::ChoosingStarter>
                <Button class="primary" on_press=move || act.run(TableAction::ChooseStarter(Side::One))>
                    {t!("go-first")}
                </Button>
                <Button class="primary" on_press=move || act.run(TableAction::ChooseStarter(Side::Two))>
                    {t!("go-second")}
                </Button>
            </Show>
            <Show when=move || table.read().is_studying()>
                <Later quietly=true place=Slot::StudyControls />
            </Show>
        </div>
    }
}

/// The one way into the review of a finished game.
#[component]
pub fn ReviewButton(#[prop(default = "other")] class: &'static str) -> impl IntoView {
    let TableState { table, act, .. } = expect_context();
    view! {
        <Button class on_press=move || act.run(TableAction::Review)>
            {move || if table.read().person_lost_by_a_mistake() { t!("see-mistake") } else { t!("review") }}
        </Button>
    }
}
