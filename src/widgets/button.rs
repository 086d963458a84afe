use leptos::html;
use leptos::prelude::*;

use super::Sprite;
use crate::route::Route;

/// A disabled one keeps the focus, so that a keyboard player never loses their place.
#[component]
pub fn Button(
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional, into)] disabled: Signal<bool>,
    #[prop(optional)] class: Option<&'static str>,
    #[prop(optional)] icon: Option<&'static str>,
    /// The accessible name, where the label alone says too little.
    #[prop(optional, into)]
    name: Option<Signal<String>>,
    /// What it would do now, where that is too long for its name.
    #[prop(optional, into)]
    description: Option<Signal<String>>,
    /// For a button that shows and hides something, whether that is on show.
    #[prop(optional, into)]
    expanded: Option<Signal<bool>>,
    /// Whether quick presses are meant, and so all count.
    #[prop(optional)]
    repeats: bool,
    #[prop(optional)] node_ref: NodeRef<html::Button>,
    children: Children,
) -> impl IntoView {
    let press = move |_| {
        if !disabled.get_untracked() {
            on_press.run(());
        }
    };
    view! {
        <button
            type="button"
            node_ref=node_ref
            class=class
            aria-label=name
            title=description
            data-repeats=repeats
            aria-expanded=move || expanded.map(|expanded| expanded.get().to_string())
            aria-disabled=move || disabled.get().then_some("true")
            on:click=press
        >
            {icon.map(|name| view! { <Sprite name class="icon" /> })}
            <span>{children()}</span>
        </button>
    }
}

/// A link that looks like a button.
#[component]
pub fn LinkButton(
    to: Route,
    #[prop(optional)] primary: bool,
    #[prop(optional)] icon: Option<&'static str>,
    children: Children,
) -> impl IntoView {
    view! {
        <a class="button" class:primary=primary href=to.to_string()>
            {icon.map(|name| view! { <Sprite name class="icon" /> })}
            {children()}
        </a>
    }
}
