//! Who took how many and what was left. Verdicts appear only once the game is over.

use leptos::prelude::*;

use super::use_table;
use crate::browser::input::number_at;
use crate::browser::{clock, page};
use crate::game::Look;
use crate::game::notation::Keyword;
use crate::session::{Action, Table};
use crate::study::Verdict;
use crate::ui::reactive::{drawing, effect, flag};
use crate::ui::widgets::{Card, Keyed, Line, When};

/// During play only the latest moves are listed, so that a move costs the same in a game of thousands.
const LISTED_DURING_PLAY: usize = 40;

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
    let shown = context.text(|table| table.shown().moves().len().to_string()).memoized();
    let followed = shown.clone();
    effect(Box::new(move || {
        let count = followed.get();
        let item = format!("[data-move='{}']", if count == "0" { "1" } else { &count });
        if context.table.read().is_studying() {
            clock::after_unless_cancelled(0, Box::new(move || page::reveal_within(".scroller", &item)));
        }
    }));
    let item = move |Row { number, words, verdict }: Row, pickable: bool| {
        let (words, label) = (format!("{number}. {words} "), verdict.map_or("", Verdict::label));
        if !pickable {
            return view! { <li>{words}</li> }.into_any();
        }
        let shown = shown.clone();
        let current = flag(move || shown.get() == number.to_string()).choose("step", "");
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
    let items = drawing(move || {
        let table = context.table.read();
        let pickable = table.game().is_over();
        rows(&table).into_iter().map(|row| item(row, pickable)).collect::<Vec<_>>().into_any()
    });
    let pick = move |click: leptos::ev::MouseEvent| {
        if let Some(number) = number_at(&click, "data-move") {
            context.act(Action::Show(number as usize));
            page::reveal(".scene");
        }
    };
    view! {
        <Card title="Moves" class="history">
            <When is=context.flag(|table| table.game().moves().is_empty())>
                <Line class="note" says="No moves yet." />
            </When>
            <When is=context.flag(|table| !table.game().moves().is_empty())>
                <div class="scroller" tabindex="0" role="group" aria-label="History" on:click=pick>
                    <ol>
                        <Keyed by=context.text(Table::game_key) children=items.clone() />
                    </ol>
                </div>
            </When>
        </Card>
    }
    .into_any()
}
