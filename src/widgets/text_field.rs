use leptos::html;
use leptos::prelude::*;

/// Always of type text: a number field would hide what was typed from us, and fight the player over it.
#[component]
pub fn TextField(
    id: &'static str,
    #[prop(into)] label: Signal<String>,
    #[prop(into)] value: Signal<String>,
    #[prop(into)] on_input: Callback<String>,
    #[prop(optional, into)] problem: Signal<Option<String>>,
    /// Whether a phone shows its number pad.
    #[prop(optional, into)]
    numeric: Signal<bool>,
    #[prop(optional)] node_ref: NodeRef<html::Input>,
) -> impl IntoView {
    let problem_id = format!("{id}-problem");
    view! {
        <div class="field">
            <label for=id>{label}</label>
            <input
                id=id
                type="text"
                node_ref=node_ref
                autocomplete="off"
                inputmode=move || numeric.get().then_some("numeric")
                aria-invalid=move || problem.get().map(|_| "true")
                aria-describedby=problem_id.clone()
                prop:value=value
                on:input:target=move |event| on_input.run(event.target().value())
            />
            <div id=problem_id>
                <Alert words=problem />
            </div>
        </div>
    }
}

/// What is wrong, if anything. It is announced as it appears.
#[component]
pub fn Alert(#[prop(into)] words: Signal<Option<String>>) -> impl IntoView {
    view! {
        <ShowLet some=words let:words>
            <p role="alert" class="problem">
                {words}
            </p>
        </ShowLet>
    }
}
