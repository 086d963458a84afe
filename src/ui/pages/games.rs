//! The games and matches under way.

use crate::browser::address;
use crate::browser::input::is_double_click;
use crate::game::notation::write_piles;
use crate::route::Route;
use crate::storage::{Kind, SavedGame, What};
use crate::ui::components::{AwayList, Notices};
use crate::ui::state::Activities;
use crate::ui::text::{names, t};
use crate::ui::widgets::{Button, Folded, Sprite};
use leptos::prelude::*;

#[component]
pub fn GamesPage() -> impl IntoView {
    let activities: Activities = expect_context();
    let games = Memo::new(move |_| activities.app.store.read().games_under_way());
    let has_none = move || games.read().is_empty() && activities.away_games_under_way().is_empty();
    view! {
        <div class="page">
            <Notices />
            <Show when=has_none>
                <section class="card welcome">
                    <h2>{t!("games-under-way")}</h2>
                    <Sprite name="sasquatch-waits" class="host" />
                    <p>{t!("games-none")}</p>
                    <a class="button primary" href=Route::Play(None).to_string()>
                        {t!("records-play")}
                    </a>
                </section>
            </Show>
            <Show when=move || !games.read().is_empty()>
                <section class="card">
                    <h2>{t!("games-under-way")}</h2>
                    <Folded length=move || games.read().len() let:shown>
                        <For
                            each=move || games.get().into_iter().take(shown.get())
                            key=|game| (game.table.id, game.changed)
                            let:game
                        >
                            <GameRow game />
                        </For>
                    </Folded>
                </section>
            </Show>
            <AwayList />
        </div>
    }
}

#[component]
fn GameRow(game: SavedGame) -> impl IntoView {
    let activities: Activities = expect_context();
    let (id, name, table) = (game.id(), game.name(), game.table);
    let (position, summary) = (table.game().position(), names::game_under_way(&table));
    let resume = move |click| {
        if !is_double_click(&click) {
            activities.app.resume(&id);
            address::go(&Route::Play(None));
        }
    };
    view! {
        <li class="win">
            <button type="button" class="about" data-resume=write_piles(&position.piles) on:click=resume>
                <b>{names::standing(&table)}</b>
                <span class="note">{names::game_with_rules(&table.sheet)}</span>
            </button>
            <Button icon="bin" class="icon-only" on_press=move || activities.delete_game(What::Game, name.clone())>
                {t!("delete-thing", thing = summary)}
            </Button>
        </li>
    }
}
