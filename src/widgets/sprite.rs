use leptos::prelude::*;

/// A picture from `style/art.svg`, by its id.
#[component]
pub fn Sprite(#[prop(into)] name: Signal<&'static str>, class: &'static str) -> impl IntoView {
    view! {
        <svg class=class aria-hidden="true">
            <use href=move || format!("#{}", name.get()) />
        </svg>
    }
}
