use leptos::ev::Event;
use leptos::html;
use leptos::prelude::*;

use super::Button;
use crate::platform::text::t;

/// A modal dialog, and the button that opens it. Its contents exist only while it is open.
#[component]
pub fn Dialog(
    title: String,
    /// The class of the button and of the dialog. Without one, the button is just its icon.
    #[prop(optional)]
    class: Option<&'static str>,
    #[prop(optional)] icon: Option<&'static str>,
    #[prop(optional)] is_open: RwSignal<bool>,
    children: ChildrenFn,
) -> impl IntoView {
    let dialog = NodeRef::<html::Dialog>::new();
    Effect::new(move || match (dialog.get(), is_open.get()) {
        (Some(dialog), true) if !dialog.open() => _ = dialog.show_modal(),
        (Some(dialog), false) => dialog.close(),
        _ => {}
    });
    let (open, close) = (move || is_open.set(true), move || is_open.set(false));
    view! {
        <Button nostrip:icon=icon class=class.unwrap_or("icon-only") on_press=open clone:title>
            {title}
        </Button>
        <dialog class=class node_ref=dialog on:close=move |_: Event| close() aria-label=title.clone()>
            <h2>{title.clone()}</h2>
            <Button icon="close" class="icon-only close" on_press=close>
                {t!("close")}
            </Button>
            <Show when=move || is_open.get()>{children()}</Show>
        </dialog>
    }
}
