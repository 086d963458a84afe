use leptos::html;
use leptos::prelude::*;

use crate::engine::one_line;
use crate::platform::text::t;
use crate::widgets::Alert;

/// What is typed is kept even while it is too long, but a paste of a whole book is not.
const MOST_KEPT: usize = 2_000;

/// A field for a title, a question or an answer. It grows with its text, and says when that is too long.
#[component]
pub fn WrittenField(
    id: String,
    label: String,
    #[prop(into)] value: Signal<String>,
    most: usize,
    #[prop(into)] on_input: Callback<String>,
    #[prop(default = 1)] rows: usize,
    #[prop(optional)] node_ref: NodeRef<html::Textarea>,
) -> impl IntoView {
    let problem = Signal::derive(move || {
        one_line(&value.read(), most).err().map(|count| t!("text-too-long", count = count, most = most))
    });
    let problem_id = format!("{id}-problem");
    view! {
        <div class="field written">
            <label for=id.clone()>{label}</label>
            <textarea
                id=id
                node_ref=node_ref
                rows=rows
                style:--rows=rows.to_string()
                dir="auto"
                maxlength=MOST_KEPT
                aria-invalid=move || problem.get().map(|_| "true")
                aria-describedby=problem_id.clone()
                prop:value=value
                on:input:target=move |event| on_input.run(event.target().value())
            ></textarea>
            <div id=problem_id>
                <Alert words=problem />
            </div>
        </div>
    }
}
