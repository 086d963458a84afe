use leptos::prelude::*;

use crate::game::notation::Keyword;
use crate::model::Scoresheet;
use crate::records::{Mark, Pupil};
use crate::route::{Route, with_key};
use crate::study::{Award, CHALLENGES, Challenge, FINALE};
use crate::ui::components::{Notices, Rung};
use crate::ui::state::Activities;
use crate::ui::text::{daily, names, t};
use crate::ui::widgets::Sprite;

#[component]
pub fn LadderPage() -> impl IntoView {
    let activities @ Activities { progress, .. } = expect_context();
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
            t!("ladder-start", title = names::challenge(next))
        } else {
            t!("ladder-next", title = names::challenge(next))
        }
    };
    view! {
        <div class="page">
            <Notices />
            <ShowLet some=move || set_work(activities.pupil.get()) let:address>
                <a class="button primary" href=address>
                    {t!("set-work-open")}
                </a>
            </ShowLet>
            <section class="card welcome">
                <h2>{t!("ladder-title")}</h2>
                <Sprite name=move || if is_climbed() { "sasquatch-sulks" } else { "sasquatch-waits" } class="host" />
                <p>{invitation}</p>
                <Show when=is_climbed>
                    <a class="button primary" href=Route::Play(Some(Scoresheet::default())).to_string()>
                        {t!("ladder-beat-hard")}
                    </a>
                </Show>
                <ShowLet some=next let:next>
                    <a class="button" class:primary=move || !is_climbed() href=Route::Challenge(next, None).to_string()>
                        {move || way_on(next)}
                    </a>
                </ShowLet>
            </section>
            <section class="card daily">
                <h2>{t!("daily")}</h2>
                <p>{t!("daily-invitation")}</p>
                <p class="lead">{move || daily::streak(activities.daily_streak()).unwrap_or_default()}</p>
                <a class="button" href=Route::Daily(None).to_string()>
                    {t!("daily-open")}
                </a>
            </section>
            <Rungs challenges=climb />
            <h2>{t!("ladder-bonus")}</h2>
            <Rungs challenges=bonus />
            <section class="card">
                <h2>{t!("machine")}</h2>
                <p>{t!("machine-invitation")}</p>
                <a class="button" href=Route::Machine(None).to_string()>
                    {t!("machine-open")}
                </a>
            </section>
            <section class="card">
                <h2>{t!("strip")}</h2>
                <p>{t!("strip-invitation")}</p>
                <a class="button" href=Route::Strip(None).to_string()>
                    {t!("strip-open")}
                </a>
            </section>
            <a class="button" href=Route::Class(None).to_string()>
                {t!("class")}
            </a>
        </div>
    }
}

/// The set work last opened, as its link had it.
fn set_work(pupil: Pupil) -> Option<String> {
    Some(with_key(&Route::Assignment(pupil.assignment?).to_string(), "hints", (!pupil.hints_off).word()))
}

#[component]
fn Rungs(challenges: &'static [Challenge]) -> impl IntoView {
    let Activities { progress, .. } = expect_context();
    let mark_of = move |challenge: &Challenge| match progress.read().award(challenge.id) {
        Some(Award::Alone) => Mark::Alone,
        Some(Award::WithHelp) => Mark::WithHelp,
        None => Mark::NotStarted,
    };
    view! {
        <ol class="ladder">
            {challenges
                .iter()
                .map(|challenge| view! { <Rung challenge mark=move || mark_of(challenge) /> })
                .collect_view()}
        </ol>
    }
}
