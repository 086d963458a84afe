use leptos::ev::{Event, MouseEvent};
use leptos::html;
use leptos::prelude::*;

use super::Button;
use crate::platform::browser::address;
use crate::platform::text::t;

/// A modal dialog, which on a phone is a sheet. Back, Escape and a tap beside it close it.
/// Its contents exist only while it is open.
#[component]
pub fn Dialog(
    title: String,
    is_open: RwSignal<bool>,
    #[prop(optional)] fills_screen: bool,
    children: ChildrenFn,
) -> impl IntoView {
    let dialog = NodeRef::<html::Dialog>::new();
    Effect::new(move || match (dialog.get(), is_open.get()) {
        (Some(dialog), true) if !dialog.open() => {
            _ = dialog.show_modal();
            address::add_spare();
        }
        (Some(dialog), false) => dialog.close(),
        _ => {}
    });
    let close = move || _ = is_open.try_set(false);
    address::on_step(close);
    // A drag that selects text may end beside it, so it is the press that counts.
    let is_pressed_beside = StoredValue::new(false);
    let press = move |press: MouseEvent| is_pressed_beside.set_value(press.target() == press.current_target());
    let click = move |click: MouseEvent| {
        if click.target() == click.current_target() && is_pressed_beside.get_value() {
            close();
        }
    };
    view! {
        <dialog
            node_ref=dialog
            class:whole=fills_screen
            aria-label=title.clone()
            on:close=move |_: Event| close()
            on:mousedown=press
            on:click=click
        >
            <div class="stack">
                <h2>{title.clone()}</h2>
                <Button icon="close" class="icon-only close" on_press=close>
                    {t!("close")}
                </Button>
                <Show when=move || is_open.get()>{children()}</Show>
            </div>
        </dialog>
    }
}

/// A dialog, and the button that opens it.
#[component]
pub fn DialogButton(
    title: String,
    icon: &'static str,
    /// The button's words, where the title is too long.
    #[prop(optional)]
    label: Option<String>,
    /// The class of the button.
    #[prop(optional)]
    class: Option<&'static str>,
    #[prop(optional)] is_open: RwSignal<bool>,
    #[prop(optional)] fills_screen: bool,
    children: ChildrenFn,
) -> impl IntoView {
    let label = label.unwrap_or_else(|| title.clone());
    view! {
        <Button icon nostrip:class=class on_press=move || is_open.set(true)>
            {label}
        </Button>
        <Dialog title is_open fills_screen children />
    }
}
