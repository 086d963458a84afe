use leptos::ev::KeyboardEvent;
use leptos::html;
use leptos::prelude::*;

use super::text::errors;
use crate::engine::parse_names;
use crate::platform::browser::{focus, input};
use crate::platform::text::t;
use crate::player::AppState;
use crate::widgets::TextField;

/// Two friends' names, which apply as they are typed. Enter leads from the first to the second, and then is `on_done`.
#[component]
pub fn NameFields(#[prop(optional)] on_done: Option<Callback<()>>) -> impl IntoView {
    let state: AppState = expect_context();
    let typed = RwSignal::new(untrack(|| state.names()));
    let inputs: [NodeRef<html::Input>; 2] = Default::default();
    let on_key = move |key: KeyboardEvent| {
        if input::is_enter_press(&key) {
            key.prevent_default();
            match inputs[1].get_untracked().filter(|second| !focus::is_on(second)) {
                Some(second) => focus::select(&second),
                None => _ = on_done.inspect(|on_done| on_done.run(())),
            }
        }
    };
    let field = move |id, index: usize| {
        let on_input = move |text| {
            typed.write()[index] = text;
            state.rename(&typed.get_untracked());
        };
        view! {
            <TextField
                id
                label=t!("setup-name", number = index + 1)
                value=move || typed.read()[index].clone()
                problem=Signal::derive(move || parse_names(&typed.read())[index].clone().err().map(errors::name))
                node_ref=inputs[index]
                on_input
            />
        }
    };
    if on_done.is_some() {
        inputs[0].on_load(|first| focus::select(&first));
    }
    view! {
        <div class="fields" on:keydown=on_key>
            {field("name-1", 0)}
            {field("name-2", 1)}
        </div>
        <p class="note">{t!("names-keep-score")}</p>
    }
}
