use leptos::prelude::*;

use super::{Notices, TableState, WaitForStudy};
use crate::platform::browser::page;
use crate::widgets::{Later, Slot};

/// A page that sets a task and has a table for it. `children` are its [`super::Stage`].
#[component]
pub fn TablePage(
    #[prop(into)] title: Signal<String>,
    #[prop(optional, into)] beside_title: ViewFn,
    #[prop(into)] task: Signal<String>,
    /// Whether the task has something that must not be missed.
    #[prop(optional, into)]
    has_news: Signal<bool>,
    /// What stands between the help and the moves.
    #[prop(optional, into)]
    side: ViewFn,
    children: Children,
) -> impl IntoView {
    let TableState { table, .. } = expect_context();
    // A new deal may have new rules, which stand at the top.
    let deal = Memo::new(move |_| table.read().id);
    Effect::watch(move || deal.get(), |_, _, _| page::scroll_to_top(), false);
    view! {
        <div
            class="play lesson"
            class:has-news=has_news
            class:has-ended=move || table.read().has_ended()
            class:has-hint=move || table.read().shows_brief_hint()
        >
            <div class="lead-in">
                <Notices />
                <section class="card question">
                    <div class="title">
                        <h2>{title}</h2>
                        {beside_title.run()}
                    </div>
                    <p>{task}</p>
                </section>
            </div>
            {children()}
            <div class="side">
                // Above the table it would push the buttons off a phone's screen.
                <WaitForStudy />
                <Later quietly=true place=Slot::Coach />
                {side.run()}
                <Later quietly=true place=Slot::History />
            </div>
        </div>
    }
}
