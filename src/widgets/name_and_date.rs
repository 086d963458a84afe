use leptos::prelude::*;

use crate::platform::text::t;

/// The lines at the top of a printed sheet.
#[component]
pub fn NameAndDate() -> impl IntoView {
    view! {
        <div class="on-paper name-and-date">
            <p>{t!("worksheet-name")}</p>
            <p>{t!("worksheet-date")}</p>
        </div>
    }
}
