use leptos::prelude::*;

use super::{BoardState, Cell, Glow, Layout, LiftedPiece, Piece, Slide};
use crate::engine::game::{Look, Move, Side};

/// One pile, in layers. What moves is a picture of its own, which the browser can animate without repainting the rest.
#[component]
pub fn Pile(pile: usize, shown: BoardState) -> impl IntoView {
    let BoardState { layout, position, preview, selection, marked, on_intent, .. } = shown;
    // A memo, because every place reads it.
    let selection = Memo::new(move |_| selection.get());
    let cells = Memo::new(move |_| layout.read().cells(&position.read(), pile));
    let gone = move || position.read().gone(pile);
    // The cells that a move would take: the picked ones first, and then from the end.
    let touched_by = move |wanted: Option<Move>| {
        let Some(wanted) = wanted.filter(|wanted| wanted.from.includes(pile)) else { return Vec::new() };
        let (picked, gone) = (selection.read().pieces_for(wanted), gone());
        let left = position.read().figure(pile, Look::Gems);
        let picked_order: Vec<_> = picked.iter().map(|place| gone + left - place).collect();
        let from_the_end = (gone + 1..).filter(|order| !picked_order.contains(order));
        let going: Vec<_> = picked_order.iter().copied().chain(from_the_end).take(wanted.amount as usize).collect();
        cells.get().into_iter().filter(|cell| going.contains(cell.order.start())).collect()
    };
    let glows = |cells: Vec<Cell>| cells.into_iter().map(|cell| view! { <Glow cell /> }).collect_view();

    // The side that took from this pile in the latest move, and the cells as they lay before it.
    let before = Memo::new(move |_| {
        let (position, layout) = (position.read(), layout.get());
        let turn =
            position.turns.last().filter(|turn| turn.played.from.includes(pile) && layout.look != Look::Count)?;
        let cells = layout.cells(&position.before_last_turn(), pile);
        Some((turn.side, cells.into_iter().filter(|cell| cell.taken_by.is_none()).collect::<Vec<_>>()))
    });
    let lifted = Memo::new(move |_| {
        let ((side, mut cells), left) = (before.get()?, position.read().pieces(pile));
        cells.retain(|cell| {
            if cell.is_loose() { !left.contains(&cell.origin) } else { cell.pieces.start >= left.len() as u64 }
        });
        Some((side, cells))
    });
    let frames = Memo::new(move |_| {
        Some(layout.read().frames(position.read().figure(pile, Look::Gems))).filter(|frames| !frames.is_empty())
    });
    let grip = StoredValue::new_local(None);
    // A memo for each place, so that a move redraws only the pieces that it touches.
    let place = move |index: usize| {
        let drawn = Memo::new(move |_| {
            let cell = cells.read().get(index).cloned()?;
            let slide = before.read().as_ref().and_then(|(side, before)| Slide::of(&cell, before, *side));
            let is_picked = selection.with(|picked| {
                picked.from.includes(pile) && cell.is_loose() && picked.pieces.contains(&cell.pieces.start)
            });
            Some((cell, slide, is_picked))
        });
        view! {
            <ShowLet some=drawn let((cell, slide, is_picked))>
                <Piece cell pile gone slide is_picked grip on_intent />
            </ShowLet>
        }
    };

    view! {
        // The layers that come and go take the layout as it stands, and so leave no subscription behind.
        <div class="layers" data-repeats>
            <ShowLet some=frames let:frames>
                <Layer layout=layout.get() class="frames">
                    {frames
                        .into_iter()
                        .map(|(x, width, height)| view! { <rect rx="10" x=x width=width height=height /> })
                        .collect_view()}
                </Layer>
            </ShowLet>
            <Layer layout class="preview">
                {move || glows(touched_by(preview.get().or_else(|| selection.read().wanted())))}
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
