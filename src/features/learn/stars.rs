use leptos::prelude::*;

use super::{Challenge, MOST_STARS};
use crate::platform::text::t;

#[component]
pub fn Stars(
    #[prop(into)] count: Signal<usize>,
    /// Those beyond so many are shown arriving.
    #[prop(default = MOST_STARS)]
    had: usize,
) -> impl IntoView {
    let star = move |number| {
        let class = move || match count.get() {
            count if number > count => "star lacking",
            _ if number > had => "star arriving",
            _ => "star",
        };
        view! {
            <svg class=class>
                <use href="#star" />
            </svg>
        }
    };
    view! {
        <span class="stars" role="img" aria-label=move || t!("stars-label", count = count.get(), all = MOST_STARS)>
            {(1..=MOST_STARS).map(star).collect_view()}
        </span>
    }
}

/// A challenge's own picture.
#[component]
pub fn Medal(challenge: &'static Challenge) -> impl IntoView {
    view! {
        <svg class="medal" aria-hidden="true">
            <use href=format!("#challenge-{}", challenge.id) />
        </svg>
    }
}
