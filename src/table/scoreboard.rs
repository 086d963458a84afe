//! Wins and losses under the rules on the table.

use leptos::prelude::*;

use super::TableState;
use super::text::names;
use crate::engine::game::Position;
use crate::engine::opponent::Level;
use crate::platform::text::t;
use crate::player::{AppState, Pairing, Score};
use crate::widgets::Button;

const PAIRS_AT_A_TIME: usize = 30;

#[component]
pub fn Scoreboard() -> impl IntoView {
    let TableState { table, .. } = expect_context();
    let AppState { records, .. } = expect_context();
    let start = Memo::new(move |_| table.read().game().start().clone());

    let has_result = move || records.read().records().has_result(&start.read(), table.read().sheet.level().is_some());
    let row = move |&level: &Level| {
        let score = Signal::derive(move || records.read().records().score(&start.read(), Pairing::Level(level)));
        view! {
            <tr>
                <ScoreCells level score />
            </tr>
        }
    };
    view! {
        <Show when=has_result fallback=|| view! { <p class="card note scoreboard">{t!("scoreboard-empty")}</p> }>
            <section class="card scoreboard">
                <h2>{t!("scoreboard")}</h2>
                <p class="note">{move || start.with(names::game)}</p>
                <table class="figures" hidden=move || table.read().sheet.level().is_none()>
                    <tr>
                        <ScoreHeadings />
                    </tr>
                    {Level::ALL.iter().map(row).collect_view()}
                </table>
                <HeadToHeads start />
            </section>
        </Show>
    }
}

#[component]
pub fn ScoreHeadings() -> impl IntoView {
    [t!("column-level"), t!("column-wins"), t!("column-losses"), t!("column-with-help")]
        .map(|name| view! { <th scope="col">{name}</th> })
}

#[component]
pub fn ScoreCells(level: Level, #[prop(into)] score: Signal<Score>) -> impl IntoView {
    view! {
        <th scope="row">{names::level(level)}</th>
        <td>{move || score.read().wins[0]}</td>
        <td>{move || score.read().wins[1]}</td>
        <td>{move || score.read().assisted[0]}</td>
    }
}

/// A line for each of the newest pairs of friends who have played these rules.
#[component]
pub fn HeadToHeads(#[prop(into)] start: Signal<Position>) -> impl IntoView {
    let AppState { records, .. } = expect_context();
    let listed = RwSignal::new(PAIRS_AT_A_TIME);
    let lines = move || {
        let (cache, start) = (records.read(), start.get());
        let scores: Vec<_> = cache.records().head_to_heads(&start).collect();
        let latest = scores[scores.len().saturating_sub(listed.get())..].iter().copied();
        latest.map(head_to_head).collect_view()
    };
    view! {
        {lines}
        <Show when=move || records.read().records().head_to_heads(&start.read()).nth(listed.get()).is_some()>
            <Button repeats=true on_press=move || *listed.write() += PAIRS_AT_A_TIME>
                {t!("show-more")}
            </Button>
        </Show>
    }
}

/// "Red 3 : 2 Blue", with whoever is ahead first.
pub fn head_to_head(Score { pairing, wins, .. }: &Score) -> Option<impl IntoView + use<>> {
    let Pairing::Friends(friends) = pairing else { return None };
    let [one, two] = friends.each_ref().map(names::player);
    let (one, two) = if wins[0] < wins[1] { (two, one) } else { (one, two) };
    let line = t!("head-to-head", one = one, two = two, score = names::winners_score(*wins));
    Some(view! { <p class="pair">{line}</p> })
}
