use leptos::either::Either;
use leptos::html;
use leptos::prelude::*;

use super::{Finding, ROW_LENGTHS, Strip, text};
use crate::engine::game::Side;
use crate::engine::solver::Outcome;
use crate::platform::browser::page;
use crate::platform::store::Stored;
use crate::platform::text::t;
use crate::table::mark_of;
use crate::table::text::advice;
use crate::widgets::{Button, Sprite};

/// In pixels, the room for rows of ten.
const WIDE: u64 = 560;

/// The squares to mark, and the length of their rows.
#[component]
pub fn Squares(
    strip: Stored<Strip>,
    /// The sizes that a game passed through, each with who landed there.
    #[prop(optional)]
    landings: Vec<(u64, Side)>,
) -> impl IntoView {
    let (frame, width) = (NodeRef::<html::Div>::new(), RwSignal::new(0));
    frame.on_load(move |frame| page::on_resize(&frame, move |measured, _| width.set(measured)));
    let row = Memo::new(move |_| strip.read().row_length(if width.get() < WIDE { 5 } else { 10 }));
    let step = move |by: i64| Some(row.get().saturating_add_signed(by)).filter(|row| ROW_LENGTHS.contains(row));
    let resize = move |by| _ = step(by).map(|row| strip.change(|strip| strip.row = Some(row)));
    let square = move |size| {
        let landed = landings.iter().find(|(own, _)| *own == size).map(|&(_, side)| side);
        view! { <Square strip size landed /> }
    };
    view! {
        <div class="row-length on-screen">
            <Button name=t!("row-shorter") repeats=true disabled=move || step(-1).is_none() on_press=move || resize(-1)>
                "−"
            </Button>
            <p aria-live="polite">{move || t!("row-length", count = row.get())}</p>
            <Button name=t!("row-longer") repeats=true disabled=move || step(1).is_none() on_press=move || resize(1)>
                "+"
            </Button>
        </div>
        <div class="strip-frame" node_ref=frame>
            <div
                class="strip"
                class:counting=move || strip.read().target.is_some()
                class:solved=move || matches!(strip.read().finding, Some(Finding::Right { .. }))
                style:--row=move || row.get().to_string()
                style:--row-on-paper=move || strip.read().row_length(10).to_string()
            >
                <For each=move || strip.read().sizes() key=|&size| size children=square />
            </div>
        </div>
    }
}

#[component]
fn Square(strip: Stored<Strip>, size: u64, landed: Option<Side>) -> impl IntoView {
    let mark = move || strip.read().marks[size as usize];
    let number = move || strip.read().number(size);
    let is_wrong = move || matches!(strip.read().finding, Some(Finding::Wrong { size: wrong, .. }) if wrong == size);
    let face = Memo::new(move |_| mark().zip(Some(strip.read().target.is_some())));
    view! {
        <div
            class="square"
            class:given=size == 0
            class:win=move || mark() == Some(Outcome::Win)
            class:loss=move || mark() == Some(Outcome::Loss)
            class:blank=move || mark().is_none()
            class:wrong=is_wrong
            data-number=number
        >
            <p>{number}</p>
            <Button
                name=move || text::square(&strip.read(), size)
                repeats=true
                disabled=size == 0
                on_press=move || _ = strip.change(|strip| strip.cycle(size as usize))
            >
                {move || face.get().map(|(outcome, is_total)| view! { <MarkFace outcome is_total /> })}
            </Button>
            {landed.map(|side| view! { <Sprite name=mark_of(side) class=mark_of(side) /> })}
        </div>
    }
}

/// A size is judged for whoever moves from it, and a total for whoever lands on it. So they share no letters.
#[component]
pub fn MarkFace(outcome: Outcome, is_total: bool) -> impl IntoView {
    match outcome {
        _ if !is_total => Either::Left(advice::outcome_letter(outcome)),
        Outcome::Loss => Either::Right(view! { <Sprite name="star" class="star" /> }),
        Outcome::Win => Either::Right(view! { <Sprite name="close" class="icon" /> }),
    }
}
