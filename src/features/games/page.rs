use leptos::prelude::*;

use crate::engine::game::notation::write_piles;
use crate::platform::browser::address;
use crate::platform::browser::input::is_double_click;
use crate::platform::store::Kind;
use crate::platform::text::t;
use crate::player::{Bin, Deletable, SavedGame};
use crate::route::Route;
use crate::table::Notices;
use crate::table::text::names;
use crate::widgets::{Button, Folded, NothingYet};

pub const GAME: Deletable =
    Deletable::new(SavedGame::KIND, |store, mark| Some(names::game_under_way(&mark.first::<SavedGame>(store)?.table)));

/// `children` list the games that other features have under way, if `has_others`.
#[component]
pub fn GamesPage(bin: Bin, #[prop(into)] has_others: Signal<bool>, children: Children) -> impl IntoView {
    let games = Memo::new(move |_| bin.app.store.read().games_under_way());
    let has_none = move || games.read().is_empty() && !has_others.get();
    view! {
        <div class="page">
            <Notices />
            <Show when=has_none>
                <NothingYet title=t!("games-under-way") words=t!("games-none") />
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
                            <GameRow bin game />
                        </For>
                    </Folded>
                </section>
            </Show>
            {children()}
        </div>
    }
}

#[component]
fn GameRow(bin: Bin, game: SavedGame) -> impl IntoView {
    let (id, name, table) = (game.id(), game.name(), game.table);
    let (position, summary) = (table.game().position(), names::game_under_way(&table));
    let resume = move |click| {
        if !is_double_click(&click) {
            bin.app.resume(&id);
            address::go(&Route::Play(None));
        }
    };
    let delete = move || {
        bin.delete(bin.mark(GAME, vec![name.clone()]));
        // It may be the one on the table, and that is no news here.
        bin.app.notice.set(None);
    };
    view! {
        <li class="win">
            <button type="button" class="about" data-resume=write_piles(&position.piles) on:click=resume>
                <b>{names::standing(&table)}</b>
                <span class="note">{names::game_with_rules(&table.sheet)}</span>
            </button>
            <Button icon="bin" class="icon-only" on_press=delete>
                {t!("delete-thing", thing = summary)}
            </Button>
        </li>
    }
}
