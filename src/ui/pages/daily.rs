use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::{address, files};
use crate::game::Side;
use crate::model::{DailyAction, TableAction};
use crate::route::Route;
use crate::study::Date;
use crate::ui::components::{Coach, History, Notices, Stage};
use crate::ui::state::Activities;
use crate::ui::table_state::TableState;
use crate::ui::text::{daily, t};
use crate::ui::widgets::Button;

#[component]
pub fn DailyPage(date: Option<Date>) -> impl IntoView {
    let activities: Activities = expect_context();
    activities.open_daily(date);
    Effect::watch(move || activities.app.today.track(), move |_, _, _| activities.open_daily(date), false);
    let table = Signal::derive(move || activities.daily.read().table.clone());
    provide_context(TableState::new(table, move |action| activities.dispatch_daily(DailyAction::Table(action))));
    let streak = Signal::derive(move || activities.daily_streak());

    view! {
        <div class="play lesson">
            <div class="lead-in">
                <Notices />
                <section class="card question">
                    <h2>{move || activities.daily.with(daily::title)}</h2>
                    <p>{move || daily::standing(&activities.daily.read(), streak.get(), activities.is_daily_late())}</p>
                </section>
            </div>
            <Stage
                score=t!("against")
                moral=move || daily::moral(&activities.daily.read(), activities.is_daily_late())
                ending=move || view! { <Ending streak /> }
            >
                <Show when=move || {
                    table.with(|table| table.person_has_moved() && !table.has_ended()) && !activities.is_daily_late()
                }>
                    <Button icon="new" on_press=move || activities.dispatch_daily(DailyAction::StartAgain)>
                        {t!("try-again")}
                    </Button>
                </Show>
            </Stage>
            <div class="side">
                <Coach />
                <History />
            </div>
        </div>
    }
}

#[component]
fn Ending(streak: Signal<u64>) -> impl IntoView {
    let activities: Activities = expect_context();
    let TableState { table, act, .. } = expect_context();
    let again = move || {
        view! {
            <Button class="primary" on_press=move || activities.dispatch_daily(DailyAction::StartAgain)>
                {t!("try-again")}
            </Button>
            <Show when=move || table.read().sheet.winner() == Some(Side::Two)>
                <Button on_press=move || act.run(TableAction::Review)>{t!("see-mistake")}</Button>
            </Show>
        }
    };
    let today = move || {
        view! {
            <Button class="primary" on_press=move || activities.open_daily(None)>
                {t!("daily-open")}
            </Button>
        }
    };
    view! {
        <Show when=move || !activities.is_daily_late() fallback=today>
            <Show when=move || activities.daily.with(|daily| daily.is_won && !daily.is_practice) fallback=again>
                <ShareResult streak />
            </Show>
        </Show>
    }
}

/// A line that tells how it went, and nothing of the puzzle.
#[component]
fn ShareResult(streak: Signal<u64>) -> impl IntoView {
    let activities: Activities = expect_context();
    let line =
        move || daily::line_to_share(&activities.daily.read(), streak.get(), address::absolute(&Route::Daily(None)));
    let was_copied = RwSignal::new(None::<bool>);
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
            <p role="status">
                {move || {
                    was_copied
                        .get()
                        .map_or_else(
                            String::new,
                            |copied| if copied { t!("daily-copied") } else { t!("daily-copy-by-hand") },
                        )
                }}
            </p>
            <Show when=move || was_copied.get().is_some()>
                <textarea readonly rows="3" aria-label=t!("daily-line") prop:value=line></textarea>
            </Show>
        </div>
    }
}
