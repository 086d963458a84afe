use leptos::prelude::*;

use super::{BoardState, Intent};
use crate::engine::game::Source;
use crate::platform::text::{letter, t};

/// Chooses what the move buttons take from.
#[component]
pub fn SourceButton(
    from: Source,
    shown: BoardState,
    /// The queen's direction, whose arrow then stands in for the letter and the size.
    #[prop(optional_no_strip)]
    way: Option<&'static str>,
) -> impl IntoView {
    let BoardState { layout, position, legal_moves, chosen, on_intent, .. } = shown;
    let figure = move |pile| position.read().figure(pile, layout.read().look).to_string();
    let name = move || match (way, from) {
        (Some(way), _) => t!("queen-way", way = way),
        (None, Source::Pile(pile)) => t!("pile-button", pile = letter(pile), size = figure(pile)),
        (None, Source::Both) => t!("both-piles"),
    };
    let label = way.is_none().then(|| {
        view! {
            <span>{if let Source::Pile(pile) = from { letter(pile) } else { t!("both-button") }}</span>
            " "
            <span>{move || if let Source::Pile(pile) = from { figure(pile) } else { String::new() }}</span>
        }
    });
    view! {
        <button
            type="button"
            class="source"
            aria-label=name
            data-way=way
            aria-pressed=move || (chosen.get() == from).to_string()
            aria-disabled=move || legal_moves.read().iter().all(|legal| legal.from != from).then_some("true")
            on:click=move |_| on_intent.run(Intent::ChooseSource(from))
        >
            {label}
        </button>
    }
}
