mod board;
mod pictures;
mod squares;

use board::WythoffBoard;
use leptos::prelude::*;
use pictures::{MiniatureBoard, SafeSquares};
use squares::MAX_QUEEN_PILE;

use super::{Teaching, Wording, as_piles};
use crate::engine::game::notation::Keyword;
use crate::engine::game::variants::wythoff::Wythoff;
use crate::engine::game::{Misfit, Position};
use crate::platform::text::{all_of, paragraph, t};
use crate::table::text::queen::{pair, square};
use crate::table::{BoardState, Story};

/// How many safe pairs the method lists, to show how they go on.
const PAIRS_LISTED: usize = 7;
/// For the queen it lists all that are in her reach, and at least those this near the castle.
const NEAR_SQUARES: u64 = 5;

impl Wording for Wythoff {
    fn title(&self, start: &Position) -> String {
        let [a, b] = Self::sizes(start);
        t!("wythoff-title", a = a, b = b, ending = start.rules.ending.word())
    }

    fn short_rule(&self) -> String {
        t!("wythoff-name")
    }

    fn what_to_take(&self, _: &Position, story: Story) -> String {
        t!("wythoff-rule", look = story.word())
    }

    fn misfit(&self, why: Misfit) -> String {
        if let Misfit::PileCount(count) = why { t!("wythoff-two-piles", count = count) } else { String::new() }
    }

    fn board(&self) -> Option<fn(BoardState) -> AnyView> {
        Some(|shown| view! { <WythoffBoard shown /> }.into_any())
    }

    fn has_queen(&self, start: &Position) -> bool {
        start.largest_pile() <= MAX_QUEEN_PILE
    }
}

impl Teaching for Wythoff {
    fn question(&self, _: &Position, story: Story) -> String {
        t!("wythoff-question", look = story.word())
    }

    fn method(&self, position: &Position, story: Story) -> String {
        let pairs = (0..).map(|gap| Self::safe_pair(gap, position.rules.ending));
        let pairs = match story {
            Story::Queen => {
                all_of(pairs.take_while(|&[_, far]| far <= position.largest_pile().max(NEAR_SQUARES)).map(pair))
            }
            _ => all_of(pairs.take(PAIRS_LISTED).map(pair)),
        };
        paragraph(as_piles(story).into_iter().chain([t!("wythoff-method", look = story.word(), pairs = pairs)]))
    }

    fn conclusion(&self, position: &Position, story: Story) -> String {
        let (look, here) = (story.word(), square(position));
        match position.advised_move().and_then(|advised| position.after(advised).ok()) {
            Some(safe) => t!("wythoff-reaches-safe", look = look, here = here, safe = square(&safe)),
            None => t!("wythoff-is-safe", look = look, here = here),
        }
    }

    fn picture(&self, position: Position, story: Story) -> AnyView {
        view! { <SafeSquares position story /> }.into_any()
    }

    fn miniature(&self, start: &Position) -> Option<AnyView> {
        Some(view! { <MiniatureBoard queen=Self::sizes(start) /> }.into_any())
    }
}
