use leptos::prelude::*;

use super::TableState;
use super::text::names;
use crate::engine::game::Side;
use crate::engine::game::notation::Keyword;
use crate::widgets::Sprite;

/// The two names, with the score between them.
#[component]
pub fn Plates(score: Signal<String>) -> impl IntoView {
    view! {
        <div class="players">
            <Plate side=Side::One />
            <p class="score">{score}</p>
            <Plate side=Side::Two />
        </div>
    }
}

#[component]
fn Plate(side: Side) -> impl IntoView {
    let TableState { table, .. } = expect_context();
    let mark = mark_of(side);
    view! {
        <div
            class=format!("plate side-{}", side.word())
            class:to-move=move || table.read().friend_to_move() == Some(side)
        >
            <Sprite name=mark class=mark />
            <p class="name">{move || names::player(&table.read().sheet.name(side))}</p>
        </div>
    }
}

/// The shape that stands for a side.
pub fn mark_of(side: Side) -> &'static str {
    if side == Side::One { "mark-1" } else { "mark-2" }
}
