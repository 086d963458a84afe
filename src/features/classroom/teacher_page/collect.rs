use leptos::html;
use leptos::prelude::*;

use crate::features::classroom::{Classroom, find_all, text};
use crate::platform::text::t;
use crate::widgets::Button;

#[component]
pub fn Collect(classroom: Classroom) -> impl IntoView {
    let area = NodeRef::<html::Textarea>::new();
    let (news, problems) = (RwSignal::new(String::new()), RwSignal::new(Vec::new()));
    let player = move || classroom.app.player.get_untracked();
    let keep = move |text| classroom.pasted.set_value((player(), text));
    let kept = Some(classroom.pasted.get_value()).filter(|(whose, _)| *whose == player()).map(|(_, text)| text);
    let add = move || {
        let Some(area) = area.get_untracked() else { return };
        match find_all(&area.value()) {
            Ok((whole, faults)) => {
                let (count, added) = (whole.len(), classroom.collect(whole));
                news.set(t!("class-collected", count = count, news = added.news));
                let unsaved = text::unsaved(added.refused, classroom.app.store.read_untracked().is_blocked);
                problems.set(unsaved.into_iter().chain(text::faults(&faults)).collect());
                // The text stays while it holds anything that is not saved.
                if problems.read_untracked().is_empty() {
                    area.set_value("");
                }
                keep(area.value());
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
            <textarea
                node_ref=area
                rows="3"
                wrap="off"
                spellcheck="false"
                id="hand-ins"
                prop:value=kept.unwrap_or_default()
                on:input:target=move |event| keep(event.target().value())
            ></textarea>
            <Button class="primary" on_press=add>
                {t!("class-add")}
            </Button>
            <p role="status">{news}</p>
            <Show when=move || !problems.read().is_empty()>
                <div role="alert" class="problem">
                    {move || problems.get().into_iter().map(|line| view! { <p>{line}</p> }).collect_view()}
                </div>
            </Show>
        </div>
    }
}
