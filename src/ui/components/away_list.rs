use leptos::prelude::*;

use crate::model::{AwayGame, AwayStatus};
use crate::route::Route;
use crate::ui::state::Activities;
use crate::ui::text::{away, names, t};
use crate::ui::widgets::Button;

/// The games by link that are under way, and whose move each waits for.
#[component]
pub fn AwayList(#[prop(optional)] except: Option<u32>) -> impl IntoView {
    let activities: Activities = expect_context();
    let last_removed = RwSignal::new(None);
    let listed = move || {
        let mut games = activities.away_games.get();
        games.retain(|game| Some(game.id) != except && !game.is_put_away && game.status() != AwayStatus::Over);
        games.sort_by_key(AwayGame::status);
        games
    };
    let put_away = move |id, is_put_away: bool| {
        activities.change_away_game(id, |game| game.is_put_away = is_put_away);
        last_removed.set(is_put_away.then_some(id));
    };
    let row = move |game: AwayGame| {
        let (id, title) = (game.id, away::title(&game.sheet));
        let details =
            t!("away-details", game = names::game(game.sheet.game.start()), count = game.sheet.game.moves().len());
        view! {
            <li class:win=game.status() != AwayStatus::Waiting>
                <a class="about" href=Route::Away(game.to_send()).to_string()>
                    <p>{away::status(&game)}</p>
                    <p class="note">{details}</p>
                </a>
                <Button icon="close" class="icon-only" on_press=move || put_away(id, true)>
                    {t!("away-remove", title = title)}
                </Button>
            </li>
        }
    };
    view! {
        <Show when=move || !listed().is_empty() || last_removed.get().is_some()>
            <section class="card">
                <h2>{t!("away-games")}</h2>
                <ol class="games">
                    <For each=listed key=|game| (game.id, game.status(), game.sheet.game.moves().len()) children=row />
                </ol>
                <ShowLet some=last_removed let:id>
                    <Button on_press=move || put_away(id, false)>{t!("away-put-back")}</Button>
                </ShowLet>
            </section>
        </Show>
    }
}
