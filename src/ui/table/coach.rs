//! Hints and "Why?", each only when asked for.

use std::cell::Cell;

use leptos::prelude::*;

use super::use_table;
use crate::browser::{clock, page};
use crate::link::position_query;
use crate::session::{Action, Table};
use crate::ui::reactive::effect;
use crate::ui::why::why;
use crate::ui::widgets::{Button, Group, Link, Live, Status, When};

#[component]
pub fn Coach() -> AnyView {
    let table = use_table();
    let is_open = |table: &Table| table.hint > 0 || table.why;
    // On a phone the help is below the table, so the page scrolls to it, and back when it closes.
    let help_asked = table.text(|table| format!("{} {}", table.hint, table.why)).memoized();
    let was_open = Cell::new(false);
    effect(Box::new(move || {
        help_asked.get();
        let open = is_open(&table.table.read_untracked());
        if was_open.replace(open) || open {
            clock::after_unless_cancelled(0, Box::new(move || page::reveal(if open { ".coach" } else { ".scene" })));
        }
    }));
    let explanation = move || {
        let table = table.table.read();
        if table.why { why(&table.shown().position(), table.played.terms.look) } else { ().into_any() }
    };
    let solver_label =
        |table: &Table| table.played.terms.look.either("Open in the solver", "Solve as piles").to_owned();
    let solver_link = |table: &Table| format!("#/solve?{}", position_query(&table.shown().position()));
    view! {
        // It stays in the page when closed, because a live region must be there before it speaks.
        <Group class=table.flag(is_open).choose("coach card", "unseen")>
            <Status says=table.text(Table::advice) />
            <div aria-live="polite">
                <Live>{explanation()}</Live>
            </div>
            <When is=table.flag(is_open)>
                <Group class="buttons">
                    <When is=table.flag(|table| table.hint > 0)>
                        <Button label="Tell me more" enabled=table.flag(Table::can_hint) on_press=table.does(Action::Hint) />
                    </When>
                    // It tells the whole trick, so it waits until the move has been given away.
                    <When is=table.flag(|table| table.hint > 2)>
                        <Button label="Why?" on_press=table.does(Action::ToggleWhy) />
                    </When>
                    <When is=table.flag(|table| table.why && table.played.terms.hints)>
                        <Link class="button" label=table.text(solver_label) to=table.text(solver_link) />
                    </When>
                    <Button label="Close" on_press=table.does(Action::CloseHelp) />
                </Group>
            </When>
        </Group>
    }
    .into_any()
}
