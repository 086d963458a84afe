//! The buttons under the table, which depend on what the player is doing.

use leptos::prelude::*;

use super::move_buttons::MoveButtons;
use super::timeline::Timeline;
use super::use_table;
use crate::game::Side;
use crate::session::{Action, Table, View};
use crate::study::Attempt;
use crate::ui::reactive::Drawing;
use crate::ui::widgets::{Button, When};

fn attempt(table: &Table) -> Option<Attempt> {
    if let View::Retry(retry) = table.view { Some(retry.attempt) } else { None }
}

/// The focus comes here when the button that had it goes.
#[component]
pub fn Controls(ending: Drawing) -> AnyView {
    let table = use_table();
    let playing = |table: &Table| table.awaits_person() || table.computer_to_move().is_some();
    let solved = |table: &Table| matches!(attempt(table), Some(Attempt::Found(_) | Attempt::Revealed(_)));
    view! {
        <div
            class="controls"
            role="group"
            aria-label="Controls"
            aria-describedby=table.flag(Table::has_ended).choose("moral", "").if_any()
            tabindex="-1"
        >
            <When is=table.flag(playing)>
                <MoveButtons />
            </When>
            <When is=table.flag(Table::has_ended) children=ending />
            <When is=table.flag(|table| table.view == View::ChoosingStarter)>
                <Button class="primary" label="I’ll go first" on_press=table.does(Action::ChooseStarter(Side::One)) />
                <Button class="primary" label="I’ll go second" on_press=table.does(Action::ChooseStarter(Side::Two)) />
            </When>
            <When is=table.flag(|table| matches!(table.view, View::Review(_)))>
                <Timeline />
            </When>
            <When is=table.flag(|table| matches!(attempt(table), Some(Attempt::Punished { .. })))>
                <Button class="primary next-step" label="Try again" on_press=table.does(Action::Retry) />
            </When>
            <When is=table.flag(solved)>
                <When is=table.flag(|table| table.practice().is_some())>
                    <Button class="primary" label="Play on from here" on_press=table.does(Action::PlayOn) />
                </When>
                <Button label="Back to review" on_press=table.does(Action::Review) />
            </When>
        </div>
    }
    .into_any()
}

/// A small button under the controls.
struct Tool {
    label: &'static str,
    /// The accessible name, if it is more than the label.
    name: &'static str,
    icon: &'static str,
    action: Action,
    shown: fn(&Table) -> bool,
    enabled: fn(&Table) -> bool,
}

const UNDO: Tool = Tool {
    label: "Undo",
    name: "",
    icon: "undo",
    action: Action::Undo,
    shown: |table| table.played.terms.hints && !table.is_studying(),
    enabled: Table::can_undo,
};

const WHY: Tool = Tool {
    label: "Why?",
    name: "",
    icon: "help",
    action: Action::ToggleWhy,
    shown: Table::is_studying,
    enabled: |_| true,
};

const TOOLS: &[Tool] = &[
    Tool {
        label: "Hint",
        icon: "hint",
        action: Action::Hint,
        shown: |table| table.offers_hints() && !table.is_studying(),
        enabled: Table::can_hint,
        ..UNDO
    },
    UNDO,
    Tool { label: "Redo", icon: "redo", action: Action::Redo, enabled: Table::can_redo, ..UNDO },
    Tool { shown: |table| table.is_studying() && table.played.winner().is_some(), ..WHY },
    Tool {
        label: "Answer",
        name: "Show the answer",
        icon: "hint",
        action: Action::Reveal,
        shown: |table| attempt(table).is_some(),
        enabled: |table| matches!(attempt(table), Some(Attempt::Asking | Attempt::Punished { .. })),
    },
    Tool {
        label: "Play on",
        name: "Play on from here",
        icon: "next",
        action: Action::PlayOn,
        shown: |table| matches!(table.view, View::Review(_)),
        enabled: |table| table.practice().is_some(),
    },
    Tool { label: "Done", icon: "done", action: Action::LeaveReview, ..WHY },
];

#[component]
pub fn Tools() -> AnyView {
    let table = use_table();
    let button = |tool: &'static Tool| {
        view! {
            <When is=table.flag(tool.shown)>
                <Button
                    label=tool.label
                    name=tool.name
                    icon=tool.icon
                    enabled=table.flag(tool.enabled)
                    on_press=table.does(tool.action)
                />
            </When>
        }
        .into_any()
    };
    TOOLS.iter().map(button).collect::<Vec<_>>().into_any()
}
