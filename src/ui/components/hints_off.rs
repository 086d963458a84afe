use leptos::prelude::*;

use crate::ui::state::AppState;
use crate::ui::text::t;
use crate::ui::widgets::Button;

/// What "Hints off" in the menu opens.
#[component]
pub fn HintsOffCard() -> impl IntoView {
    let state: AppState = expect_context();
    view! {
        <p>{t!("hints-off-explained")}</p>
        <Button on_press=move || state.allow_hints(true)>{t!("hints-turn-on")}</Button>
    }
}
