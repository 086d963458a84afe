use leptos::prelude::*;

use super::{Teaching, Wording, as_piles};
use crate::engine::game::notation::Keyword;
use crate::engine::game::variants::Variant;
use crate::engine::game::variants::halves::Halves;
use crate::engine::game::{Misfit, Position};
use crate::platform::text::{number, paragraph, sizes, t};
use crate::table::{Story, Tiles};

/// The method lists at least so many safe sizes, to show how they go on.
const FEWEST_LISTED: usize = 5;
/// And so many at most, which reaches past the largest pile of a game.
const MOST_LISTED: usize = 10;
/// Up to this pile the picture has every size. Above it, only the nearest safe ones.
const MOST_TILES: u64 = 31;

const GEM_COLOURS: [&str; 4] = ["#ef476f", "#22b8dd", "#2fc98a", "#9b6bf2"];

impl Wording for Halves {
    fn title(&self, start: &Position) -> String {
        t!("halves-title", size = start.pieces(), ending = start.rules.ending.word())
    }

    fn short_rule(&self) -> String {
        t!("halves-name")
    }

    fn what_to_take(&self, position: &Position, story: Story) -> String {
        let look = story.word();
        let limit = t!("rule-limit", look = look, most = self.limit(position.pieces()));
        match position.pieces() {
            0 => t!("halves-rule-at-the-end", look = look),
            1 => limit,
            _ => paragraph([limit, t!("halves-rule", look = look)]),
        }
    }

    fn misfit(&self, why: Misfit) -> String {
        if let Misfit::PileCount(count) = why { t!("halves-one-pile", count = count) } else { String::new() }
    }
}

impl Teaching for Halves {
    fn question(&self, _: &Position, _: Story) -> String {
        t!("halves-question")
    }

    fn method(&self, position: &Position, story: Story) -> String {
        let count = Self::safe_sizes_in(position).count().clamp(FEWEST_LISTED, MOST_LISTED);
        let safe: Vec<_> = Self::safe_sizes(position.rules.ending).take(count).collect();
        let method = t!("halves-method", ending = position.rules.ending.word(), sizes = sizes(&safe));
        paragraph(as_piles(story).into_iter().chain([method, t!("halves-reason")]))
    }

    fn conclusion(&self, position: &Position, story: Story) -> String {
        let (size, look) = (position.pieces(), story.word());
        match (position.advised_move(), Self::safe_sizes_in(position).filter(|&safe| safe < size).last()) {
            (Some(advised), _) => {
                let (amount, left) = (number(advised.amount), number(size - advised.amount));
                t!("why-reaches-safe", look = look, size = number(size), amount = amount, left = left)
            }
            (None, Some(safe)) => {
                let least = number(size - self.limit(size));
                t!("halves-out-of-reach", size = number(size), least = least, safe = number(safe))
            }
            (None, None) => t!("why-forced"),
        }
    }

    fn picture(&self, position: Position, _: Story) -> AnyView {
        let (here, safe) = (position.pieces(), Vec::from_iter(Self::safe_sizes_in(&position)));
        let mut shown = match here {
            ..=MOST_TILES => Vec::from_iter(0..=here),
            _ => [&safe[safe.len().saturating_sub(FEWEST_LISTED)..], &[here]].concat(),
        };
        shown.dedup();
        let tiles = shown.into_iter().map(|size| (size, safe.contains(&size))).collect();
        view! { <Tiles tiles here /> }.into_any()
    }

    /// Twenty gems with a line down the middle and the half that may go in gold.
    fn miniature(&self, _: &Position) -> Option<AnyView> {
        let gem = |index: usize| {
            let (half, column, row) = (index / 10, index % 10 % 4, index % 10 / 4);
            let x = 2 + 104 * half + 23 * column + if row == 2 { 23 } else { 0 };
            let colour = if half == 0 { GEM_COLOURS[(column + row) % GEM_COLOURS.len()] } else { "#ffc233" };
            view! { <use href="#gem-0" x=x y=8 + 29 * row width="23" height="26" style:color=colour /> }
        };
        let picture = view! {
            <svg viewBox="0 0 200 100">
                {(0..20).map(gem).collect_view()}
                <path d="M100 2v96" stroke="var(--ink)" stroke-width="2.5" stroke-dasharray="7 5" />
            </svg>
        };
        Some(picture.into_any())
    }
}
