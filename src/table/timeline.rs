//! Who held the win after every move. The picture doubles as the scrubber.

use leptos::prelude::*;

use super::TableState;
use super::text::names;
use crate::engine::game::Side;
use crate::engine::{Review, TableAction};
use crate::platform::text::t;
use crate::widgets::Button;

#[component]
pub fn Timeline() -> impl IntoView {
    let TableState { table, act, .. } = expect_context();
    let shown = move || table.read().shown_moves().unwrap_or(0);
    let first = move || table.read().sheet.set_up;
    let length = move || table.read().game().moves().len();
    // A memo, so that a step does not draw the line anew.
    let sheet = Memo::new(move |_| table.read().sheet.clone());
    let lane = move |side| t!("holds-the-win", name = names::player(&table.read().sheet.name(side)));
    view! {
        <Button
            icon="previous"
            class="icon-only step"
            repeats=true
            disabled=move || shown() == first()
            on_press=move || act.run(TableAction::Step(-1))
        >
            {t!("previous-move")}
        </Button>
        <div class="timeline">
            <Show when=move || table.read().sheet.winner().is_some()>
                <p class="lane">{move || lane(Side::One)}</p>
                <p class="lane">{move || lane(Side::Two)}</p>
                <div class="plot">
                    <svg
                        aria-hidden="true"
                        viewBox=move || format!("{} 0 {} 6", first(), length().saturating_sub(first()))
                        preserveAspectRatio="none"
                    >
                        <polyline points=move || sheet.read().review().map(|review| points(&review, first())) />
                    </svg>
                </div>
            </Show>
            <input
                type="range"
                aria-label=t!("moves-shown")
                min=first
                max=length
                prop:value=shown
                on:input:target=move |event| act.run(TableAction::Show(event.target().value().parse().unwrap_or(0)))
            />
        </div>
        <Button
            icon="next"
            class="icon-only step"
            repeats=true
            disabled=move || shown() == length()
            on_press=move || act.run(TableAction::Step(1))
        >
            {t!("next-move")}
        </Button>
    }
}

/// A line that runs high while side one holds the win, and low while side two does.
fn points(review: &Review, first: usize) -> String {
    let point = |(x, holder): (usize, &Side)| format!("{x},{} ", if *holder == Side::One { 2 } else { 4 });
    review.holders.iter().enumerate().skip(first).map(point).collect()
}
