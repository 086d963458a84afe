use leptos::prelude::*;

use super::{CHALLENGES, Challenge, FINALE, Learn, Mark, Rung, challenge_title};
use crate::engine::Scoresheet;
use crate::platform::text::t;
use crate::route::Route;
use crate::table::{FurtherLinks, Notices};
use crate::widgets::{LinkButton, Sprite};

#[component]
pub fn LadderPage(
    learn: Learn,
    /// The address of the set work last opened.
    #[prop(into)]
    set_work: Signal<Option<String>>,
    #[prop(into)] daily_streak: Signal<String>,
) -> impl IntoView {
    let Learn { progress, .. } = learn;
    let is_won = move |challenge: &Challenge| progress.read().award(challenge.id).is_some();
    let (climb, bonus) = CHALLENGES.split_at(FINALE.number());
    let is_climbed = move || climb.iter().all(is_won);
    let won = move || climb.iter().filter(|challenge| is_won(challenge)).count();
    let next = move || CHALLENGES.iter().find(|challenge| !is_won(challenge));

    let invitation = move || match (won(), next()) {
        (0, _) => t!("ladder-invitation"),
        (_, Some(_)) if is_climbed() => t!("ladder-bonus-left"),
        (won, Some(_)) => t!("ladder-progress", won = won, all = climb.len()),
        (_, None) => t!("ladder-complete"),
    };
    let way_on = move |next| {
        if won() == 0 {
            t!("ladder-start", title = challenge_title(next))
        } else {
            t!("ladder-next", title = challenge_title(next))
        }
    };
    let mark_of = move |challenge: &Challenge| progress.read().award(challenge.id).unwrap_or(Mark::NotStarted);
    let rung = move |challenge| view! { <Rung learn challenge mark=move || mark_of(challenge) /> };
    let rungs = |part: &'static [Challenge]| view! { <ol class="ladder">{part.iter().map(rung).collect_view()}</ol> };
    view! {
        <div class="page">
            <Notices />
            <ShowLet some=set_work let:address>
                <a class="button primary" href=address>
                    {t!("set-work-open")}
                </a>
            </ShowLet>
            <section class="card welcome">
                <h2>{t!("ladder-title")}</h2>
                <Sprite name=move || if is_climbed() { "sasquatch-sulks" } else { "sasquatch-waits" } class="host" />
                <p>{invitation}</p>
                <Show when=is_climbed>
                    <LinkButton to=Route::Play(Some(Scoresheet::default())) primary=true>
                        {t!("ladder-beat-hard")}
                    </LinkButton>
                </Show>
                <ShowLet some=next let:next>
                    <a class="button" class:primary=move || !is_climbed() href=next.route(None).to_string()>
                        {move || way_on(next)}
                    </a>
                </ShowLet>
            </section>
            <section class="card daily">
                <h2>{t!("daily")}</h2>
                <p>{t!("daily-invitation")}</p>
                <p class="lead">{daily_streak}</p>
                <LinkButton to=Route::Daily(None)>{t!("daily-open")}</LinkButton>
            </section>
            {rungs(climb)}
            <h2>{t!("ladder-bonus")}</h2>
            {rungs(bonus)}
            <section class="card">
                <h2>{t!("machine")}</h2>
                <p>{t!("machine-invitation")}</p>
                <LinkButton to=Route::Machine(None)>{t!("machine-open")}</LinkButton>
            </section>
            <section class="card">
                <h2>{t!("strip")}</h2>
                <p>{t!("strip-invitation")}</p>
                <LinkButton to=Route::Strip(None)>{t!("strip-open")}</LinkButton>
            </section>
            <FurtherLinks />
        </div>
    }
}
