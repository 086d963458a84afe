use leptos::prelude::*;

use super::{Teaching, Wording, as_piles};
use crate::engine::game::variants::Variant;
use crate::engine::game::variants::fibonacci::Fibonacci;
use crate::engine::game::{Misfit, Position};
use crate::platform::text::{number, paragraph, t};
use crate::table::{Heap, Story};

impl Wording for Fibonacci {
    fn title(&self, start: &Position) -> String {
        t!("fibonacci-title", size = start.pieces())
    }

    fn short_rule(&self) -> String {
        t!("fibonacci-name")
    }

    fn what_to_take(&self, position: &Position, story: Story) -> String {
        match self.limit(position.pieces()) {
            0 => t!("fibonacci-rule-at-the-end", look = story.word()),
            most => paragraph([t!("rule-limit", look = story.word(), most = most), t!("fibonacci-rule")]),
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
    fn question(&self, _: &Position, _: Story) -> String {
        t!("fibonacci-question")
    }

    fn method(&self, _: &Position, story: Story) -> String {
        paragraph(as_piles(story).into_iter().chain([t!("fibonacci-method", look = story.word())]))
    }

    fn conclusion(&self, position: &Position, story: Story) -> String {
        let (size, parts, look) = (position.pieces(), Self::parts(position.pieces()), story.word());
        let sum = parts.iter().copied().map(number).collect::<Vec<_>>().join(" + ");
        let split = t!("fibonacci-sum", count = parts.len(), size = number(size), sum = sum);
        let smallest_of = |size| Self::parts(size).pop().map(number);
        match position.advised_move().map(|advised| (number(advised.amount), smallest_of(size - advised.amount))) {
            Some((amount, None)) => t!("fibonacci-all", look = look, amount = amount),
            Some((amount, Some(next))) => {
                paragraph([split, t!("fibonacci-in-reach", look = look, amount = amount, next = next)])
            }
            None => {
                let (smallest, most) = (smallest_of(size).unwrap_or_default(), number(self.limit(size)));
                paragraph([split, t!("fibonacci-out-of-reach", smallest = smallest, most = most)])
            }
        }
    }

    /// The pile as a sum, in which the parts to take stand out, or else the one that is out of reach.
    fn picture(&self, position: Position, story: Story) -> AnyView {
        let (parts, advised) = (Self::parts(position.pieces()), position.advised_move());
        let heap = |&pieces: &u64| {
            let class = match advised {
                Some(advised) if pieces <= advised.amount => "heap part extra",
                None if parts.last() == Some(&pieces) => "heap part aside",
                _ => "heap part",
            };
            view! { <Heap class pieces caption=number(pieces) story /> }
        };
        parts.iter().map(heap).collect_view().into_any()
    }
}
