//! How the verdict on a subtraction game is reached.

use leptos::prelude::*;

use super::SizeBySize;
use crate::engine::game::Position;
use crate::features::solver::{NimSum, ValueTable, text};
use crate::platform::text::{letter, number, t};

#[component]
pub fn Working(#[prop(into)] position: Signal<Option<Position>>) -> impl IntoView {
    // A memo, so that typing a pile leaves the table as it is.
    let rules = Memo::new(move |_| position.get().map(|position| position.rules));
    let shows_all = RwSignal::new(false);
    view! {
        <details class="working" hidden=move || rules.read().is_none()>
            <summary>{t!("working")}</summary>
            <div>
                <p>{move || rules.read().as_ref().map(text::what_worth_is).unwrap_or_default()}</p>
                <ShowLet some=move || position.get().filter(|position| position.piles.len() > 1) let:position>
                    <PilesTogether position />
                </ShowLet>
                <ShowLet some=rules let:rules>
                    <SizeBySize table=ValueTable::of(&rules) position shows_all />
                </ShowLet>
                <Terms />
            </div>
        </details>
    }
}

#[component]
fn PilesTogether(position: Position) -> impl IntoView {
    let sum = NimSum::of(&position);
    let binary = |value: u64| format!("{value:0width$b}", width = sum.width());
    let row = |(pile, (&size, &value)): (usize, (&u64, &u64))| {
        view! {
            <tr>
                <th scope="row">{letter(pile)}</th>
                <td>{number(size)}</td>
                <td>{number(value)}</td>
                <td class="binary">{binary(value)}</td>
            </tr>
        }
    };
    let lines = text::nim_sum(&position, &sum).into_iter().chain(text::winning_moves(&position));
    view! {
        <h3>{t!("working-piles")}</h3>
        <p>{t!("working-how-to-add")}</p>
        <div class="sideways" tabindex="0" role="group" aria-label=t!("working-piles")>
            <table class="figures nim-sum">
                <tr>
                    <th scope="col">{t!("working-pile")}</th>
                    <th scope="col">{t!("working-size")}</th>
                    <th scope="col">{t!("working-worth")}</th>
                    <th scope="col">{t!("working-binary")}</th>
                </tr>
                {position.piles.iter().zip(&sum.values).enumerate().map(row).collect_view()}
                <tr class="total">
                    <th scope="row" colspan="2">
                        {t!("working-sum")}
                    </th>
                    <td>{number(sum.sum)}</td>
                    <td class="binary">{binary(sum.sum)}</td>
                </tr>
            </table>
        </div>
        {lines.map(|words| view! { <p>{words}</p> }).collect_view()}
    }
}

#[component]
fn Terms() -> impl IntoView {
    let terms = [
        (t!("term-safe"), t!("term-safe-means")),
        (t!("term-unsafe"), t!("term-unsafe-means")),
        (t!("term-worth"), t!("term-worth-means")),
        (t!("term-mex"), t!("term-mex-means")),
        (t!("term-misere"), t!("term-misere-means")),
    ];
    let entry = |(term, meaning)| (view! { <dt>{term}</dt> }, view! { <dd>{meaning}</dd> });
    view! {
        <h3>{t!("working-words")}</h3>
        <dl class="terms">{terms.map(entry)}</dl>
    }
}
