use leptos::prelude::*;

use super::{Correspondence, GAME_BY_LINK, GameByLink, LinkStatus, text};
use crate::engine::game::notation::write_piles;
use crate::platform::store::Kind;
use crate::platform::text::t;
use crate::table::text::names;
use crate::widgets::{Button, Folded};

/// The games by link that are under way, and whose move each waits for.
#[component]
pub fn GamesByLink(correspondence: Correspondence, #[prop(optional)] except: Option<u32>) -> impl IntoView {
    let Correspondence { bin, .. } = correspondence;
    let games = Memo::new(move |_| {
        correspondence.under_way().into_iter().filter(|game| Some(game.id) != except).collect::<Vec<_>>()
    });
    let row = move |game: GameByLink| {
        let (name, title) = (game.name(), text::title(&game.sheet));
        let details =
            t!("by-link-details", game = names::game(game.sheet.game.start()), count = game.sheet.game.moves().len());
        view! {
            <li class:win=game.status() != LinkStatus::Waiting>
                <a
                    class="about"
                    href=game.route().to_string()
                    data-resume=write_piles(&game.sheet.game.position().piles)
                >
                    <p>{text::line(&game)}</p>
                    <p class="note">{details}</p>
                </a>
                <Button
                    icon="bin"
                    class="icon-only"
                    on_press=move || bin.delete(bin.mark(GAME_BY_LINK, vec![name.clone()]))
                >
                    {t!("delete-thing", thing = title)}
                </Button>
            </li>
        }
    };
    view! {
        <Show when=move || !games.read().is_empty()>
            <section class="card">
                <h2>{t!("by-link-games")}</h2>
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
