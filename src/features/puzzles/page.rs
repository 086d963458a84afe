use leptos::prelude::*;
use leptos::task::spawn_local;

use super::{DailyAction, Puzzles, text};
use crate::engine::TableAction;
use crate::engine::game::Side;
use crate::platform::Date;
use crate::platform::browser::{address, files};
use crate::platform::text::t;
use crate::route::Route;
use crate::table::{Stage, TablePage, TableState};
use crate::widgets::Button;

#[component]
pub fn DailyPage(puzzles: Puzzles, date: Option<Date>) -> impl IntoView {
    puzzles.open_day(date);
    Effect::watch(move || puzzles.app.today.track(), move |_, _, _| puzzles.open_day(date), false);
    let table = MappedSignal::new(*puzzles.daily, |daily| &daily.table, |daily| &mut daily.table);
    provide_context(TableState::new(table, move |action| puzzles.dispatch(DailyAction::Table(action))));
    let streak = Signal::derive(move || puzzles.streak());

    let title = move || puzzles.daily.with(text::title);
    let task = move || text::standing(&puzzles.daily.read(), streak.get(), puzzles.is_late());
    view! {
        <TablePage title task>
            <Stage
                score=t!("against")
                moral=move || text::moral(&puzzles.daily.read(), puzzles.is_late())
                ending=move || view! { <Ending puzzles streak /> }
            >
                <Show when=move || {
                    table.with(|table| table.person_has_moved() && !table.has_ended()) && !puzzles.is_late()
                }>
                    <Button icon="new" on_press=move || puzzles.dispatch(DailyAction::StartAgain)>
                        {t!("try-again")}
                    </Button>
                </Show>
            </Stage>
        </TablePage>
    }
}

#[component]
fn Ending(puzzles: Puzzles, streak: Signal<u64>) -> impl IntoView {
    let TableState { table, act, .. } = expect_context();
    let again = move || {
        view! {
            <Button class="primary" on_press=move || puzzles.dispatch(DailyAction::StartAgain)>
                {t!("try-again")}
            </Button>
            <Show when=move || table.read().sheet.winner() == Some(Side::Two)>
                <Button on_press=move || act.run(TableAction::Review)>{t!("see-mistake")}</Button>
            </Show>
        }
    };
    let today = move || {
        view! {
            <Button class="primary" on_press=move || puzzles.open_day(None)>
                {t!("daily-open")}
            </Button>
        }
    };
    view! {
        <Show when=move || !puzzles.is_late() fallback=today>
            <Show when=move || puzzles.daily.with(|daily| daily.is_won && !daily.is_practice) fallback=again>
                <ShareResult puzzles streak />
            </Show>
        </Show>
    }
}

/// A line that tells how it went, and nothing of the puzzle.
#[component]
fn ShareResult(puzzles: Puzzles, streak: Signal<u64>) -> impl IntoView {
    let line = move || text::line_to_share(&puzzles.daily.read(), streak.get(), address::absolute(&Route::Daily(None)));
    let was_copied = RwSignal::new(None::<bool>);
    let outcome = |copied| if copied { t!("daily-copied") } else { t!("daily-copy-by-hand") };
    let copy = move || {
        let line = line();
        spawn_local(async move { _ = was_copied.try_set(Some(files::copy(&line).await)) });
    };
    view! {
        <Button class="primary" on_press=copy>
            {t!("daily-share")}
        </Button>
        <Button on_press=|| address::go(&Route::Play(None))>{t!("records-play")}</Button>
        <div class="shared-line">
            <p role="status">{move || was_copied.get().map(outcome).unwrap_or_default()}</p>
            <Show when=move || was_copied.get().is_some()>
                <textarea readonly rows="3" aria-label=t!("daily-line") prop:value=line></textarea>
            </Show>
        </div>
    }
}
