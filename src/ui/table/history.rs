//! Who took how many and what was left. Verdicts appear only once the game is over.

use leptos::prelude::*;

use super::use_table;
use crate::browser::input::number_at;
use crate::browser::page;
use crate::game::Look;
use crate::game::notation::Keyword;
use crate::session::{Action, Table};
use crate::study::Verdict;
use crate::ui::widgets::{Card, Line, Live, When, flag};

/// During play only the latest moves are listed, so that a move costs the same in a game of thousands.
const LISTED_DURING_PLAY: usize = 40;

#[derive(Clone, PartialEq)]
struct Row {
    number: usize,
    words: String,
    verdict: Option<Verdict>,
}

fn rows(table: &Table) -> Vec<Row> {
    let (played, review, turns) = (&table.played, table.review(), table.game().turns());
    let (look, start) = (played.terms.look, &played.game.setup().start().piles);
    let hidden = if played.game.is_over() { 0 } else { turns.len().saturating_sub(LISTED_DURING_PLAY) };
    let mut rows = Vec::new();
    for (index, turn) in turns.iter().enumerate().skip(hidden) {
        let (name, amount) = (played.name(turn.side), look.amount(turn.played, start.len()));
        let words = match look {
            Look::Count => format!("{name} added {amount}, total {}", start[turn.played.pile] - turn.left),
            _ => format!("{name} took {amount}, {} left", turn.left),
        };
        rows.push(Row { number: index + 1, words, verdict: review.as_ref().map(|review| review.verdicts[index]) });
    }
    rows
}

#[component]
pub fn History() -> AnyView {
    let context = use_table();
    let rows = Memo::new(move |_| rows(&context.table.read()));
    let is_over = Memo::new(move |_| context.table.read().game().is_over());
    let shown = Memo::new(move |_| context.table.read().shown().moves().len());
    let item = move |Row { number, words, verdict }: Row, pickable: bool| {
        let (words, label) = (format!("{number}. {words} "), verdict.map_or("", Verdict::label));
        if !pickable {
            return view! { <li>{words}</li> }.into_any();
        }
        let current = flag(move || shown.get() == number).choose("step", "");
        view! {
            <li data-verdict=verdict.map(|verdict| verdict.word().to_owned())>
                <button type="button" data-move=number.to_string() aria-current=current.if_any()>
                    <span>{words}</span>
                    <span>{label}</span>
                </button>
            </li>
        }
        .into_any()
    };
    let pick = move |click: leptos::ev::MouseEvent| {
        if let Some(number) = number_at(&click, "data-move") {
            context.act(Action::Show(number as usize));
            page::reveal(".scene");
        }
    };
    view! {
        <Card title="Moves" class="history">
            <When is=move || rows.read().is_empty()>
                <Line class="note" says="No moves yet." />
            </When>
            <When is=move || !rows.read().is_empty()>
                <div class="scroller" tabindex="0" role="group" aria-label="History" on:click=pick>
                    <ol>
                        <Live>{rows.get().into_iter().map(|row| item(row, is_over.get())).collect::<Vec<_>>()}</Live>
                    </ol>
                </div>
            </When>
        </Card>
    }
    .into_any()
}
