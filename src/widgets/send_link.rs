use leptos::html;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::Button;
use crate::platform::browser::files::Delivery;
use crate::platform::browser::{clock, files, focus};
use crate::platform::text::t;

/// One large button that hands a link to the share sheet, or else the clipboard, or else shows it to copy by hand.
#[component]
pub fn SendLink(
    #[prop(into)] link: Signal<String>,
    #[prop(into)] label: Signal<String>,
    /// What the message says before the link.
    #[prop(optional, into)]
    words: Signal<String>,
    #[prop(optional, into)] on_press: Option<Callback<()>>,
    #[prop(optional, into)] on_sent: Option<Callback<()>>,
    /// Whether the link is shown after every press, for pasting somewhere that a share sheet does not reach.
    #[prop(optional)]
    shows_link: bool,
    #[prop(optional)] node_ref: NodeRef<html::Button>,
) -> impl IntoView {
    // An outcome is on show only while its link stands.
    let latest = RwSignal::new(None::<(String, Delivery)>);
    let delivery = move || latest.get().filter(|(sent, _)| *sent == link.get()).map(|(_, delivery)| delivery);
    let send = move || {
        let (words, sent) = (words.get_untracked(), link.get_untracked());
        latest.set(None);
        on_press.inspect(|on_press| on_press.run(()));
        spawn_local(async move {
            let delivery = files::send(&words, &sent).await;
            if latest.try_set(Some((sent, delivery))).is_none() && delivery != Delivery::Cancelled {
                on_sent.inspect(|on_sent| on_sent.run(()));
            }
        });
    };
    let message = move || match delivery() {
        Some(Delivery::Copied) => t!("send-copied"),
        Some(Delivery::ByHand | Delivery::Cancelled) => t!("share-by-hand"),
        Some(Delivery::Shared) | None => String::new(),
    };
    let is_to_copy = move |delivery| shows_link || matches!(delivery, Delivery::ByHand | Delivery::Cancelled);
    view! {
        <div class="send" data-link=link>
            <Button class="primary" icon="send" node_ref on_press=send>
                {label}
            </Button>
            <div class="delivery">
                <p role="status">{message}</p>
                <Show when=move || delivery().is_some_and(is_to_copy)>
                    <TextToCopy text=move || files::message(&words.read(), &link.read()) label=t!("share-link") />
                </Show>
            </div>
        </div>
    }
}

/// It takes the focus, selected and ready to copy.
#[component]
pub fn TextToCopy(#[prop(into)] text: Signal<String>, label: String) -> impl IntoView {
    let area = NodeRef::<html::Textarea>::new();
    Effect::new(move || {
        if let Some(area) = area.get() {
            clock::after_render(move || focus::select_all(&area));
        }
    });
    view! { <textarea node_ref=area readonly rows="3" aria-label=label prop:value=text></textarea> }
}
