//! The board knows no rules. It is given a position and the legal moves, and says what the player wants.

mod layout;
mod piece;
mod pile;
mod position;

pub use layout::Layout;
use leptos::prelude::*;
use pile::{Pile, PileButton};
pub use position::BoardPosition;

use crate::game::Move;
use crate::model::{Selection, Touch};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    PointAt(Option<Move>),
    ChoosePile(usize),
    Touch(Touch),
}

#[component]
pub fn Board(
    #[prop(into)] layout: Signal<Layout>,
    #[prop(into)] position: Signal<BoardPosition>,
    #[prop(into)] legal_moves: Signal<Vec<Move>>,
    #[prop(into)] chosen_pile: Signal<usize>,
    /// The move that the player is pointing at.
    #[prop(into)]
    preview: Signal<Option<Move>>,
    #[prop(into)] selection: Signal<Selection>,
    /// The move that the other side is about to make.
    #[prop(into)]
    marked: Signal<Option<Move>>,
    #[prop(into)] on_intent: Callback<Intent>,
) -> impl IntoView {
    let count = move || position.read().start.len();
    let has_several = move || layout.read().several_piles;
    let preview = Signal::derive(move || preview.get().filter(|wanted| legal_moves.read().contains(wanted)));

    let pile = move |pile: usize| {
        let is_chosen = move || has_several() && chosen_pile.get() == pile;
        view! {
            <div class="pile" class:chosen=is_chosen>
                <Show when=has_several>
                    <PileButton
                        pile
                        size=move || position.read().figure(pile, layout.read().look)
                        is_chosen
                        is_spent=move || !legal_moves.read().iter().any(|legal| legal.pile == pile)
                        on_intent
                    />
                </Show>
                <Pile pile layout position preview selection marked on_intent />
            </div>
        }
    };
    view! {
        <div class="piles" class:rows=has_several class:two-columns=move || Layout::rows(count()) != count()>
            <For each=move || 0..count() key=|&pile| pile children=pile />
        </div>
    }
}
