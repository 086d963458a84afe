use leptos::prelude::*;

use super::Intent;
use super::layout::{BoardPosition, Cell, Layout};
use super::piece::{Glow, LiftedPiece, Piece};
use crate::game::{Look, Move, Side};
use crate::ui::text::{letter, t};

/// One pile, in layers. What moves is a picture of its own, which the browser can animate without repainting the rest.
#[component]
pub fn Pile(
    pile: usize,
    layout: Signal<Layout>,
    position: Signal<BoardPosition>,
    preview: Signal<Option<Move>>,
    marked: Signal<Option<Move>>,
    on_intent: Callback<Intent>,
) -> impl IntoView {
    let cells = Memo::new(move |_| layout.read().cells(&position.read(), pile));
    let gone = move || position.read().gone(pile);
    let touched_by = move |wanted: Option<Move>| {
        let amount = wanted.filter(|wanted| wanted.pile == pile).map_or(0, |wanted| wanted.amount);
        let going = gone() + 1..=gone() + amount;
        cells.get().into_iter().filter(|cell| going.contains(cell.order.start())).collect::<Vec<_>>()
    };
    let glows = |cells: Vec<Cell>| cells.into_iter().map(|cell| view! { <Glow cell /> }).collect_view();
    // The side that took from this pile in the latest move, and the cells that went.
    let lifted = Memo::new(move |_| {
        let turn = position.read().turns.last().copied().filter(|turn| turn.played.pile == pile)?;
        let went = gone() - turn.played.amount + 1..=gone();
        let cells: Vec<_> = cells.get().into_iter().filter(|cell| went.contains(cell.order.end())).collect();
        (layout.read().look != Look::Count).then_some((turn.side, cells))
    });
    // A memo for each place, so that a move redraws only the pieces that it touches.
    let place = move |index: usize| {
        let cell = Memo::new(move |_| cells.read().get(index).cloned());
        view! {
            <ShowLet some=cell let:cell>
                <Piece cell pile gone on_intent />
            </ShowLet>
        }
    };

    view! {
        // The layers that come and go take the layout as it stands, and so leave no subscription behind.
        <div class="layers">
            <Layer layout class="preview">
                {move || glows(touched_by(preview.get()))}
            </Layer>
            <ShowLet some=move || marked.get().map(|marked| touched_by(Some(marked))) let:cells>
                <Layer layout=layout.get() class="marked">
                    {glows(cells)}
                </Layer>
            </ShowLet>
            <Layer layout>
                <For each=move || 0..layout.read().places key=|&index| index children=place />
            </Layer>
            <ShowLet some=lifted let((side, cells))>
                <Layer layout=layout.get() class=if side == Side::One { "lifted-1" } else { "lifted-2" }>
                    {cells.into_iter().map(|cell| view! { <LiftedPiece cell pile /> }).collect_view()}
                </Layer>
            </ShowLet>
        </div>
    }
}

#[component]
fn Layer(
    #[prop(into)] layout: Signal<Layout>,
    #[prop(optional)] class: Option<&'static str>,
    children: Children,
) -> impl IntoView {
    view! {
        <svg
            class=class
            aria-hidden="true"
            viewBox=move || layout.read().view_box()
            preserveAspectRatio=move || if layout.read().several_piles { "xMinYMid" } else { "xMidYMid" }
        >
            {children()}
        </svg>
    }
}

#[component]
pub fn PileButton(
    pile: usize,
    #[prop(into)] size: Signal<u64>,
    #[prop(into)] is_chosen: Signal<bool>,
    #[prop(into)] is_spent: Signal<bool>,
    on_intent: Callback<Intent>,
) -> impl IntoView {
    view! {
        <button
            type="button"
            aria-label=move || t!("pile-button", pile = letter(pile), size = size.get().to_string())
            aria-pressed=move || is_chosen.get().to_string()
            aria-disabled=move || is_spent.get().then_some("true")
            on:click=move |_| on_intent.run(Intent::ChoosePile(pile))
        >
            <span>{letter(pile)}</span>
            " "
            <span>{size}</span>
        </button>
    }
}
