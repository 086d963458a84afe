//! Wythoff's game: two piles, and while they are small a queen whose column is pile A and whose row is pile B.

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;

use crate::engine::Touch;
use crate::engine::game::notation::Keyword;
use crate::engine::game::variants::wythoff::Wythoff;
use crate::engine::game::{Ending, Look, Move, Position, Source, Turn};
use crate::platform::browser::input::{hovers, is_enter_press, plain_key};
use crate::platform::text::{letter, t};
use crate::table::variants::has_squares;
use crate::table::{Board, BoardState, Intent, SourceButton, TableState};

/// Beyond this, the squares are too small to touch.
pub const MAX_QUEEN_PILE: u64 = 20;

/// The side of a square, in drawing units.
const SIDE: i64 = 40;

/// A column and a row, counted from the corner.
type Square = [u64; 2];

/// The middle of a square. The corner is the origin, and rows count upwards.
fn middle([column, row]: Square) -> (i64, i64) {
    (column as i64 * SIDE, -(row as i64) * SIDE)
}

/// With a margin below and to the left, for the piles.
fn view_box([columns, rows]: Square) -> String {
    let (right, top) = middle([columns, rows]);
    format!("{} {} {} {}", -SIDE * 3 / 2, top - SIDE / 2 - 2, right + 2 * SIDE + 2, 2 * SIDE - top + 2)
}

fn squares([columns, rows]: Square) -> impl Iterator<Item = Square> {
    (0..=rows).flat_map(move |row| (0..=columns).map(move |column| [column, row]))
}

fn target(queen: Square, played: Move) -> Square {
    [0, 1].map(|pile| queen[pile].saturating_sub(if played.from.includes(pile) { played.amount } else { 0 }))
}

fn points(squares: impl IntoIterator<Item = Square>) -> String {
    squares.into_iter().map(middle).map(|(x, y)| format!("{x},{y} ")).collect()
}

/// The move that an arrow key makes of the one picked so far. A step across its way turns it into the diagonal.
fn steered(picked: Option<Move>, key: &str) -> Option<Move> {
    let way = match key {
        "ArrowLeft" => Source::Pile(0),
        "ArrowDown" => Source::Pile(1),
        "ArrowRight" | "ArrowUp" => {
            return picked.map(|picked| Move { amount: (picked.amount - 1).max(1), ..picked });
        }
        _ => return None,
    };
    Some(match picked {
        None => Move { from: way, amount: 1 },
        Some(Move { from, amount }) if from == way || from == Source::Both => Move { from, amount: amount + 1 },
        Some(picked) => Move { from: Source::Both, ..picked },
    })
}

#[component]
pub fn WythoffBoard(shown: BoardState) -> impl IntoView {
    let TableState { table, .. } = expect_context();
    let solution = Signal::derive(move || table.with(|table| table.why.then_some(table.game().start().rules.ending)));
    view! {
        <div class="pair-of-piles">
            <div class="sources">
                <SourceButton from=Source::Pile(0) shown />
                <SourceButton from=Source::Both shown />
                <SourceButton from=Source::Pile(1) shown />
            </div>
            <div class="field-of-play">
                <Show
                    when=move || has_squares(&table.read().sheet)
                    fallback=move || view! { <Board shown has_buttons=false /> }
                >
                    <QueenBoard shown solution />
                </Show>
            </div>
        </div>
    }
}

#[component]
fn QueenBoard(shown: BoardState, solution: Signal<Option<Ending>>) -> impl IntoView {
    let BoardState { position, legal_moves, awaits_move, preview, selection, marked, on_intent, .. } = shown;
    let start = Memo::new(move |_| {
        [0, 1].map(|pile| position.read().start.get(pile).map_or(0, |&size| size.min(MAX_QUEEN_PILE)))
    });
    let queen = move || [0, 1].map(|pile| position.read().figure(pile, Look::Gems));
    // A finger need not be exact: any square stands for the nearest one that she can reach.
    let nearest = move |square: Square| {
        let queen = untrack(queen);
        let distance =
            |&legal: &Move| (0..2).map(|pile| target(queen, legal)[pile].abs_diff(square[pile]).pow(2)).sum::<u64>();
        legal_moves.get_untracked().into_iter().min_by_key(distance).filter(|_| square != queen)
    };
    let square = move |square: Square| {
        let press = move |_| {
            if let Some(wanted) = nearest(square) {
                on_intent.run(Intent::Touch(Touch::Reach(wanted)));
            }
        };
        let point = move |pointer| on_intent.run(Intent::PointAt(nearest(square).filter(|_| hovers(&pointer))));
        view! {
            <g data-square=format!("{},{}", square[0], square[1]) on:click=press on:pointerenter=point>
                <Tile square />
            </g>
        }
    };
    let on_key = move |key: KeyboardEvent| {
        let picked = selection.read_untracked().wanted();
        let next = plain_key(&key).and_then(|name| steered(picked, &name)).filter(|_| awaits_move.get_untracked());
        match (next, picked) {
            (Some(next), _) if Some(next) != picked => on_intent.run(Intent::Touch(Touch::Reach(next))),
            (Some(_), _) => {}
            (None, Some(picked)) if is_enter_press(&key) => on_intent.run(Intent::Play(picked)),
            (None, _) => return,
        }
        key.prevent_default();
    };
    let dots = move || {
        let reached =
            legal_moves.get().into_iter().filter(|_| awaits_move.get()).map(|legal| middle(target(queen(), legal)));
        reached.map(|(x, y)| format!("M{x} {y}h0")).collect::<String>()
    };
    let trail = move || {
        let mut from = start.get();
        let step = |turn: &Turn| {
            let path = [from, target(from, turn.played)];
            from = path[1];
            view! { <polyline class=format!("trail mark-{}", turn.side.word()) points=points(path) /> }
        };
        position.read().turns.iter().map(step).collect_view()
    };
    let aim = move |wanted: Option<Move>, class| {
        wanted.map(|wanted| target(queen(), wanted)).map(|to| {
            view! {
                <g class=class>
                    <polyline points=points([queen(), to]) />
                    <Tile square=to />
                </g>
            }
        })
    };
    view! {
        <div
            class="queen-board"
            data-repeats
            tabindex="0"
            role="application"
            aria-label=t!("queen-board")
            on:keydown=on_key
        >
            <svg aria-hidden="true" viewBox=move || view_box(start.get())>
                <g class="squares" on:pointerleave=move |_| on_intent.run(Intent::PointAt(None))>
                    {move || squares(start.get()).map(square).collect_view()}
                </g>
                <Edge pile=0 shown />
                <Edge pile=1 shown />
                <use href="#corner" x=-SIDE / 2 y=-SIDE / 2 width=SIDE height=SIDE />
                {move || solution.get().map(|ending| view! { <Lights ending far_corner=start.get() /> })}
                {trail}
                <path class="dots" d=dots />
                {move || aim(preview.get(), "aim")}
                {move || aim(marked.get(), "aim theirs")}
                <Queen square=queen />
            </svg>
        </div>
    }
}

#[component]
fn Tile(square: Square) -> impl IntoView {
    let (x, y) = middle(square);
    let is_dark = (square[0] + square[1]).is_multiple_of(2);
    view! { <rect class:dark=is_dark x=x - SIDE / 2 y=y - SIDE / 2 width=SIDE height=SIDE /> }
}

#[component]
fn Queen(#[prop(into)] square: Signal<Square>) -> impl IntoView {
    let place = move || {
        let (x, y) = middle(square.get());
        format!("translate({x}px, {y}px)")
    };
    view! { <use href="#queen" class="queen" style:transform=place x=-SIDE / 2 y=-SIDE / 2 width=SIDE height=SIDE /> }
}

/// A pile, laid along the board's edge: a piece for each column or row between the queen and the corner.
#[component]
fn Edge(pile: usize, shown: BoardState) -> impl IntoView {
    let BoardState { layout, position, preview, on_intent, .. } = shown;
    let place =
        move |number: u64| if pile == 0 { (middle([number, 0]).0, SIDE) } else { (-SIDE, middle([0, number]).1) };
    let left = move || position.read().figure(pile, Look::Gems);
    let piece = move |number: u64| {
        let (x, y) = place(number);
        let art = move || match (layout.read().look, number <= left()) {
            (Look::Sticks, true) => "#stick",
            (Look::Sticks, false) => "#stick-ghost",
            (_, true) => ["#gem-0", "#gem-2"][pile],
            (_, false) => "#gem-ghost",
        };
        let is_going = move || {
            preview.get().is_some_and(|wanted| {
                wanted.from.includes(pile) && (1..=wanted.amount).contains(&(left() + 1).saturating_sub(number))
            })
        };
        let press = move |_| {
            if let Some(beyond) = untrack(left).checked_sub(number) {
                on_intent.run(Intent::Touch(Touch::Reach(Move::from_pile(pile, beyond + 1))));
            }
        };
        view! {
            <circle class="halo" class:going=is_going cx=x cy=y r=SIDE / 2 on:click=press />
            <use
                href=art
                class=move || if number <= left() { ["hue-0", "hue-1"][pile] } else { "ghost" }
                data-piece=move || (number <= left()).then_some(number - 1)
                x=x - SIDE / 2 + 2
                y=y - SIDE / 2 + 2
                width=SIDE - 4
                height=SIDE - 4
                on:click=press
            />
        }
    };
    view! {
        <g class="edge">
            <text x=place(0).0 y=place(0).1>
                {letter(pile)}
            </text>
            <For
                each=move || 1..=position.read().start.get(pile).map_or(0, |&size| size.min(MAX_QUEEN_PILE))
                key=|&number| number
                children=piece
            />
        </g>
    }
}

/// The safe squares, and the two lines that they follow.
#[component]
fn Lights(ending: Ending, far_corner: Square) -> impl IntoView {
    let safe: Vec<_> = squares(far_corner).filter(|&square| Wythoff::is_safe(square, ending)).collect();
    let line = |is_steep: bool| {
        let farthest = safe.iter().rfind(|[column, row]| column != row && (row > column) == is_steep);
        view! { <polyline points=points([[0, 0]].into_iter().chain(farthest.copied())) /> }
    };
    view! {
        <g class="lights">
            {safe.iter().map(|&square| view! { <Tile square /> }).collect_view()} {[true, false].map(line)}
        </g>
    }
}

/// The picture for "Why?". Larger piles lie beyond it, and their lines run on.
#[component]
pub fn SafeSquares(position: Position) -> impl IntoView {
    let far_corner = [position.largest_pile().clamp(MAX_QUEEN_PILE / 2, MAX_QUEEN_PILE); 2];
    let queen = Some(Wythoff::sizes(&position)).filter(|_| position.largest_pile() <= MAX_QUEEN_PILE);
    let way = queen.zip(position.advised_move()).map(|(queen, advised)| points([queen, target(queen, advised)]));
    // On a larger board fewer numbers are written larger, so that they stay readable.
    let (step, size) = (if far_corner[0] > MAX_QUEEN_PILE / 2 { 5 } else { 1 }, format!("{}px", 2 * far_corner[0] + 4));
    let number = |number: u64| {
        let (x, y) = middle([number; 2]);
        view! {
            <text x=x y=SIDE style:font-size=size.clone()>
                {number}
            </text>
            <text x=-SIDE y=y style:font-size=size.clone()>
                {number}
            </text>
        }
    };
    view! {
        <figure class="queen-board">
            <svg aria-hidden="true" viewBox=view_box(far_corner)>
                <g class="squares">{squares(far_corner).map(|square| view! { <Tile square /> }).collect_view()}</g>
                {(0..=far_corner[0]).step_by(step).map(number).collect_view()}
                <Lights ending=position.rules.ending far_corner />
                <g class="aim">
                    <polyline points=way />
                </g>
                {queen.map(|square| view! { <Queen square /> })}
            </svg>
            <figcaption class="note">{t!("wythoff-safe-squares")}</figcaption>
        </figure>
    }
}

#[component]
pub fn MiniatureBoard(queen: Square) -> impl IntoView {
    let (right, top) = middle(queen);
    view! {
        <svg viewBox=format!("{} {} {} {}", -SIDE / 2, top - SIDE / 2, right + SIDE, SIDE - top)>
            <g class="squares">{squares(queen).map(|square| view! { <Tile square /> }).collect_view()}</g>
            <use href="#corner" x=-SIDE / 2 y=-SIDE / 2 width=SIDE height=SIDE />
            <Queen square=queen />
        </svg>
    }
}
