//! The board knows no rules. It is given a position and the legal moves, and says what the player wants.

mod layout;
mod miniature;
mod piece;
mod pile;
mod position;
mod source_button;

use layout::Cell;
pub use layout::Layout;
use leptos::prelude::*;
pub use miniature::MiniaturePiles;
use piece::{Glow, LiftedPiece, Piece, Slide};
use pile::Pile;
pub use position::BoardPosition;
pub use source_button::SourceButton;

use crate::engine::game::{Move, Source};
use crate::engine::{Selection, Touch};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    PointAt(Option<Move>),
    ChooseSource(Source),
    Touch(Touch),
    /// From a key. No touch on the board makes a move.
    Play(Move),
}

/// All that a board is told, and its way to answer.
#[derive(Clone, Copy)]
pub struct BoardState {
    pub layout: Signal<Layout>,
    pub position: Signal<BoardPosition>,
    pub legal_moves: Signal<Vec<Move>>,
    pub chosen: Signal<Source>,
    pub awaits_move: Signal<bool>,
    /// The legal move that the player is pointing at.
    pub preview: Signal<Option<Move>>,
    pub selection: Signal<Selection>,
    /// The move that the other side is about to make.
    pub marked: Signal<Option<Move>>,
    pub on_intent: Callback<Intent>,
}

#[component]
pub fn Board(shown: BoardState, #[prop(default = true)] has_buttons: bool) -> impl IntoView {
    let count = move || shown.position.read().start.len();
    let has_several = move || shown.layout.read().several_piles;
    let pile = move |pile: usize| {
        view! {
            <div class="pile" class:chosen=move || has_several() && shown.chosen.get().includes(pile)>
                <Show when=move || has_buttons && has_several()>
                    <SourceButton from=Source::Pile(pile) shown />
                </Show>
                <Pile pile shown />
            </div>
        }
    };
    view! {
        <div class="piles" class:rows=has_several class:two-columns=move || Layout::rows(count()) != count()>
            <For each=move || 0..count() key=|&pile| pile children=pile />
        </div>
    }
}
