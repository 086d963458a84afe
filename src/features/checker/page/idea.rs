//! The one idea that a program needs. It stops short of code that would run.

use leptos::prelude::*;

use crate::engine::game::notation::{Keyword, joined};
use crate::engine::game::{Look, Move, Position};
use crate::engine::solver::Outcome;
use crate::features::checker::{Tree, text};
use crate::platform::text::{source, t};
use crate::table::text::advice;

#[component]
pub fn Idea(start: RwSignal<Position>) -> impl IntoView {
    let tree = move || start.with(Tree::small).map(|tree| view! { <ol class="tree">{branch(None, &tree)}</ol> });
    view! {
        <details>
            <summary>{t!("check-idea")}</summary>
            <div>
                <p>{t!("check-idea-rule")}</p>
                <div class="idea">
                    <div class="sideways" tabindex="0" role="group" aria-label=t!("tree")>
                        {tree}
                    </div>
                    <div class="pseudocode">
                        <p>{t!("steps-heading")}</p>
                        <ol>
                            <li>{move || t!("steps-no-move", ending = start.read().rules.ending.word())}</li>
                            <li>
                                {t!("steps-each-move")} <ol>
                                    <li>{t!("steps-ask-again")}</li>
                                    <li>{t!("steps-found")}</li>
                                </ol>
                            </li>
                            <li>{t!("steps-none-found")}</li>
                        </ol>
                    </div>
                </div>
                <p class="note">{t!("tree-legend")}</p>
                <p class="note">{t!("check-idea-speed")}</p>
            </div>
        </details>
    }
}

/// A position with the move that led to it, and all that can follow. It is a function, since it calls itself.
fn branch(played: Option<Move>, tree: &Tree) -> AnyView {
    let piles = &tree.position.piles;
    let (shown_move, said_move) = played
        .map(|Move { from, amount }| {
            let (from, pile) = source(from, piles.len());
            (format!("−{amount}"), t!("hint-move", look = Look::Gems.word(), amount = amount, from = from, pile = pile))
        })
        .unzip();
    let branches = tree.branches.iter().map(|(played, left)| branch(Some(*played), left)).collect_view();
    view! {
        <li class:lost=tree.outcome == Outcome::Loss>
            <span class="unseen">{said_move} " " {text::node(tree)}</span>
            <span class="branch" aria-hidden="true">
                {shown_move}
            </span>
            <span class="node" aria-hidden="true">
                {joined(piles, "\u{a0}")}
                <small>{advice::outcome_letter(tree.outcome)}</small>
            </span>
            {(!tree.branches.is_empty()).then(|| view! { <ol>{branches}</ol> })}
        </li>
    }
    .into_any()
}
