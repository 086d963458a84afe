//! The teacher's page: lessons, setting work, and collecting it.

mod collect;
mod lessons;
mod results;
mod set_work;

use collect::Collect;
use leptos::prelude::*;
use leptos::task::spawn_local;
use lessons::Lessons;
use results::Results;
use set_work::SetWorkForm;

use super::Classroom;
use crate::platform::browser::files;
use crate::platform::text::t;
use crate::player::{AppState, link_in_language};
use crate::table::Notices;
use crate::widgets::{Button, ShowQrCode};

#[component]
pub fn ClassPage(classroom: Classroom) -> impl IntoView {
    view! {
        <div class="page class">
            <Notices />
            <Lessons />
            <SetWorkForm />
            <Collect classroom />
            <Results classroom />
        </div>
    }
}

/// An address for the class: to open, to copy, or to put on the projector.
#[component]
fn ClassLink(#[prop(into)] address: Signal<String>) -> impl IntoView {
    let state: AppState = expect_context();
    let link = Signal::derive(move || link_in_language(state, &address.read()));
    let latest = RwSignal::new(None::<(String, bool)>);
    let was_copied = move || latest.get().filter(|(copied, _)| *copied == link.get()).map(|(_, was_copied)| was_copied);
    let outcome = |copied| if copied { t!("share-copied") } else { t!("share-by-hand") };
    let copy = move || {
        let link = link.get_untracked();
        latest.set(None);
        spawn_local(async move { _ = latest.try_set(Some((link.clone(), files::copy(&link).await))) });
    };
    view! {
        <div class="buttons">
            // In a tab of its own, so that a link without hints does not hide the answers here.
            <a class="button" href=address target="_blank">
                {t!("class-open")}
            </a>
            <Button on_press=copy>{t!("class-copy")}</Button>
            <ShowQrCode link />
        </div>
        <p role="status" class="note">
            {move || was_copied().map(outcome).unwrap_or_default()}
        </p>
        <Show when=move || was_copied().is_some()>
            <div class="field">
                <input type="text" readonly aria-label=t!("share-link") prop:value=link />
            </div>
        </Show>
    }
}
