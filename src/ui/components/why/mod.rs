//! "Why?": a picture of a position, and the words that go with it.

mod subtraction;

use leptos::either::EitherOf3;
use leptos::prelude::*;
use subtraction::SubtractionPicture;

use super::board::SafeSquares;
use crate::game::Look;
use crate::ui::text::{advice, number};
use crate::ui::widgets::Sprite;
use crate::variant::{AnyPosition, Fibonacci, Variant};

/// Beyond this many, pieces are counted rather than drawn.
const MOST_PIECES: u64 = 21;

#[component]
pub fn Why(#[prop(into)] position: Signal<AnyPosition>, #[prop(into)] look: Signal<Look>) -> impl IntoView {
    move || {
        let (position, look) = (position.get(), look.get());
        let paragraphs = advice::why(&position, look);
        let picture = Some(position).filter(|position| !position.is_over()).map(|position| match position {
            AnyPosition::Subtraction(position) => EitherOf3::A(view! { <SubtractionPicture position look /> }),
            AnyPosition::Fibonacci(position) => EitherOf3::B(view! { <FibonacciParts position look /> }),
            AnyPosition::Wythoff(position) => EitherOf3::C(view! { <SafeSquares position /> }),
        });
        view! {
            <div class="why stack">
                <div class="picture">{picture}</div>
                {paragraphs.into_iter().map(|words| view! { <p>{words}</p> }).collect_view()}
            </div>
        }
    }
}

/// The pile as a sum, in which the smallest part stands out.
#[component]
fn FibonacciParts(position: Fibonacci, look: Look) -> impl IntoView {
    let parts = position.parts();
    let smallest = if position.advised_move().is_some() { "heap part extra" } else { "heap part aside" };
    let heap = |&pieces: &u64| {
        let class = if parts.last() == Some(&pieces) { smallest } else { "heap part" };
        view! { <Heap class pieces caption=number(pieces) look /> }
    };
    parts.iter().map(heap).collect_view()
}

#[component]
fn Heap(class: &'static str, pieces: u64, caption: String, look: Look) -> impl IntoView {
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
