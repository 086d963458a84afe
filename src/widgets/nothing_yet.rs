use leptos::prelude::*;

use super::Sprite;
use crate::platform::text::t;
use crate::route::Route;

/// What a page shows until there has been a game.
#[component]
pub fn NothingYet(title: String, words: String) -> impl IntoView {
    view! {
        <section class="card welcome">
            <h2>{title}</h2>
            <Sprite name="sasquatch-waits" class="host" />
            <p>{words}</p>
            <a class="button primary" href=Route::Play(None).to_string()>
                {t!("records-play")}
            </a>
        </section>
    }
}
