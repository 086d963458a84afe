use leptos::prelude::*;

use super::{CarryOn, Gallery, under_way};
use crate::platform::text::t;
use crate::player::{Bin, UnderWay};
use crate::route::Route;
use crate::table::{FurtherLinks, Notices};
use crate::widgets::Sprite;

#[component]
pub fn GamesPage(
    bin: Bin,
    /// The games that other features have under way.
    #[prop(into)]
    others: Signal<Vec<UnderWay>>,
    #[prop(into)] daily_streak: Signal<String>,
) -> impl IntoView {
    let games = Signal::derive(move || under_way(bin.app, others.get()));
    view! {
        <div class="page wide">
            <Notices />
            <Show when=move || !games.read().is_empty()>
                <CarryOn bin games />
            </Show>
            <Gallery>
                <a class="button daily-link" href=Route::Daily(None).to_string()>
                    <Sprite name="calendar" class="icon" />
                    {t!("daily")}
                    " "
                    <span class="note">{daily_streak}</span>
                </a>
            </Gallery>
            <FurtherLinks />
        </div>
    }
}
