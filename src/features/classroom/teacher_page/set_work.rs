use leptos::prelude::*;

use super::ClassLink;
use crate::engine::game::notation::Keyword;
use crate::features::learn::{CHALLENGES, Challenge, SetWork, numbered_challenge};
use crate::platform::text::t;
use crate::player::{AppState, link_in_language};
use crate::route::with_key;
use crate::widgets::Switch;

#[component]
pub fn SetWorkForm() -> impl IntoView {
    let (ticked, hints) = (RwSignal::new(Vec::<&Challenge>::new()), RwSignal::new(true));
    let address = move || {
        let set_work = SetWork::new(CHALLENGES.iter().filter(|challenge| ticked.read().contains(challenge)))?;
        let address = set_work.route().to_string();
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
                {numbered_challenge(challenge)}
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
