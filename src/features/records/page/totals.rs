use leptos::prelude::*;

use super::result_class;
use crate::engine::Scoresheet;
use crate::engine::game::Position;
use crate::engine::opponent::Level;
use crate::features::records::text;
use crate::platform::text::t;
use crate::player::{AppState, Pairing, Score, Streaks};
use crate::table::text::names;
use crate::table::{HeadToHeads, ScoreCells, ScoreHeadings, head_to_head};

/// `style/features/records.css` has a column for each.
const GAMES_IN_FORM: usize = 20;

/// The results under one set of rules.
#[component]
pub fn Totals(start: Position) -> impl IntoView {
    let AppState { records, .. } = expect_context();
    let start = Signal::stored(start);
    let recent_games = move || {
        let (cache, start) = (records.read(), start.get());
        let sheets = cache.records().games_of(Some(&start)).map(|record| &record.sheet);
        let mut latest: Vec<_> =
            sheets.rev().filter(|sheet| sheet.level().is_some()).take(GAMES_IN_FORM).cloned().collect();
        latest.reverse();
        (!latest.is_empty()).then_some(latest)
    };
    let row = move |&level: &Level| {
        let (cache, start) = (records.read(), start.get());
        let (score, streaks) =
            (cache.records().score(&start, Pairing::Level(level)), cache.records().streaks(&start, level));
        view! { <LevelRow level score streaks /> }
    };
    view! {
        <section class="card totals">
            <h2>{move || start.with(names::game)}</h2>
            <ShowLet some=recent_games let:games>
                <table class="figures">
                    <tr>
                        <ScoreHeadings />
                        <th scope="col">{t!("column-rate")}</th>
                        <th scope="col">{t!("column-streak")}</th>
                        <th scope="col">{t!("column-best-streak")}</th>
                    </tr>
                    {Level::ALL.iter().map(row).collect_view()}
                </table>
                <RecentForm games />
            </ShowLet>
            <HeadToHeads start />
        </section>
    }
}

/// Matches won and lost, under any rules.
#[component]
pub fn Matches() -> impl IntoView {
    let AppState { records, .. } = expect_context();
    let scores = move || records.read().records().matches().to_vec();
    let row = move |&level: &Level| {
        scores().into_iter().find(|score| score.pairing == Pairing::Level(level)).map(|score| {
            view! {
                <tr>
                    <ScoreCells level score />
                </tr>
            }
        })
    };
    view! {
        <section class="card totals">
            <h2>{t!("matches-won")}</h2>
            <Show when=move || scores().iter().any(|score| matches!(score.pairing, Pairing::Level(_)))>
                <table class="figures">
                    <tr>
                        <ScoreHeadings />
                    </tr>
                    {move || Level::ALL.iter().map(row).collect_view()}
                </table>
            </Show>
            {move || scores().iter().map(head_to_head).collect_view()}
        </section>
    }
}

#[component]
fn LevelRow(level: Level, score: Score, streaks: Streaks) -> impl IntoView {
    view! {
        <tr>
            <ScoreCells level score=score.clone() />
            <td>{if score.games() == 0 { "–".to_owned() } else { t!("percent", percent = score.win_rate()) }}</td>
            <td>{streaks.current}</td>
            <td>{streaks.best}</td>
        </tr>
    }
}

/// Wins rise above a line and losses hang below it, oldest first.
#[component]
fn RecentForm(games: Vec<Scoresheet>) -> impl IntoView {
    let in_words = games.iter().map(text::result).collect::<Vec<_>>().join(", ");
    view! {
        <p class="note">{t!("recent-form")}</p>
        <div class="form" role="img" aria-label=in_words>
            {games.iter().map(|sheet| view! { <i class=result_class(sheet)></i> }).collect_view()}
        </div>
    }
}
