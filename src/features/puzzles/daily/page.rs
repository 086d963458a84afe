use leptos::prelude::*;

use super::{DailyAction, Days, Week, text};
use crate::platform::Date;
use crate::platform::browser::address;
use crate::platform::text::t;
use crate::route::Route;
use crate::table::{ReviewButton, Stage, TablePage, TableState};
use crate::widgets::{Button, SendLink};

#[component]
pub fn DailyPage(days: Days, date: Option<Date>) -> impl IntoView {
    days.open_day(date);
    Effect::watch(move || days.app.today.track(), move |_, _, _| days.open_day(date), false);
    let table = MappedSignal::new(*days.daily, |daily| &daily.table, |daily| &mut daily.table);
    provide_context(TableState::new(table, move |action| days.dispatch(DailyAction::Table(action))));
    let streak = Signal::derive(move || days.streak());

    let title = move || days.daily.with(text::title);
    let task = move || text::standing(&days.daily.read(), streak.get(), days.is_late());
    view! {
        <TablePage title task>
            <Stage
                score=t!("against")
                heading=move || view! { <Week days /> }
                moral=move || text::moral(&days.daily.read(), days.is_late())
                ending=move || view! { <Ending days streak /> }
            >
                <Show when=move || table.read().person_has_moved() && !days.is_late()>
                    <Button icon="new" on_press=move || days.dispatch(DailyAction::StartAgain)>
                        {t!("try-again")}
                    </Button>
                </Show>
                <Button icon="puzzle" on_press=|| address::go(&Route::Puzzles)>
                    {t!("more-puzzles")}
                </Button>
            </Stage>
        </TablePage>
    }
}

#[component]
fn Ending(days: Days, streak: Signal<u64>) -> impl IntoView {
    let again = move || {
        view! {
            <Button class="primary" on_press=move || days.dispatch(DailyAction::StartAgain)>
                {t!("try-again")}
            </Button>
        }
    };
    let today = move || {
        view! {
            <Button class="primary" on_press=move || days.open_day(None)>
                {t!("daily-open")}
            </Button>
        }
    };
    view! {
        <Show when=move || !days.is_late() fallback=today>
            <Show when=move || days.daily.with(|daily| daily.is_won && !daily.is_practice) fallback=again>
                <SendLink
                    link=address::absolute(&Route::Daily(None))
                    words=move || text::result(&days.daily.read(), streak.get())
                    label=t!("daily-share")
                />
            </Show>
        </Show>
        <Button class="other" on_press=|| address::go(&Route::Puzzles)>
            {t!("more-puzzles")}
        </Button>
        <ReviewButton />
    }
}
