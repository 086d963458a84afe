use leptos::prelude::*;

use super::result_class;
use crate::browser::{address, clock};
use crate::model::SessionAction;
use crate::records::Record;
use crate::route::Route;
use crate::ui::state::AppState;
use crate::ui::text::{self, names, t};
use crate::ui::widgets::Button;
use crate::variant::AnyPosition;

const LISTED_AT_FIRST: usize = 20;
const LISTED_ON_REQUEST: usize = 100;

/// The games of some rules, or of all, latest first.
#[component]
pub fn PastGames(filter: Option<AnyPosition>) -> impl IntoView {
    let AppState { records, .. } = expect_context();
    let filter = StoredValue::new(filter);
    let listed = RwSignal::new(LISTED_AT_FIRST);
    let count = move || records.read().records().games_of(filter.read_value().as_ref()).count();
    let games = move || {
        records
            .read()
            .records()
            .games_of(filter.read_value().as_ref())
            .rev()
            .take(listed.get())
            .cloned()
            .collect::<Vec<_>>()
    };
    view! {
        <section class="card">
            <h2>{t!("past-games")}</h2>
            <p class="note">{move || t!("game-count", count = count())}</p>
            <ol class="games">
                <For each=games key=|record| record.id.clone() let:record>
                    <PastGame record />
                </For>
            </ol>
            <Show when=move || { count() > listed.get() }>
                <Button repeats=true on_press=move || *listed.write() += LISTED_ON_REQUEST>
                    {t!("show-more")}
                </Button>
            </Show>
        </section>
    }
}

#[component]
fn PastGame(record: Record) -> impl IntoView {
    let state: AppState = expect_context();
    let (class, result) = (result_class(&record.sheet), text::records::result(&record.sheet));
    let details = t!(
        "game-details",
        title = names::game(record.start()),
        time = text::date_and_time(clock::local_time(record.finished))
    );
    let name = t!("review-game", result = result.as_str(), details = details.as_str());
    let decided = record.decided.map(|result| t!("match-decided", one = result.wins[0], two = result.wins[1]));
    let open = move || {
        state.dispatch(SessionAction::Review(record.sheet.clone()));
        address::go(&Route::Play(None));
    };
    view! {
        <li class=class>
            <div class="about">
                <p>{result}</p>
                <p class="note">{details}</p>
                {decided.map(|words| view! { <p class="note">{words}</p> })}
            </div>
            <Button name on_press=open>
                {t!("review")}
            </Button>
        </li>
    }
}
