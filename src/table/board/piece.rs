//! The drawing of one cell of a pile. The pictures are in `style/art.svg`.

use leptos::either::Either;
use leptos::ev::PointerEvent;
use leptos::prelude::*;

use super::{Cell, Intent};
use crate::engine::Touch;
use crate::engine::game::notation::Keyword;
use crate::engine::game::{Look, Move, Side};
use crate::platform::browser::input::{free_pointer, hovers, is_dragged};

/// How far off a piece lay before a side's move left a gap for it to close.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Slide {
    x: i64,
    y: i64,
    side: Side,
}

impl Slide {
    pub fn of(cell: &Cell, before: &[Cell], side: Side) -> Option<Self> {
        let is_same =
            |old: &&Cell| cell.is_loose() && old.is_loose() && cell.taken_by.is_none() && old.origin == cell.origin;
        let old = before.iter().find(is_same).filter(|old| (old.x, old.y) != (cell.x, cell.y))?;
        Some(Self { x: old.x as i64 - cell.x as i64, y: old.y as i64 - cell.y as i64, side })
    }
}

/// A piece or a bundle that can be taken, or the trace of one that has been.
#[component]
pub fn Piece(
    cell: Cell,
    pile: usize,
    /// How many of the pile's pieces have been taken.
    #[prop(into)]
    gone: Signal<u64>,
    slide: Option<Slide>,
    is_picked: bool,
    /// Where in the pile a pointer last went down, and the place of the piece there.
    grip: StoredValue<Option<(PointerEvent, u64)>, LocalStorage>,
    on_intent: Callback<Intent>,
) -> impl IntoView {
    let Costume { art, ghost, hue } = Costume::of(&cell, pile);
    let Cell { x, y, width, height, .. } = cell;
    let (middle, centre) = (x + width / 2, y + height / 2);
    let last = *cell.order.end();
    let wanted = move || Move::from_pile(pile, last.saturating_sub(gone.get_untracked()));

    let (is_loose, place) = (cell.is_loose(), cell.pieces.start);
    let press = move |pointer: PointerEvent| {
        free_pointer(&pointer);
        grip.set_value(is_loose.then_some((pointer, place)));
    };
    // On the click, and not on the press, which may be the start of a scroll.
    let pick = move |_| {
        on_intent.run(Intent::Touch(if is_loose { Touch::Piece { pile, place } } else { Touch::Reach(wanted()) }));
    };
    let drag = move |pointer: PointerEvent| match grip.get_value() {
        Some((start, first)) if is_loose && first != place && is_dragged(&start, &pointer) => {
            [first, place].into_iter().for_each(|place| on_intent.run(Intent::Touch(Touch::Sweep { pile, place })));
        }
        _ if pointer.buttons() == 0 => grip.set_value(None),
        _ => {}
    };
    let point = move |pointer| on_intent.run(Intent::PointAt(hovers(&pointer).then(wanted)));

    let picture = match cell.taken_by {
        None => Either::Left(view! {
            <g class="touchable" on:click=pick on:pointerdown=press on:pointermove=drag on:pointerenter=point on:pointerleave=move |_| on_intent.run(Intent::PointAt(None))>
                // A stick is too thin to hit, so its whole cell answers.
                <rect x=x y=y width=width height=height />
                <use
                    href=art
                    class=hue
                    class:picked=is_picked
                    class:closing-1=slide.is_some_and(|slide| slide.side == Side::One)
                    class:closing-2=slide.is_some_and(|slide| slide.side == Side::Two)
                    style:--from=slide.map(|slide| format!("{}px {}px", slide.x, slide.y))
                    x=x
                    y=y
                    width=width
                    height=height
                    data-piece=place
                />
            </g>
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
    let font_size = |figure| cell.span * if figure > 99 || cell.unit > 1 { 16 } else { 19 };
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
        let variety = (cell.origin + 7 * pile as u64) * 37 % 101;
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
