use leptos::prelude::*;

use super::squares::{MAX_QUEEN_PILE, Queen, SIDE, Square, Tile, middle, points, squares, target, view_box};
use crate::engine::game::variants::wythoff::Wythoff;
use crate::engine::game::{Ending, Position};
use crate::platform::text::t;
use crate::table::Story;

/// The safe squares, and the two lines that they follow.
#[component]
pub fn Lights(ending: Ending, far_corner: Square) -> impl IntoView {
    let safe: Vec<_> = squares(far_corner).filter(|&square| Wythoff::is_safe(square, ending)).collect();
    let line = |is_steep: bool| {
        let farthest = safe.iter().rfind(|[column, row]| column != row && (row > column) == is_steep);
        view! { <polyline points=points([[0, 0]].into_iter().chain(farthest.copied())) /> }
    };
    view! {
        <g class="lights">
            {safe.iter().map(|&square| view! { <Tile square /> }).collect_view()} {[true, false].map(line)}
        </g>
    }
}

/// The picture for "Why?". Larger piles lie beyond it, and their lines run on.
#[component]
pub fn SafeSquares(position: Position, story: Story) -> impl IntoView {
    let far_corner = [position.largest_pile().clamp(MAX_QUEEN_PILE / 2, MAX_QUEEN_PILE); 2];
    let queen = Some(Wythoff::sizes(&position)).filter(|_| position.largest_pile() <= MAX_QUEEN_PILE);
    let way = queen.zip(position.advised_move()).map(|(queen, advised)| points([queen, target(queen, advised)]));
    // On a larger board fewer numbers are written larger, so that they stay readable.
    let (step, size) = (if far_corner[0] > MAX_QUEEN_PILE / 2 { 5 } else { 1 }, format!("{}px", 2 * far_corner[0] + 4));
    let number = |number: u64| {
        let (x, y) = middle([number; 2]);
        view! {
            <text x=x y=SIDE style:font-size=size.clone()>
                {number}
            </text>
            <text x=-SIDE y=y style:font-size=size.clone()>
                {number}
            </text>
        }
    };
    view! {
        <figure class="queen-board">
            <svg aria-hidden="true" viewBox=view_box(far_corner)>
                <g class="squares">{squares(far_corner).map(|square| view! { <Tile square /> }).collect_view()}</g>
                {(0..=far_corner[0]).step_by(step).map(number).collect_view()}
                <Lights ending=position.rules.ending far_corner />
                <g class="aim">
                    <polyline points=way />
                </g>
                {queen.map(|square| view! { <Queen square /> })}
            </svg>
            <figcaption class="note">{t!("wythoff-safe-squares", look = story.word())}</figcaption>
        </figure>
    }
}

#[component]
pub fn MiniatureBoard(queen: Square) -> impl IntoView {
    let (right, top) = middle(queen);
    view! {
        <svg viewBox=format!("{} {} {} {}", -SIDE / 2, top - SIDE / 2, right + SIDE, SIDE - top)>
            <g class="squares">{squares(queen).map(|square| view! { <Tile square /> }).collect_view()}</g>
            <use href="#corner" x=-SIDE / 2 y=-SIDE / 2 width=SIDE height=SIDE />
            <Queen square=queen />
        </svg>
    }
}
