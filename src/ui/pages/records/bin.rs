//! The one list of all that has been deleted.

use leptos::prelude::*;

use crate::browser::clock;
use crate::storage::{DAY, DAYS_IN_BIN, Deleted};
use crate::ui::state::Activities;
use crate::ui::text::{bin, date, t};
use crate::ui::widgets::{Button, Folded};

#[component]
pub fn Bin() -> impl IntoView {
    let activities: Activities = expect_context();
    let marks = Memo::new(move |_| activities.app.store.read().bin());
    // The question is about these, and lapses if the bin changes.
    let asked_about = RwSignal::new(Vec::new());
    let is_asking = move || *asked_about.read() == *marks.read();
    view! {
        <Show when=move || !marks.read().is_empty()>
            <section class="card">
                <h2>{t!("bin")}</h2>
                <Folded length=move || marks.read().len() let:shown>
                    <For
                        each=move || marks.get().into_iter().take(shown.get())
                        key=|mark| (mark.time, mark.names.len())
                        let:mark
                    >
                        <Row mark />
                    </For>
                </Folded>
                <div class="buttons">
                    <Button expanded=Signal::derive(is_asking) on_press=move || asked_about.set(marks.get())>
                        {t!("bin-empty")}
                    </Button>
                </div>
                <Show when=is_asking>
                    <div class="notice warning">
                        <p role="alert">
                            {move || bin::question(&activities.app.store.read_untracked(), &marks.read())}
                        </p>
                        <div class="buttons">
                            <Button on_press=move || {
                                activities.empty_bin(&asked_about.get())
                            }>{t!("delete-for-good")}</Button>
                            <Button on_press=move || asked_about.set(Vec::new())>{t!("bin-keep")}</Button>
                        </div>
                    </div>
                </Show>
            </section>
        </Show>
    }
}

#[component]
fn Row(mark: Deleted) -> impl IntoView {
    let activities: Activities = expect_context();
    let thing = bin::name(&activities.app.store.read_untracked(), &mark);
    let (last_day, _) = clock::local_time(mark.time.saturating_add(DAYS_IN_BIN * DAY));
    view! {
        <li>
            <div class="about">
                <p>{thing.clone()}</p>
                <p class="note">{t!("bin-until", date = date(last_day))}</p>
            </div>
            <Button name=t!("bin-bring-back-thing", thing = thing) on_press=move || activities.bring_back(&mark)>
                {t!("bin-bring-back")}
            </Button>
        </li>
    }
}
