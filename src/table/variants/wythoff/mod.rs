mod board;

use board::{MAX_QUEEN_PILE, MiniatureBoard, SafeSquares, WythoffBoard};
use leptos::prelude::*;

use super::{Teaching, Wording, as_piles};
use crate::engine::Scoresheet;
use crate::engine::game::notation::Keyword;
use crate::engine::game::variants::wythoff::Wythoff;
use crate::engine::game::{Look, Misfit, Position};
use crate::platform::text::{all_of, number, paragraph, t};
use crate::table::BoardState;

/// How many safe pairs the method lists, to show how they go on.
const PAIRS_LISTED: u64 = 7;

fn pair([a, b]: [u64; 2]) -> String {
    t!("wythoff-pair", a = number(a), b = number(b))
}

impl Wording for Wythoff {
    fn title(&self, start: &Position) -> String {
        let [a, b] = Self::sizes(start);
        t!("wythoff-title", a = a, b = b, ending = start.rules.ending.word())
    }

    fn short_rule(&self) -> String {
        t!("wythoff-name")
    }

    fn what_to_take(&self, _: &Position, look: Look) -> String {
        t!("wythoff-rule", look = look.word())
    }

    fn misfit(&self, why: Misfit) -> String {
        if let Misfit::PileCount(count) = why { t!("wythoff-two-piles", count = count) } else { String::new() }
    }

    fn board(&self) -> Option<fn(BoardState) -> AnyView> {
        Some(|shown| view! { <WythoffBoard shown /> }.into_any())
    }

    fn has_squares(&self, sheet: &Scoresheet) -> bool {
        sheet.game.start().largest_pile() <= MAX_QUEEN_PILE && sheet.options.look != Look::Count
    }
}

impl Teaching for Wythoff {
    fn question(&self, _: &Position, _: Look) -> String {
        t!("wythoff-question")
    }

    fn method(&self, position: &Position, look: Look) -> String {
        let pairs = all_of((0..PAIRS_LISTED).map(|gap| pair(Self::safe_pair(gap, position.rules.ending))));
        paragraph(as_piles(look).into_iter().chain([t!("wythoff-method", pairs = pairs)]))
    }

    fn reasons(&self, position: &Position, look: Look) -> Vec<String> {
        let here = pair(Self::sizes(position));
        let verdict = match position.advised_move().and_then(|advised| position.after(advised).ok()) {
            Some(safe) => t!("wythoff-reaches-safe", here = here, safe = pair(Self::sizes(&safe))),
            None => t!("wythoff-is-safe", here = here),
        };
        vec![self.method(position, look), verdict]
    }

    fn picture(&self, position: Position, _: Look) -> AnyView {
        view! { <SafeSquares position /> }.into_any()
    }

    fn miniature(&self, start: &Position) -> Option<AnyView> {
        Some(view! { <MiniatureBoard queen=Self::sizes(start) /> }.into_any())
    }
}
