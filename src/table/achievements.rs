//! What the player has achieved, as Games and Records show it.

use leptos::prelude::*;

use super::text::names;
use crate::engine::Opponent;
use crate::engine::game::notation::Keyword;
use crate::engine::opponent::Level;
use crate::platform::text::t;
use crate::player::Achievement;
use crate::widgets::Sprite;

#[component]
pub fn Achievements(cards: Signal<Vec<Achievement>>) -> impl IntoView {
    let cards = Memo::new(move |_| cards.get());
    let card = |Achievement { art, name, figure, note, to, .. }| {
        view! {
            <a class="button" href=to.to_string()>
                <Sprite name=art class="icon" />
                <b>{name}</b>
                " "
                <span class="figure">{figure}</span>
                " "
                <span class="note">{note}</span>
            </a>
        }
    };
    view! { <div class="achievements">{move || cards.get().into_iter().map(card).collect_view()}</div> }
}

#[component]
pub fn Beaten(level: Level) -> impl IntoView {
    view! {
        <span class=format!("beaten {}", Opponent::Computer(level).word())>
            <Sprite name="trophy" class="icon" />
            {t!("level-beaten", level = names::level(level))}
        </span>
    }
}
