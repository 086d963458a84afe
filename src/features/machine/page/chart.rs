use leptos::prelude::*;

use super::mark_icon;
use crate::features::machine::{MachineState, Mastery, Point, RECENT_GAMES, learning_curve, text};
use crate::platform::text::{number, t};
use crate::widgets::{Sprite, Switch};

#[component]
pub fn Chart(state: MachineState, shows_marks: RwSignal<bool>) -> impl IntoView {
    let MachineState { machine, .. } = state;
    let curve = Memo::new(move |_| {
        machine.with(|machine| learning_curve(&machine.memory.learner, &machine.start, &machine.memory.trials))
    });
    let games = move || machine.read().memory.games;
    let percent = |share: f64| (100.0 * share).round() as u64;
    let line = move |share: fn(&Point) -> f64| {
        let curve = curve.read();
        // The first point starts at the axis, so that one game already draws a line.
        let points = curve.first().into_iter().chain(curve.iter()).enumerate();
        points.map(|(game, point)| format!("{game},{} ", 100 - percent(share(point)))).collect::<String>()
    };
    let latest = move |share: fn(&Point) -> f64| curve.read().last().map_or(0, |point| percent(share(point)));
    let recent_wins = move || {
        let count = curve.read().len().min(RECENT_GAMES);
        t!("machine-recent-wins", count = count, percent = latest(|point| point.recent_wins))
    };
    let mark = |mark| {
        view! {
            <li>
                <Sprite name=mark_icon(mark) class="icon" />
                {text::mark_name(mark)}
            </li>
        }
    };
    view! {
        <section class="card progress">
            <h2>{t!("machine-chart")}</h2>
            <Show when=move || games() != 0 fallback=|| view! { <p class="note">{t!("machine-no-games")}</p> }>
                <div class="chart" aria-hidden="true">
                    <div class="scale">
                        {[100_u64, 50, 0].map(|share| view! { <span>{t!("percent", percent = share)}</span> })}
                    </div>
                    <svg viewBox=move || format!("0 0 {} 100", curve.read().len()) preserveAspectRatio="none">
                        <polyline class="most" points=move || line(|point| point.most_possible) />
                        <polyline class="sure" points=move || line(|point| point.sure_share) />
                        <polyline class="wins" points=move || line(|point| point.recent_wins) />
                    </svg>
                    <div class="span">
                        <span>{move || number(games().saturating_sub(curve.read().len() as u64))}</span>
                        <span>{move || t!("game-count", count = games())}</span>
                    </div>
                </div>
                <ol class="legend">
                    <li class="wins">{recent_wins}</li>
                    <li class="most">
                        {move || t!("machine-most-possible", percent = latest(|point| point.most_possible))}
                    </li>
                    <li class="sure">{move || t!("machine-sure-share", percent = latest(|point| point.sure_share))}</li>
                </ol>
            </Show>
            <Show when=move || !state.bin.app.has_hints_off()>
                <Switch checked=shows_marks on_change=move |on| shows_marks.set(on)>
                    {t!("machine-marks")}
                </Switch>
            </Show>
            <Show when=move || shows_marks.get()>
                <ol class="marks">{[Mastery::Sure, Mastery::Unsure, Mastery::Unwinnable].map(mark)}</ol>
            </Show>
        </section>
    }
}
