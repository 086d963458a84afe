use leptos::prelude::*;

use super::{Coach, History, Notices, TableState};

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
                <Coach />
                {side.run()}
                <History />
            </div>
        </div>
    }
}
