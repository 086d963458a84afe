//! The queen's squares and directions.

use crate::engine::game::{Position, Source};
use crate::platform::text::{number, t};

/// "(5, 3)".
pub fn pair([a, b]: [u64; 2]) -> String {
    t!("pair", a = number(a), b = number(b))
}

pub fn square(position: &Position) -> String {
    pair([0, 1].map(|pile| position.piles.get(pile).copied().unwrap_or(0)))
}

/// The placeholder `$way`, and the direction of an arrow in `style/table/wythoff.css`.
pub fn way(from: Source) -> &'static str {
    match from {
        Source::Pile(0) => "left",
        Source::Pile(_) => "down",
        Source::Both => "diagonal",
    }
}
