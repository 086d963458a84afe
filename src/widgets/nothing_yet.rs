use leptos::prelude::*;

use super::{LinkButton, Sprite};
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
            <LinkButton to=Route::Play(None) primary=true>
                {t!("records-play")}
            </LinkButton>
        </section>
    }
}
