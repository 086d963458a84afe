//! The buttons under the table, which depend on what the player is doing.

use leptos::prelude::*;

use super::move_buttons::MoveButtons;
use crate::game::Side;
use crate::model::{Mode, TableAction};
use crate::ui::focus::Landmarks;
use crate::ui::rest::{Later, Rest};
use crate::ui::table_state::TableState;
use crate::ui::text::t;
use crate::ui::widgets::Button;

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
                <Later quietly=true view=|rest: Rest| (rest.study_controls)() />
            </Show>
        </div>
    }
}
