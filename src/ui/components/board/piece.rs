//! The drawing of one cell of a pile. The pictures are in `style/art.svg`.

use leptos::either::Either;
use leptos::prelude::*;

use super::Intent;
use super::layout::Cell;
use crate::browser::input::{hovers, is_double_click};
use crate::game::notation::Keyword;
use crate::game::{Look, Move, Side};

/// A piece or a bundle that can be taken, or the trace of one that has been.
#[component]
pub fn Piece(
    cell: Cell,
    pile: usize,
    /// How many of the pile's pieces have been taken.
    #[prop(into)]
    gone: Signal<u64>,
    on_intent: Callback<Intent>,
) -> impl IntoView {
    let Costume { art, ghost, hue } = Costume::of(&cell, pile);
    let Cell { x, y, width, height, .. } = cell;
    let (middle, centre) = (x + width / 2, y + height / 2);
    let last = *cell.order.end();
    let wanted = move || Move { pile, amount: last.saturating_sub(gone.get_untracked()) };

    let picture = match cell.taken_by {
        None => Either::Left(view! {
            <use
                href=art
                class=hue
                x=x
                y=y
                width=width
                height=height
                data-piece=cell.pieces.start
                on:click=move |click| {
                    if !is_double_click(&click) {
                        on_intent.run(Intent::Take(wanted()))
                    }
                }
                on:pointerenter=move |pointer| {
                    if hovers(&pointer) {
                        on_intent.run(Intent::PointAt(Some(wanted())))
                    }
                }
                on:pointerleave=move |_| on_intent.run(Intent::PointAt(None))
            />
        }),
        Some(side) => {
            let class = if cell.look == Look::Count { format!("by-{}", side.word()) } else { "ghost".to_owned() };
            Either::Right(view! { <use href=ghost class=class x=x y=y width=width height=height /> })
        }
    };
    let figure = match (cell.look, cell.taken_by) {
        (Look::Count, _) => Some(cell.pieces.end),
        (_, None) if cell.unit > 1 => Some(cell.pieces.end - cell.pieces.start),
        _ => None,
    };
    let font_size = |figure| cell.span * if figure > 99 || cell.unit > 1 { 13 } else { 19 };
    // On a number track the mark goes under the figure.
    let (size, top) = if cell.look == Look::Count { (10, centre + 8) } else { (12, centre - 6) };

    view! {
        {picture}
        {figure
            .map(|figure| {
                view! {
                    <text x=middle y=centre font-size=font_size(figure)>
                        {figure}
                    </text>
                }
            })}
        {cell.taken_by.map(|side| view! { <Mark side x=middle - size / 2 y=top size /> })}
    }
}

/// The shape that tells who took a piece.
#[component]
fn Mark(side: Side, x: u64, y: u64, size: u64) -> impl IntoView {
    let name = format!("mark-{}", side.word());
    view! { <use href=format!("#{name}") class=name.clone() x=x y=y width=size height=size /> }
}

/// A piece on its way to whoever took it.
#[component]
pub fn LiftedPiece(cell: Cell, pile: usize) -> impl IntoView {
    let Costume { art, hue, .. } = Costume::of(&cell, pile);
    view! { <use href=art class=hue x=cell.x y=cell.y width=cell.width height=cell.height /> }
}

/// The light behind a piece that a move would take.
#[component]
pub fn Glow(cell: Cell) -> impl IntoView {
    view! { <rect rx="12" x=cell.x y=cell.y width=cell.width height=cell.height /> }
}

struct Costume {
    art: &'static str,
    ghost: &'static str,
    hue: String,
}

impl Costume {
    fn of(cell: &Cell, pile: usize) -> Self {
        // Varied, but with no short period that could hint at the safe numbers.
        let variety = (cell.pieces.start + 7 * pile as u64) * 37 % 101;
        let (art, ghost) = match cell.look {
            Look::Count if cell.is_last => ("#goal", "#goal"),
            Look::Count => ("#tile", "#tile"),
            Look::Sticks if cell.unit > 1 => ("#box", "#box-ghost"),
            Look::Sticks => ("#stick", "#stick-ghost"),
            Look::Gems if cell.unit > 1 => ("#sack", "#sack-ghost"),
            Look::Gems => (["#gem-0", "#gem-1", "#gem-2"][variety as usize % 3], "#gem-ghost"),
        };
        let hue = if cell.unit == 1 { format!("hue-{}", variety % 5) } else { format!("bundle-{}", cell.unit) };
        Self { art, ghost, hue }
    }
}
