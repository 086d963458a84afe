use leptos::prelude::*;

use super::{CarryOn, FurtherLinks, Gallery, under_way};
use crate::player::{Achievement, Bin, UnderWay};
use crate::table::{Achievements, Notices};

#[component]
pub fn GamesPage(
    bin: Bin,
    /// The games that other features have under way.
    #[prop(into)]
    others: Signal<Vec<UnderWay>>,
    #[prop(into)] puzzles: Signal<Vec<Achievement>>,
) -> impl IntoView {
    let games = Signal::derive(move || under_way(bin.app, others.get()));
    view! {
        <div class="page wide">
            <Notices />
            <Show when=move || !games.read().is_empty()>
                <CarryOn bin games />
            </Show>
            <Achievements cards=puzzles />
            <Gallery />
            <FurtherLinks />
        </div>
    }
}
