use leptos::prelude::*;

use super::{Teaching, Wording, as_piles};
use crate::engine::game::notation::Keyword;
use crate::engine::game::variants::Variant;
use crate::engine::game::variants::fibonacci::Fibonacci;
use crate::engine::game::{Look, Misfit, Position};
use crate::platform::text::{number, paragraph, t};
use crate::table::Heap;

impl Wording for Fibonacci {
    fn title(&self, start: &Position) -> String {
        t!("fibonacci-title", size = start.pieces())
    }

    fn short_rule(&self) -> String {
        t!("fibonacci-name")
    }

    fn what_to_take(&self, position: &Position, look: Look) -> String {
        match self.limit(position.pieces()) {
            0 => t!("fibonacci-rule-at-the-end", look = look.word()),
            most => paragraph([t!("fibonacci-limit", look = look.word(), most = most), t!("fibonacci-rule")]),
        }
    }

    fn misfit(&self, why: Misfit) -> String {
        match why {
            Misfit::PileCount(count) => t!("fibonacci-one-pile", count = count),
            Misfit::TooFewPieces => t!("fibonacci-too-small"),
            Misfit::Ending => t!("fibonacci-last-loses"),
        }
    }
}

impl Teaching for Fibonacci {
    fn question(&self, _: &Position, _: Look) -> String {
        t!("fibonacci-question")
    }

    fn method(&self, _: &Position, look: Look) -> String {
        paragraph(as_piles(look).into_iter().chain([t!("fibonacci-method", look = look.word())]))
    }

    fn reasons(&self, position: &Position, look: Look) -> Vec<String> {
        let (parts, size) = (Self::parts(position.pieces()), number(position.pieces()));
        let (smallest, most) = (number(parts.last().copied().unwrap_or(0)), number(self.limit(position.pieces())));
        let sum = parts.iter().copied().map(number).collect::<Vec<_>>().join(" + ");
        let split = t!("fibonacci-sum", count = parts.len(), size = size, sum = sum);
        let verdict = match position.advised_move() {
            Some(_) => t!("fibonacci-in-reach", look = look.word(), smallest = smallest),
            None => t!("fibonacci-out-of-reach", smallest = smallest, most = most),
        };
        vec![self.method(position, look), paragraph([split, verdict])]
    }

    /// The pile as a sum, in which the smallest part stands out.
    fn picture(&self, position: Position, look: Look) -> AnyView {
        let parts = Self::parts(position.pieces());
        let smallest = if position.advised_move().is_some() { "heap part extra" } else { "heap part aside" };
        let heap = |&pieces: &u64| {
            let class = if parts.last() == Some(&pieces) { smallest } else { "heap part" };
            view! { <Heap class pieces caption=number(pieces) look /> }
        };
        parts.iter().map(heap).collect_view().into_any()
    }
}
