use leptos::prelude::*;

use crate::browser::{address, clock};
use crate::route::Route;
use crate::storage::{DAYS_TO_UNDO, Slate};
use crate::ui::downloads::download_own_json;
use crate::ui::state::Activities;
use crate::ui::text::{date_and_time, homework, t};
use crate::ui::widgets::Button;

/// A clean slate for a shared device, and the way back to each earlier pupil.
#[component]
pub fn NextPupil() -> impl IntoView {
    let activities: Activities = expect_context();
    let has_failed = RwSignal::new(false);
    let change_hands = move |returning: Option<u64>| {
        // The next pupil most likely has the same work to do, and the same secret to find.
        let set_work = untrack(|| activities.pupil()).filter(|_| returning.is_none());
        let address = activities
            .app
            .address_keeping_secret(&set_work.map_or(Route::Ladder, |pupil| Route::Assignment(pupil.assignment)));
        match activities.change_hands(returning) {
            Ok(()) => address::start_over(&address),
            Err(_) => has_failed.set(true),
        }
    };
    let slate = move |slate: Slate| {
        let title = homework::slate(&slate.name, date_and_time(clock::local_time(slate.time)));
        view! {
            <li>
                <p class="about">{title.clone()}</p>
                <Button
                    name=t!("slate-bring-back-whose", whose = title.as_str())
                    on_press=move || change_hands(Some(slate.time))
                >
                    {t!("slate-bring-back")}
                </Button>
                <Button
                    name=t!("slate-delete", whose = title.as_str())
                    on_press=move || activities.delete_slate(slate.time)
                >
                    {t!("delete-for-good")}
                </Button>
            </li>
        }
    };
    view! {
        <h3>{t!("slate-heading")}</h3>
        <p class="note">{t!("slate-explained", days = DAYS_TO_UNDO)}</p>
        <p class="buttons">
            <Button on_press=move || download_own_json(activities)>{t!("slate-export")}</Button>
            <Button on_press=move || change_hands(None)>{t!("slate-clean")}</Button>
        </p>
        <Show when=move || has_failed.get()>
            <p role="alert" class="problem">
                {t!("slate-failed")}
            </p>
        </Show>
        <ol class="games slates">
            <For each=move || activities.slates() key=Slate::clone children=slate />
        </ol>
    }
}
