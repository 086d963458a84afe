//! Who took how many and what was left. Verdicts appear only once the game is over.

use std::time::Duration;

use leptos::html;
use leptos::prelude::*;

use super::TableState;
use super::text::status;
use crate::engine::game::notation::Keyword;
use crate::engine::game::{Position, Side, Turn};
use crate::engine::{Scoresheet, TableAction, Verdict};
use crate::platform::browser::{clock, page};
use crate::platform::text::t;
use crate::widgets::Landmarks;

/// During play only the latest moves are listed, so that a move costs the same in a game of thousands.
const LISTED_DURING_PLAY: usize = 40;

const ROWS_AT_A_TIME: usize = 30;
/// Enough to fill the box.
const FIRST_ROWS_OF_A_LONG_GAME: usize = 8;
/// Long enough for a frame to be painted.
const BETWEEN_SLICES: Duration = Duration::from_millis(20);

/// A move's number, the move, and the position that it left.
type Row = (usize, Turn, Position);

#[component]
pub fn History() -> impl IntoView {
    let TableState { table, .. } = expect_context();
    let scroller = NodeRef::<html::Div>::new();
    view! {
        <section class="card history">
            <h2>{t!("moves")}</h2>
            <Show
                when=move || table.with(|table| table.game().moves().len() > table.sheet.set_up)
                fallback=|| view! { <p class="note">{t!("no-moves")}</p> }
            >
                <div class="scroller" node_ref=scroller tabindex="0" role="group" aria-label=t!("history")>
                    <Moves scroller />
                </div>
            </Show>
        </section>
    }
}

#[component]
fn Moves(scroller: NodeRef<html::Div>) -> impl IntoView {
    let TableState { table, .. } = expect_context();
    let finished = Memo::new(move |_| {
        table.with(|table| (table.game().is_over() || table.is_studying()).then(|| table.sheet.clone()))
    });
    move || match finished.get() {
        Some(sheet) => view! { <ReviewedMoves sheet scroller /> }.into_any(),
        None => view! { <MovesSoFar /> }.into_any(),
    }
}

#[component]
fn MovesSoFar() -> impl IntoView {
    let TableState { table, .. } = expect_context();
    // A row is worded when it is made, so its key holds all that the words depend on.
    let rows = move || {
        let sheet = &table.read().sheet;
        let players =
            ([Side::One, Side::Two].map(|side| sheet.name(side)), sheet.options.look, sheet.game.start().clone());
        rows(sheet, LISTED_DURING_PLAY).into_iter().map(|row| (row, players.clone())).collect::<Vec<_>>()
    };
    view! {
        <ol>
            <For each=rows key=Clone::clone let(((number, turn, after), _))>
                <li>{status::history_line(&table.read_untracked().sheet, number, turn, &after)}</li>
            </For>
        </ol>
    }
}

/// Every move with its verdict, each a button that shows it on the board.
#[component]
fn ReviewedMoves(sheet: Scoresheet, scroller: NodeRef<html::Div>) -> impl IntoView {
    let TableState { table, act, .. } = expect_context();
    let landmarks: Landmarks = expect_context();
    let list = NodeRef::<html::Ol>::new();
    let (length, verdicts) =
        (sheet.game.moves().len(), sheet.review().map(|review| review.verdicts).unwrap_or_default());
    let (set_up, sheet) = (sheet.set_up, StoredValue::new(sheet));
    // A selector, so that a step through the review does not wake every row.
    let shown = Memo::new(move |_| table.read().shown_moves());
    let current = Selector::new(move || shown.get());
    let is_studying = Memo::new(move |_| table.read().is_studying());
    // A long game's rows come a slice at a time, the latest first, so that its last move does not wait for them.
    let listed = RwSignal::new(if length > LISTED_DURING_PLAY { FIRST_ROWS_OF_A_LONG_GAME } else { length });

    Effect::new(move || {
        if listed.get() < length {
            clock::after(BETWEEN_SLICES, move || listed.update(|rows| *rows += ROWS_AT_A_TIME.max(*rows / 8)));
        }
    });
    Effect::new(move || {
        let unlisted = length.saturating_sub(listed.get()).max(set_up);
        let index = shown.get().map(|shown| shown.saturating_sub(1 + unlisted));
        if let (Some(index), true) = (index, is_studying.get()) {
            clock::after_render(move || {
                if let (Some(scroller), Some(list)) = (scroller.get_untracked(), list.get_untracked()) {
                    page::reveal_item(&scroller, &list, index);
                }
            });
        }
    });
    let show = move |number| {
        act.run(TableAction::Show(number));
        landmarks.reveal_scene();
    };

    let row = move |(number, turn, after): Row| {
        let (current, verdict) = (current.clone(), verdicts.get(number - 1).copied());
        let words = status::history_line(&sheet.read_value(), number, turn, &after);
        view! {
            <li data-verdict=verdict.map(Verdict::word)>
                <button
                    type="button"
                    aria-current=move || current.selected(&Some(number)).then_some("step")
                    on:click=move |_| show(number)
                >
                    <span>{words}</span>
                    " "
                    <span>{verdict.map(|verdict| t!("verdict", verdict = verdict.word()))}</span>
                </button>
            </li>
        }
    };
    view! {
        <ol class="reviewed" node_ref=list>
            <For each=move || rows(&sheet.read_value(), listed.get()) key=|(number, ..)| *number children=row />
        </ol>
    }
}

/// The last `most` moves that somebody chose.
fn rows(sheet: &Scoresheet, most: usize) -> Vec<Row> {
    let first = sheet.game.moves().len().saturating_sub(most).max(sheet.set_up);
    let turns = sheet.game.turns().into_iter().zip(1..).skip(first).zip(sheet.game.positions_from(first + 1));
    turns.map(|((turn, number), after)| (number, turn, after)).collect()
}
