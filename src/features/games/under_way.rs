//! The games that have been begun, and the way back to each.

use leptos::prelude::*;

use crate::engine::game::notation::write_piles;
use crate::platform::browser::address;
use crate::platform::store::Kind;
use crate::platform::text::t;
use crate::player::{AppState, Bin, Deletable, SavedGame, UnderWay, Urgency, WayBack};
use crate::route::Route;
use crate::table::text::names;
use crate::widgets::{Button, Folded, Sprite};

pub const GAME: Deletable =
    Deletable::new(SavedGame::KIND, |store, mark| Some(names::game_under_way(&mark.first::<SavedGame>(store)?.table)));

/// The games of Play's table among the `others`: the most urgent first, and then the latest.
pub fn under_way(state: AppState, mut others: Vec<UnderWay>) -> Vec<UnderWay> {
    others.extend(state.store.read().games_under_way().into_iter().map(|game| UnderWay {
        name: game.name(),
        sort: GAME,
        urgency: Urgency::NobodyWaits,
        piles: game.table.game().position().piles,
        title: names::as_told(game.table.game().start(), game.table.sheet.options.look),
        standing: names::standing(&game.table),
        way_back: WayBack::Resume(game.id()),
    }));
    others.sort_by_key(|game| game.urgency);
    others
}

#[component]
pub fn CarryOn(bin: Bin, games: Signal<Vec<UnderWay>>) -> impl IntoView {
    view! {
        <section class="stack carry-on">
            <h2>{t!("carry-on")}</h2>
            <Folded length=move || games.read().len() let:shown>
                <For
                    each=move || games.get().into_iter().take(shown.get())
                    key=|game| (
                        game.name.clone(),
                        game.urgency,
                        game.title.clone(),
                        game.standing.clone(),
                        game.piles.clone(),
                    )
                    let:game
                >
                    <GameRow bin game />
                </For>
            </Folded>
        </section>
    }
}

#[component]
fn GameRow(bin: Bin, game: UnderWay) -> impl IntoView {
    let UnderWay { name, sort, urgency, piles, title, standing, way_back } = game;
    let summary = t!("game-under-way", game = title.as_str(), standing = standing.as_str());
    let resume = move |_| match &way_back {
        WayBack::Open(route) => address::go(&**route),
        WayBack::Resume(id) => {
            bin.app.resume(id);
            address::go(&Route::Play(None));
        }
    };
    let delete = move || {
        bin.delete(bin.mark(sort, vec![name.clone()]));
        // It may be the one on the table, and that is no news here.
        bin.app.notice.set(None);
    };
    view! {
        <li class:urgent=urgency == Urgency::FriendWaits>
            <button type="button" data-resume=write_piles(&piles) on:click=resume>
                <Sprite name=if urgency == Urgency::WaitsForFriend { "send" } else { "next" } class="icon" />
                <b>{title}</b>
                " "
                <span class="note">{standing}</span>
            </button>
            <Button icon="bin" class="icon-only" on_press=delete>
                {t!("delete-thing", thing = summary)}
            </Button>
        </li>
    }
}
