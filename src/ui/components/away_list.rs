use crate::game::notation::write_piles;
use crate::model::{AwayGame, AwayStatus};
use crate::route::Route;
use crate::storage::{Kind, What};
use crate::ui::state::Activities;
use crate::ui::text::{away, names, t};
use crate::ui::widgets::{Button, Folded};
use leptos::prelude::*;

/// The games by link that are under way, and whose move each waits for.
#[component]
pub fn AwayList(#[prop(optional)] except: Option<u32>) -> impl IntoView {
    let activities: Activities = expect_context();
    let games = Memo::new(move |_| {
        activities.away_games_under_way().into_iter().filter(|game| Some(game.id) != except).collect::<Vec<_>>()
    });
    let row = move |game: AwayGame| {
        let (name, title) = (game.name(), away::title(&game.sheet));
        let details =
            t!("away-details", game = names::game(game.sheet.game.start()), count = game.sheet.game.moves().len());
        view! {
            <li class:win=game.status() != AwayStatus::Waiting>
                <a
                    class="about"
                    href=Route::Away(game.to_send()).to_string()
                    data-resume=write_piles(&game.sheet.game.position().piles)
                >
                    <p>{away::status(&game)}</p>
                    <p class="note">{details}</p>
                </a>
                <Button
                    icon="bin"
                    class="icon-only"
                    on_press=move || activities.delete_game(What::GameByLink, name.clone())
                >
                    {t!("delete-thing", thing = title)}
                </Button>
            </li>
        }
    };
    view! {
        <Show when=move || !games.read().is_empty()>
            <section class="card">
                <h2>{t!("away-games")}</h2>
                <Folded length=move || games.read().len() let:shown>
                    <For
                        each=move || games.get().into_iter().take(shown.get())
                        key=|game| (game.id, game.status(), game.sheet.game.moves().len())
                        children=row
                    />
                </Folded>
            </section>
        </Show>
    }
}
