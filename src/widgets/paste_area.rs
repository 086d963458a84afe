use js_sys::JsString;
use leptos::html;
use leptos::prelude::*;
use web_sys::{HtmlTextAreaElement, InputEvent};

use super::Button;
use crate::platform::text::t;

/// A browser takes seconds to lay out a text area of 100,000 lines, and does nothing else meanwhile.
const MOST_BYTES_SHOWN: usize = 250_000;
const CHARACTERS_HINTED: usize = 400;

/// A box for pasted lines, and the button that uses them, whose label is `children`.
/// A long text is held but stays out of the box, which only hints at its start.
#[component]
pub fn PasteArea(
    id: &'static str,
    #[prop(into)] text: Signal<String>,
    #[prop(into)] on_input: Callback<String>,
    #[prop(optional, into)] example: Signal<String>,
    #[prop(optional)] described_by: Option<&'static str>,
    #[prop(into)] on_press: Callback<()>,
    children: Children,
) -> impl IntoView {
    let area = NodeRef::<html::Textarea>::new();
    let press = move || {
        // A script may fill the box and raise no event.
        if let Some(shown) = area.get_untracked().map(|area| area.value()).filter(|shown| !shown.is_empty()) {
            on_input.run(shown);
        }
        on_press.run(());
    };
    let is_long = move || text.read().len() > MOST_BYTES_SHOWN;
    let hold_if_long = move |event: InputEvent| {
        if let Some(pasted) = event.data().filter(|pasted| pasted.len() > MOST_BYTES_SHOWN) {
            event.prevent_default();
            on_input.run(with_selection_replaced(&event_target(&event), &pasted));
        }
    };
    view! {
        <textarea
            id=id
            node_ref=area
            rows="4"
            wrap="off"
            dir="ltr"
            spellcheck="false"
            autocapitalize="off"
            aria-describedby=described_by
            placeholder=move || {
                if is_long() { text.read().chars().take(CHARACTERS_HINTED).collect() } else { example.get() }
            }
            prop:value=move || if is_long() { String::new() } else { text.get() }
            on:beforeinput=hold_if_long
            on:input:target=move |event| on_input.run(event.target().value())
        ></textarea>
        <p role="status" class="note">
            {move || if is_long() { t!("paste-is-long", count = text.read().lines().count()) } else { String::new() }}
        </p>
        <Button class="primary" on_press=press>
            {children()}
        </Button>
    }
}

fn with_selection_replaced(area: &HtmlTextAreaElement, pasted: &str) -> String {
    // The selection is counted in JavaScript's units.
    let whole = JsString::from(area.value());
    let [start, end] = [area.selection_start(), area.selection_end()].map(|at| at.ok().flatten().unwrap_or(0));
    String::from(whole.slice(0, start)) + pasted + &String::from(whole.slice(end, whole.length()))
}
