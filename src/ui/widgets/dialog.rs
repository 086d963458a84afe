use leptos::html;
use leptos::prelude::*;

use super::Button;
use crate::ui::text::t;

/// A modal dialog, and the button that opens it.
#[component]
pub fn Dialog(title: String, icon: &'static str, children: Children) -> impl IntoView {
    let dialog = NodeRef::<html::Dialog>::new();
    let open = move || {
        if let Some(dialog) = dialog.get_untracked() {
            _ = dialog.show_modal();
        }
    };
    let close = move || {
        if let Some(dialog) = dialog.get_untracked() {
            dialog.close();
        }
    };
    view! {
        <Button icon class="icon-only" on_press=open clone:title>
            {title}
        </Button>
        <dialog node_ref=dialog aria-label=title.clone()>
            <h2>{title.clone()}</h2>
            <Button icon="close" class="icon-only close" on_press=close>
                {t!("close")}
            </Button>
            {children()}
        </dialog>
    }
}
