use leptos::html;
use leptos::prelude::*;

use super::Button;
use crate::ui::text::t;

/// A modal dialog, and the button that opens it. Its contents are made when it is first opened.
#[component]
pub fn Dialog(
    title: String,
    /// The class of the button and of the dialog. Without one, the button is just its icon.
    #[prop(optional)]
    class: Option<&'static str>,
    #[prop(optional)] icon: Option<&'static str>,
    children: ChildrenFn,
) -> impl IntoView {
    let (dialog, was_opened) = (NodeRef::<html::Dialog>::new(), RwSignal::new(false));
    let open = move || {
        was_opened.set(true);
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
        <Button nostrip:icon=icon class=class.unwrap_or("icon-only") on_press=open clone:title>
            {title}
        </Button>
        <dialog class=class node_ref=dialog aria-label=title.clone()>
            <h2>{title.clone()}</h2>
            <Button icon="close" class="icon-only close" on_press=close>
                {t!("close")}
            </Button>
            <Show when=move || was_opened.get()>{children()}</Show>
        </dialog>
    }
}
