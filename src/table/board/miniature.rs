use leptos::prelude::*;

use super::{BoardPosition, Cell, Layout, LiftedPiece};
use crate::engine::game::{Game, Look, Setup};

/// The shape of the table in a picture.
const ROOM: (u64, u64) = (200, 100);
/// A number track shows only its end, so that its figures can be read.
const END_OF_TRACK: u64 = 5;

/// The piles that a game starts with, as a picture.
#[component]
pub fn MiniaturePiles(setup: Setup, look: Look) -> impl IntoView {
    let start = setup.start();
    let skipped = if look == Look::Count { start.pieces().saturating_sub(END_OF_TRACK) } else { 0 };
    let shown = Setup::new(start.piles.iter().map(|size| size - skipped).collect(), start.rules.clone(), setup.first());
    let shown = shown.unwrap_or(setup);
    let (layout, position) = (Layout::of(&shown, look, ROOM), BoardPosition::of(&Game::new(shown), Vec::new()));
    let pile = |pile| {
        let piece = |cell: Cell| {
            let (x, y, figure) = (cell.x + cell.width / 2, cell.y + cell.height / 2, skipped + cell.pieces.end);
            let figure = (look == Look::Count).then(|| {
                view! {
                    <text x=x y=y font-size="21">
                        {figure}
                    </text>
                }
            });
            (view! { <LiftedPiece cell pile /> }, figure)
        };
        view! {
            <svg class="pile" class:one-of-several=layout.several_piles viewBox=layout.view_box()>
                {layout.cells(&position, pile).into_iter().map(piece).collect_view()}
            </svg>
        }
    };
    (0..position.start.len()).map(pile).collect_view()
}
