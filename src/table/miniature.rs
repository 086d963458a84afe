use leptos::prelude::*;

use super::{MiniaturePiles, backdrop, teaching};
use crate::engine::game::notation::Keyword;
use crate::engine::game::{Look, Setup};
use crate::platform::text::row_of;
use crate::widgets::Sprite;

/// A small picture of a game's table, as it starts.
#[component]
pub fn Miniature(setup: Setup, look: Look) -> impl IntoView {
    let sizes = row_of(&setup.start().piles);
    let own = teaching(&setup.start().rules.takes).miniature(setup.start());
    let pieces = own.unwrap_or_else(|| view! { <MiniaturePiles setup look /> }.into_any());
    view! {
        <div class=format!("miniature look-{}", look.word()) aria-hidden="true">
            <Sprite name=backdrop(look) class="backdrop" />
            <div class="tabletop">{pieces}</div>
            <span class="sizes">{sizes}</span>
        </div>
    }
}
