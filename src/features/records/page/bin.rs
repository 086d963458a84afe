//! The one list of all that has been deleted.

use leptos::prelude::*;

use crate::features::records::text;
use crate::platform::browser::clock;
use crate::platform::store::{DAY, DAYS_IN_BIN, Deleted};
use crate::platform::text::{date, t};
use crate::player::Bin;
use crate::widgets::{Button, Folded};

#[component]
pub fn BinCard(bin: Bin) -> impl IntoView {
    let marks = Memo::new(move |_| bin.app.store.read().bin());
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
                        <Row bin mark />
                    </For>
                </Folded>
                <div class="buttons">
                    <Button expanded=Signal::derive(is_asking) on_press=move || asked_about.set(marks.get())>
                        {t!("bin-empty")}
                    </Button>
                </div>
                <Show when=is_asking>
                    <div class="notice warning">
                        <p role="alert">{move || text::bin_question(bin, &marks.read())}</p>
                        <div class="buttons">
                            <Button on_press=move || { bin.empty(&asked_about.get()) }>{t!("delete-for-good")}</Button>
                            <Button on_press=move || asked_about.set(Vec::new())>{t!("bin-keep")}</Button>
                        </div>
                    </div>
                </Show>
            </section>
        </Show>
    }
}

#[component]
fn Row(bin: Bin, mark: Deleted) -> impl IntoView {
    let thing = bin.name(&mark);
    let (last_day, _) = clock::local_time(mark.time.saturating_add(DAYS_IN_BIN * DAY));
    view! {
        <li>
            <div class="about">
                <p>{thing.clone()}</p>
                <p class="note">{t!("bin-until", date = date(last_day))}</p>
            </div>
            <Button name=t!("bin-bring-back-thing", thing = thing) on_press=move || bin.bring_back(&mark)>
                {t!("bin-bring-back")}
            </Button>
        </li>
    }
}
