use leptos::prelude::*;

use crate::ui::state::Activities;
use crate::ui::text::t;
use crate::ui::widgets::Button;

/// What "Hints off" in the menu opens.
#[component]
pub fn HintsOffCard() -> impl IntoView {
    let activities: Activities = expect_context();
    view! {
        <p>{t!("hints-off-explained")}</p>
        <Button on_press=move || activities.turn_hints_on()>{t!("hints-turn-on")}</Button>
    }
}
