mod best_levels;
mod bin;
mod past_games;
mod totals;

use best_levels::BestLevels;
use bin::BinCard;
use leptos::prelude::*;
use past_games::PastGames;
use totals::{Matches, Totals};

use super::RecordsState;
use crate::engine::game::Position;
use crate::engine::{Opponent, Scoresheet};
use crate::platform::text::t;
use crate::player::{Achievement, AppState, read_records};
use crate::table::text::names;
use crate::table::{Achievements, Notices};
use crate::widgets::NothingYet;

/// How many sets of rules the filter offers, and how many get a card when it is off.
const RULES_OFFERED: usize = 200;
const RULES_SHOWN: usize = 6;

/// `children` are for export and import.
#[component]
pub fn RecordsPage(
    records_state: RecordsState,
    #[prop(into)] achievements: Signal<Vec<Achievement>>,
    children: ChildrenFn,
) -> impl IntoView {
    let state: AppState = expect_context();
    read_records(state);
    let count = move || state.records.with(|cache| cache.is_loaded().then(|| cache.records().count()));
    let has_done_something = move || count() != Some(0) || achievements.read().iter().any(|card| card.is_begun);
    let nothing_yet = || view! { <NothingYet title=t!("records-none") words=t!("records-invitation") /> };
    view! {
        <div class="page" data-games=count>
            <Notices />
            <Show when=move || count().is_some() fallback=|| view! { <p class="card">{t!("records-loading")}</p> }>
                <Show when=has_done_something fallback=nothing_yet>
                    <h2>{t!("section-records")}</h2>
                    <Achievements cards=achievements />
                    <BestLevels />
                    <Show when=move || count() != Some(0)>
                        <Results records_state />
                    </Show>
                </Show>
                {children()}
                <BinCard bin=records_state.bin />
            </Show>
        </div>
    }
}

#[component]
fn Results(records_state: RecordsState) -> impl IntoView {
    let AppState { records, .. } = expect_context();
    let offered = Memo::new(move |_| records.read().records().recent_rules(RULES_OFFERED));
    // The games of the chosen rules may have been cleared since.
    let filter = Memo::new(move |_| records_state.filter.get().filter(|chosen| offered.read().contains(chosen)));
    let choose = move |value: String| {
        records_state.filter.set(value.parse().ok().and_then(|index: usize| offered.read().get(index).cloned()))
    };
    let shown = move || match filter.get() {
        Some(chosen) => vec![chosen],
        None => offered.get().into_iter().take(RULES_SHOWN).collect(),
    };
    let option = move |(index, start): (usize, Position)| {
        let name = names::game(&start);
        view! {
            <option value=index prop:selected=move || filter.read().as_ref() == Some(&start)>
                {name}
            </option>
        }
    };
    view! {
        <section class="card filter">
            <h2>{t!("records-results")}</h2>
            <label for="rules">{t!("records-filter")}</label>
            <select id="rules" on:change:target=move |event| choose(event.target().value())>
                <option value="all">{t!("records-all")}</option>
                <For each=move || offered.get().into_iter().enumerate() key=Clone::clone children=option />
            </select>
        </section>
        <Show when=move || filter.read().is_none() && !records.read().records().matches().is_empty()>
            <Matches />
        </Show>
        <For each=shown key=Position::clone let:start>
            <Totals start />
        </For>
        <Show when=move || { filter.read().is_none() && offered.read().len() > RULES_SHOWN }>
            <p class="note">{t!("records-more-rules")}</p>
        </Show>
        // Made anew for each filter, so that the list starts out short again.
        {move || view! { <PastGames records_state filter=filter.get() /> }}
    }
}

/// The class that colours a game's result.
fn result_class(sheet: &Scoresheet) -> &'static str {
    match sheet.winner() {
        _ if sheet.options.opponent == Opponent::Friend => "pair",
        Some(winner) if !sheet.is_person(winner) => "loss",
        _ if sheet.assisted => "helped",
        _ => "win",
    }
}
