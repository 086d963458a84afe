use leptos::prelude::*;

use crate::features::classroom::{Classroom, find_all, text};
use crate::platform::text::t;
use crate::widgets::PasteArea;

#[component]
pub fn Collect(classroom: Classroom) -> impl IntoView {
    let (news, problems) = (RwSignal::new(String::new()), RwSignal::new(Vec::new()));
    let player = move || classroom.app.player.get_untracked();
    let kept = Some(classroom.pasted.get_value()).filter(|(whose, _)| *whose == player()).map(|(_, text)| text);
    let pasted = RwSignal::new(kept.unwrap_or_default());
    let keep = move |text: String| {
        classroom.pasted.set_value((player(), text.clone()));
        pasted.set(text);
    };
    let add = move || {
        match pasted.with_untracked(|pasted| find_all(pasted)) {
            Ok((whole, faults)) => {
                let (count, added) = (whole.len(), classroom.collect(whole));
                news.set(t!("class-collected", count = count, news = added.news));
                let unsaved = text::unsaved(added.refused, classroom.app.store.read_untracked().is_blocked);
                problems.set(unsaved.into_iter().chain(text::faults(&faults)).collect());
                // The text stays while it holds anything that is not saved.
                if problems.read_untracked().is_empty() {
                    keep(String::new());
                }
            }
            Err(why) => {
                news.set(String::new());
                problems.set(vec![text::paste_error(why)]);
            }
        }
    };
    view! {
        <div class="stack collect on-screen">
            <label for="hand-ins">{t!("class-hand-ins")}</label>
            <PasteArea id="hand-ins" text=pasted on_input=keep on_press=add>
                {t!("class-add")}
            </PasteArea>
            <p role="status">{news}</p>
            <Show when=move || !problems.read().is_empty()>
                <div role="alert" class="problem">
                    {move || problems.get().into_iter().map(|line| view! { <p>{line}</p> }).collect_view()}
                </div>
            </Show>
        </div>
    }
}
