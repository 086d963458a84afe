use leptos::prelude::*;

use super::ClassLink;
use crate::game::notation::Keyword;
use crate::records::Assignment;
use crate::route::{Route, with_key};
use crate::study::{CHALLENGES, Challenge};
use crate::ui::language::link_in_language;
use crate::ui::state::AppState;
use crate::ui::text::{names, t};
use crate::ui::widgets::Switch;

#[component]
pub fn SetWork() -> impl IntoView {
    let (ticked, hints) = (RwSignal::new(Vec::<&Challenge>::new()), RwSignal::new(true));
    let address = move || {
        let assignment = Assignment::new(CHALLENGES.iter().filter(|challenge| ticked.read().contains(challenge)))?;
        let address = Route::Assignment(assignment).to_string();
        Some(with_key(&address, "hints", hints.get().word()))
    };
    let state: AppState = expect_context();
    let link = move || address().map(|address| link_in_language(state, &address));
    let option = move |challenge: &'static Challenge| {
        let tick = move |is_ticked: bool| {
            ticked.update(|ticked| {
                ticked.retain(|&other| other != challenge);
                ticked.extend(is_ticked.then_some(challenge));
            });
        };
        view! {
            <Switch checked=move || ticked.read().contains(&challenge) on_change=tick>
                {names::numbered_challenge(challenge)}
            </Switch>
        }
    };
    view! {
        <section class="card on-screen">
            <h2>{t!("class-set-work")}</h2>
            <fieldset>
                <legend>{t!("class-tick")}</legend>
                <div class="tasks">{CHALLENGES.iter().map(option).collect_view()}</div>
            </fieldset>
            <Switch checked=hints on_change=move |on| hints.set(on)>
                {t!("setup-hints")}
            </Switch>
            <Show when=move || address().is_some()>
                <p class="set-link" data-link=link>
                    {link}
                </p>
                <ClassLink address=move || address().unwrap_or_default() />
            </Show>
        </section>
    }
}
