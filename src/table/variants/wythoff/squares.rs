//! The squares of the queen's board. Her column is pile A, and her row is pile B.

use leptos::prelude::*;

use crate::engine::game::Move;

/// Beyond this, the squares are too small to touch.
pub const MAX_QUEEN_PILE: u64 = 20;

/// The side of a square, in drawing units.
pub const SIDE: i64 = 40;

/// A column and a row, counted from the corner.
pub type Square = [u64; 2];

/// The middle of a square. The corner is the origin, and rows count upwards.
pub fn middle([column, row]: Square) -> (i64, i64) {
    (column as i64 * SIDE, -(row as i64) * SIDE)
}

/// With a margin below and to the left, for the numbers.
pub fn view_box([columns, rows]: Square) -> String {
    let (right, top) = middle([columns, rows]);
    format!("{} {} {} {}", -SIDE * 3 / 2, top - SIDE / 2 - 2, right + 2 * SIDE + 2, 2 * SIDE - top + 2)
}

pub fn squares([columns, rows]: Square) -> impl Iterator<Item = Square> {
    (0..=rows).flat_map(move |row| (0..=columns).map(move |column| [column, row]))
}

pub fn target(queen: Square, played: Move) -> Square {
    [0, 1].map(|pile| queen[pile].saturating_sub(if played.from.includes(pile) { played.amount } else { 0 }))
}

pub fn points(squares: impl IntoIterator<Item = Square>) -> String {
    squares.into_iter().map(middle).map(|(x, y)| format!("{x},{y} ")).collect()
}

#[component]
pub fn Tile(square: Square) -> impl IntoView {
    let (x, y) = middle(square);
    let is_dark = (square[0] + square[1]).is_multiple_of(2);
    view! { <rect class:dark=is_dark x=x - SIDE / 2 y=y - SIDE / 2 width=SIDE height=SIDE /> }
}

#[component]
pub fn Queen(#[prop(into)] square: Signal<Square>) -> impl IntoView {
    let place = move || {
        let (x, y) = middle(square.get());
        format!("translate({x}px, {y}px)")
    };
    view! { <use href="#queen" class="queen" style:transform=place x=-SIDE / 2 y=-SIDE / 2 width=SIDE height=SIDE /> }
}
