//! Who took how many and what was left. Verdicts appear only once the game is over.

use leptos::html;
use leptos::prelude::*;

use crate::browser::{clock, page};
use crate::game::notation::Keyword;
use crate::model::{Scoresheet, TableAction};
use crate::study::Verdict;
use crate::ui::focus::Landmarks;
use crate::ui::table_state::TableState;
use crate::ui::text::{status, t};

/// During play only the latest moves are listed, so that a move costs the same in a game of thousands.
const LISTED_DURING_PLAY: usize = 40;

#[derive(Clone, PartialEq, Eq, Hash)]
struct Row {
    number: usize,
    words: String,
    verdict: Option<Verdict>,
}

#[component]
pub fn History() -> impl IntoView {
    let TableState { table, .. } = expect_context();
    let scroller = NodeRef::<html::Div>::new();
    view! {
        <section class="card history">
            <h2>{t!("moves")}</h2>
            <Show
                when=move || !table.read().game().moves().is_empty()
                fallback=|| view! { <p class="note">{t!("no-moves")}</p> }
            >
                <div class="scroller" node_ref=scroller tabindex="0" role="group" aria-label=t!("history")>
                    <Show when=move || table.read().game().is_over() fallback=MovesSoFar>
                        <ReviewedMoves scroller />
                    </Show>
                </div>
            </Show>
        </section>
    }
}

#[component]
fn MovesSoFar() -> impl IntoView {
    let TableState { table, .. } = expect_context();
    view! {
        <ol>
            <For each=move || rows(&table.read().sheet, LISTED_DURING_PLAY) key=Row::clone let:row>
                <li>{row.words}</li>
            </For>
        </ol>
    }
}

/// Every move with its verdict, each a button that shows it on the board.
#[component]
fn ReviewedMoves(scroller: NodeRef<html::Div>) -> impl IntoView {
    let TableState { table, act, .. } = expect_context();
    let landmarks: Landmarks = expect_context();
    let list = NodeRef::<html::Ol>::new();
    // Memos, so that a step through the review neither words nor redraws every row again.
    let sheet = Memo::new(move |_| table.get().sheet);
    let shown = Memo::new(move |_| table.read().shown().moves().len());
    let is_studying = Memo::new(move |_| table.read().is_studying());

    Effect::new(move || {
        let index = shown.get().saturating_sub(1);
        if is_studying.get() {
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

    view! {
        <ol node_ref=list>
            <For each=move || rows(&sheet.read(), usize::MAX) key=Row::clone let(Row { number, words, verdict })>
                <li data-verdict=verdict.map(Verdict::word)>
                    <button
                        type="button"
                        aria-current=move || (shown.get() == number).then_some("step")
                        on:click=move |_| show(number)
                    >
                        <span>{words}</span>
                        " "
                        <span>{verdict.map(|verdict| t!("verdict", verdict = verdict.word()))}</span>
                    </button>
                </li>
            </For>
        </ol>
    }
}

/// The last `most` moves.
fn rows(sheet: &Scoresheet, most: usize) -> Vec<Row> {
    let (game, review) = (&sheet.game, sheet.review());
    let first = game.moves().len().saturating_sub(most);
    let row = |((index, turn), after)| Row {
        number: index + 1,
        words: status::history_line(sheet, index + 1, turn, &after),
        verdict: review.as_ref().map(|review| review.verdicts[index]),
    };
    game.turns().enumerate().skip(first).zip(game.positions_from(first + 1)).map(row).collect()
}
