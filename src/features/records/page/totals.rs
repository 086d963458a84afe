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
    let score = move |level| records.read().records().score(&start.read(), Pairing::Level(level));
    let counts = move |&level: &Level| {
        view! {
            <tr>
                <ScoreCells level score=score(level) />
            </tr>
        }
    };
    let runs = move |&level: &Level| {
        view! { <RunsRow level score=score(level) streaks=records.read().records().streaks(&start.read(), level) /> }
    };
    view! {
        <section class="card totals">
            <h2>{move || start.with(names::game)}</h2>
            <ShowLet some=recent_games let:games>
                // Two tables, because seven columns do not fit a phone.
                <div class="pair-of-tables">
                    <table class="figures">
                        <tr>
                            <ScoreHeadings />
                        </tr>
                        {Level::ALL.iter().map(counts).collect_view()}
                    </table>
                    <table class="figures">
                        <tr>
                            {[t!("column-level"), t!("column-rate"), t!("column-streak"), t!("column-best-streak")]
                                .map(|name| view! { <th scope="col">{name}</th> })}
                        </tr>
                        {Level::ALL.iter().map(runs).collect_view()}
                    </table>
                </div>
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
            <h2>{t!("matches")}</h2>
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
fn RunsRow(level: Level, score: Score, streaks: Streaks) -> impl IntoView {
    view! {
        <tr>
            <th scope="row">{names::level(level)}</th>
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
