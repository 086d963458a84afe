//! The pattern behind a position: the method, its picture, and what it makes of the position.

use leptos::prelude::*;

use super::text::advice;
use super::{Story, teaching};
use crate::engine::game::{Look, Position};
use crate::platform::text::t;
use crate::widgets::Sprite;

/// Beyond this many, pieces are counted rather than drawn.
const MOST_PIECES: u64 = 21;
/// So many tiles fit across a phone.
const LONGEST_ROW: usize = 8;

#[component]
pub fn Why(
    #[prop(into)] position: Signal<Position>,
    #[prop(into)] story: Signal<Story>,
    /// What stands in for the picture, on a page that has its own.
    #[prop(optional_no_strip)]
    instead: Option<String>,
) -> impl IntoView {
    move || {
        let (position, story) = (position.get(), story.get());
        let mut paragraphs = advice::pattern(&position, story).into_iter().map(|words| view! { <p>{words}</p> });
        let picture = (!position.is_over()).then(|| match instead.clone() {
            Some(words) => view! { <p class="note">{words}</p> }.into_any(),
            None => teaching(&position.rules.takes).picture(position.clone(), story),
        });
        // The method comes first, since it has the words that the picture uses.
        let method = paragraphs.next();
        view! { <div class="why stack">{method} <div class="picture">{picture}</div> {paragraphs.collect_view()}</div> }
    }
}

#[component]
pub fn Heap(class: &'static str, pieces: u64, caption: String, story: Story) -> impl IntoView {
    let name = match story {
        Story::Piles(Look::Sticks) => "stick",
        _ if story.is_counting() => "tile",
        _ => "gem-0",
    };
    let drawn = if pieces > MOST_PIECES { 0 } else { pieces };
    view! {
        <div class=class>
            {(0..drawn).map(|_| view! { <Sprite name class="piece" /> }).collect_view()} <p>{caption}</p>
        </div>
    }
}

/// Numbers in a row, each with whether it is safe. The sentences around it say the same.
#[component]
pub fn Tiles(tiles: Vec<(u64, bool)>, here: u64) -> impl IntoView {
    let tile = |(number, is_safe)| {
        view! {
            <span class="tile" class:safe=is_safe class:here=number == here>
                {number}
            </span>
        }
    };
    // Rows of this length make the safe numbers stand in columns.
    let repeats_after = |&row: &usize| tiles.iter().zip(tiles.iter().skip(row)).all(|(one, other)| one.1 == other.1);
    let row = (1..=LONGEST_ROW).rfind(repeats_after).unwrap_or(LONGEST_ROW);
    view! {
        <div class="stack" aria-hidden="true">
            <div class="tiles" style:--row=row.to_string()>
                {tiles.into_iter().map(tile).collect_view()}
            </div>
            <p class="note">{t!("picture-tiles", here = here)}</p>
        </div>
    }
}
