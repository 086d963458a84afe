//! Who held the win after every move. The picture doubles as the scrubber.

use leptos::prelude::*;

use super::use_table;
use crate::game::Side;
use crate::session::{Action, Table, View};
use crate::ui::widgets::{Button, Group, Line, When};

#[component]
pub fn Timeline() -> AnyView {
    let table = use_table();
    let shown = |table: &Table| table.shown().moves().len().to_string();
    let scrub = move |input| table.act(Action::Show(event_target_value(&input).parse().unwrap_or(0)));
    view! {
        <Button
            label="Previous move"
            icon="previous"
            class="icon-only step"
            repeats=true
            enabled=table.flag(|table| table.view != View::Review(0))
            on_press=table.does(Action::Step(-1))
        />
        <Group class="timeline">
            <When is=table.flag(|table| table.played.winner().is_some())>
                <Line class="lane" says=table.text(|table| format!("{} winning", table.played.name(Side::One))) />
                <Line class="lane" says=table.text(|table| format!("{} winning", table.played.name(Side::Two))) />
            </When>
            <div class="plot" inner_html=table.text(plot).live()></div>
            <input
                type="range"
                aria-label="Moves shown"
                max=table.text(|table| table.game().moves().len().to_string()).live()
                prop:value=table.text(shown).live()
                on:input=scrub
            />
        </Group>
        <Button
            label="Next move"
            icon="next"
            class="icon-only step"
            repeats=true
            enabled=table.flag(|table| table.view != View::Review(table.game().moves().len()))
            on_press=table.does(Action::Step(1))
        />
    }
    .into_any()
}

/// A line that runs high while side one holds the win and low while side two does.
fn plot(table: &Table) -> String {
    let Some(review) = table.review() else { return String::new() };
    let point = |(index, holder): (usize, &Side)| format!("{index},{} ", 4 + 2 * holder.index());
    let points: String = review.holders.iter().enumerate().map(point).collect();
    let width = review.verdicts.len();
    format!(
        "<svg aria-hidden='true' viewBox='0 2 {width} 6' preserveAspectRatio='none'><polyline points='{points}'/></svg>"
    )
}
