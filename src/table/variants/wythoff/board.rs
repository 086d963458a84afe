//! Wythoff's game: a queen on a board, or two piles where they are too large for that.

use leptos::either::Either;
use leptos::ev::KeyboardEvent;
use leptos::prelude::*;

use super::pictures::Lights;
use super::squares::{MAX_QUEEN_PILE, Queen, SIDE, Square, Tile, middle, points, squares, target, view_box};
use crate::engine::game::notation::Keyword;
use crate::engine::game::{Ending, Look, Move, Source, Turn};
use crate::engine::{Touch, WhyStep};
use crate::platform::browser::input::{hovers, is_enter_press, plain_key};
use crate::platform::text::t;
use crate::table::text::queen;
use crate::table::{Board, BoardState, Intent, SourceButton, Story, TableState};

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
    let solution = Signal::derive(move || {
        table.with(|table| (table.why == Some(WhyStep::Pattern)).then_some(table.game().start().rules.ending))
    });
    let story = Memo::new(move |_| Story::of(&table.read().sheet));
    move || {
        let has_queen = story.get() == Story::Queen;
        let button = |from| view! { <SourceButton from shown way=has_queen.then(|| queen::way(from)) /> };
        let field = if has_queen {
            Either::Left(view! { <QueenBoard shown solution /> })
        } else {
            Either::Right(view! { <Board shown has_buttons=false /> })
        };
        view! {
            <div class="pair-of-piles">
                <div class="sources">{[Source::Pile(0), Source::Both, Source::Pile(1)].map(button)}</div>
                <div class="field-of-play">{field}</div>
            </div>
        }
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
                <Edge pile=0 length=move || start.get()[0] shown />
                <Edge pile=1 length=move || start.get()[1] shown />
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

/// The numbers of the columns or of the rows. One that lies ahead of the queen picks the straight move to it.
#[component]
fn Edge(pile: usize, #[prop(into)] length: Signal<u64>, shown: BoardState) -> impl IntoView {
    let BoardState { position, on_intent, .. } = shown;
    let left = move || position.read().figure(pile, Look::Gems);
    let figure = move |number: u64| {
        let (x, y) = if pile == 0 { (middle([number, 0]).0, SIDE) } else { (-SIDE, middle([0, number]).1) };
        let press = move |_| {
            if let Some(steps @ 1..) = untrack(left).checked_sub(number) {
                on_intent.run(Intent::Touch(Touch::Reach(Move::from_pile(pile, steps))));
            }
        };
        view! {
            <g
                class:here=move || number == left()
                data-piece=move || (number < left()).then_some(number)
                on:click=press
            >
                <circle cx=x cy=y r=SIDE / 2 - 2 />
                <text x=x y=y>
                    {number}
                </text>
            </g>
        }
    };
    view! {
        <g class="edge">
            <For each=move || 0..=length.get() key=|&number| number children=figure />
        </g>
    }
}
