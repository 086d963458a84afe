use leptos::prelude::*;

use super::{Coach, History, Notices};

/// A page that sets a task and has a table for it. `children` are its [`super::Stage`].
#[component]
pub fn TablePage(
    #[prop(into)] title: Signal<String>,
    #[prop(into)] task: Signal<String>,
    /// What stands between the help and the moves.
    #[prop(optional, into)]
    side: ViewFn,
    children: Children,
) -> impl IntoView {
    view! {
        <div class="play lesson">
            <div class="lead-in">
                <Notices />
                <section class="card question">
                    <h2>{title}</h2>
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
