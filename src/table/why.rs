//! "Why?": a picture of a position, and the words that go with it.

use leptos::prelude::*;

use super::teaching;
use super::text::advice;
use crate::engine::game::{Look, Position};
use crate::widgets::Sprite;

/// Beyond this many, pieces are counted rather than drawn.
const MOST_PIECES: u64 = 21;

#[component]
pub fn Why(#[prop(into)] position: Signal<Position>, #[prop(into)] look: Signal<Look>) -> impl IntoView {
    move || {
        let (position, look) = (position.get(), look.get());
        let paragraphs = advice::why(&position, look);
        let picture = (!position.is_over()).then(|| teaching(&position.rules.takes).picture(position.clone(), look));
        view! {
            <div class="why stack">
                <div class="picture">{picture}</div>
                {paragraphs.into_iter().map(|words| view! { <p>{words}</p> }).collect_view()}
            </div>
        }
    }
}

#[component]
pub fn Heap(class: &'static str, pieces: u64, caption: String, look: Look) -> impl IntoView {
    let name = match look {
        Look::Gems => "gem-0",
        Look::Sticks => "stick",
        Look::Count => "mark-1",
    };
    let drawn = if pieces > MOST_PIECES { 0 } else { pieces };
    view! {
        <div class=class>
            {(0..drawn).map(|_| view! { <Sprite name class="piece" /> }).collect_view()} <p>{caption}</p>
        </div>
    }
}
