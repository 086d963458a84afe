use leptos::prelude::*;

use super::result_class;
use crate::engine::game::Position;
use crate::features::records::{RecordsState, text};
use crate::platform::browser::{address, clock};
use crate::platform::text::{date_and_time, t};
use crate::player::{AppState, Record};
use crate::route::Route;
use crate::table::text::names;
use crate::widgets::{Button, Folded};

/// The games of some rules, or of all, latest first.
#[component]
pub fn PastGames(records_state: RecordsState, filter: Option<Position>) -> impl IntoView {
    let AppState { records, .. } = expect_context();
    let filter = StoredValue::new(filter);
    let count = move || records.read().records().games_of(filter.read_value().as_ref()).count();
    let games = move |most| {
        records.read().records().games_of(filter.read_value().as_ref()).rev().take(most).cloned().collect::<Vec<_>>()
    };
    view! {
        <section class="card">
            <h2>{t!("past-games")}</h2>
            <p class="note">{move || t!("game-count", count = count())}</p>
            <Folded length=count let:shown>
                <For each=move || games(shown.get()) key=|record| record.id.clone() let:record>
                    <PastGame records_state record />
                </For>
            </Folded>
        </section>
    }
}

#[component]
fn PastGame(records_state: RecordsState, record: Record) -> impl IntoView {
    let (class, result) = (result_class(&record.sheet), text::result(&record.sheet));
    let details = t!(
        "game-details",
        title = names::game(record.start()),
        time = date_and_time(clock::local_time(record.finished))
    );
    let name = t!("review-game", result = result.as_str(), details = details.as_str());
    let decided = record.decided.map(|result| t!("match-decided", score = names::winners_score(result.wins)));
    let delete = t!("delete-thing", thing = t!("bin-record", result = result.as_str(), game = details.as_str()));
    let record = StoredValue::new(record);
    let open = move || {
        records_state.bin.app.review(record.get_value().sheet);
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
            <Button icon="bin" class="icon-only" on_press=move || records_state.delete(&record.get_value())>
                {delete}
            </Button>
        </li>
    }
}
