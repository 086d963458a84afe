use leptos::prelude::*;

use super::{DailyAction, Puzzles, text};
use crate::platform::Date;
use crate::platform::browser::address;
use crate::platform::text::t;
use crate::route::Route;
use crate::table::{ReviewButton, Stage, TablePage, TableState};
use crate::widgets::{Button, SendLink};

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
                <Show when=move || table.read().person_has_moved() && !puzzles.is_late()>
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
    let again = move || {
        view! {
            <Button class="primary" on_press=move || puzzles.dispatch(DailyAction::StartAgain)>
                {t!("try-again")}
            </Button>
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
                <SendLink
                    link=address::absolute(&Route::Daily(None))
                    words=move || text::result(&puzzles.daily.read(), streak.get())
                    label=t!("daily-share")
                />
                <Button on_press=|| address::go(&Route::Play(None))>{t!("records-play")}</Button>
            </Show>
        </Show>
        <ReviewButton />
    }
}
