//! Warnings about the link or about saving.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::TableState;
use super::text::errors;
use crate::platform::browser::{address, release};
use crate::platform::text::t;
use crate::player::{AppState, Notice};
use crate::widgets::{Button, LateLoader, Later, Slot, TextToCopy, Waiting};

#[component]
pub fn Notices() -> impl IntoView {
    let state: AppState = expect_context();
    view! {
        <ShowLet some=state.notice let:notice>
            <Warning message=errors::notice(&notice) on_dismiss=move || state.notice.set(None) />
            {match notice {
                Notice::DownloadInDoubt(text) => view! { <TextToCopy text label=t!("file-contents") /> }.into_any(),
                Notice::BadLink(_, address) => view! { <NewerRelease address /> }.into_any(),
                _ => ().into_any(),
            }}
        </ShowLet>
        <ShowLet some=state.store.failure let:failure>
            <div class="pinned">
                <Warning message=errors::save(failure) on_dismiss=move || state.store.failure.set(None)>
                    <Later quietly=true place=Slot::ExportUnsaved />
                </Warning>
            </div>
        </ShowLet>
    }
}

/// A table is played without hints and review, so their coming is told only once it is missed.
#[component]
pub fn WaitForStudy() -> impl IntoView {
    let (TableState { table, .. }, loader): (_, LateLoader) = (expect_context(), expect_context());
    view! {
        <Show when=move || loader.is_overdue() || table.read().is_studying()>
            <Waiting />
        </Show>
    }
}

#[component]
fn Warning(
    message: String,
    #[prop(into)] on_dismiss: Callback<()>,
    /// What can be done about it.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    view! {
        <div class="notice warning">
            <p role="alert">{message}</p>
            {children.map(|remedy| remedy())}
            <Button icon="close" class="icon-only" on_press=on_dismiss>
                {t!("dismiss")}
            </Button>
        </div>
    }
}

/// A link that this release refuses may have been made by a newer one, which is then offered.
#[component]
fn NewerRelease(address: String) -> impl IntoView {
    let is_ready = RwSignal::new(false);
    spawn_local(async move { _ = is_ready.try_set(release::has_newer().await) });
    let open = Callback::new(move |()| address::start_over(&address));
    view! {
        <Show when=move || is_ready.get()>
            <div class="notice">
                <p role="alert">{t!("link-newer-release")}</p>
                <Button class="primary" on_press=open>
                    {t!("open-in-newer-release")}
                </Button>
            </div>
        </Show>
    }
}
