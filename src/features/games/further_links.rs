use leptos::prelude::*;

use crate::platform::text::t;
use crate::player::AppState;
use crate::route::Route;
use crate::widgets::LinkButton;

/// The pages that the menu leaves out.
#[component]
pub fn FurtherLinks() -> impl IntoView {
    let state: AppState = expect_context();
    view! {
        <div class="buttons">
            <LinkButton to=Route::Class(None)>{t!("class")}</LinkButton>
            <Show when=move || !state.has_hints_off()>
                <LinkButton to=Route::Solver(None)>{t!("solver")}</LinkButton>
                <LinkButton to=Route::Check(None)>{t!("check")}</LinkButton>
            </Show>
        </div>
    }
}
