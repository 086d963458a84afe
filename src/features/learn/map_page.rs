use leptos::html;
use leptos::prelude::*;

use super::{ALL_STARS, CHALLENGES, Learn, Map, Medal, challenge_idea, challenge_title};
use crate::platform::browser::{clock, page};
use crate::platform::text::t;
use crate::route::Route;
use crate::table::Notices;
use crate::widgets::{LinkButton, Sprite};

#[component]
pub fn MapPage(
    learn: Learn,
    /// The address of the set work last opened.
    #[prop(into)]
    set_work: Signal<Option<String>>,
) -> impl IntoView {
    let (scroller, next) = (NodeRef::<html::Div>::new(), NodeRef::<html::A>::new());
    Effect::new(move || {
        if let (Some(scroller), Some(next)) = (scroller.get(), next.get()) {
            clock::after_render(move || page::centre(&scroller, &next));
        }
    });
    let total = move || learn.progress.read().total();
    let way_on = move || match learn.progress.read().next_step() {
        Some(next) if total() == 0 => (next.route(), t!("map-start", title = challenge_title(next))),
        Some(next) => (next.route(), t!("map-next", title = challenge_title(next))),
        None => (Route::Puzzles, t!("map-complete")),
    };
    view! {
        <div class="page journey">
            <Notices />
            <div class="map-top">
                <h2>{t!("learn-to-win")}</h2>
                <p class="star-count" role="img" aria-label=move || t!("stars-label", count = total(), all = ALL_STARS)>
                    <Sprite name="star" class="star" />
                    {move || t!("stars-of", count = total(), all = ALL_STARS)}
                </p>
                <a class="button primary" href=move || way_on().0.to_string()>
                    {move || way_on().1}
                </a>
                <ShowLet some=set_work let:address>
                    <a class="button" href=address>
                        {t!("set-work-open")}
                    </a>
                </ShowLet>
                <div class="map-tools">
                    <LinkButton icon="strip" to=Route::Strip(None)>
                        {t!("strip-open")}
                    </LinkButton>
                    <LinkButton icon="machine" to=Route::Machine(None)>
                        {t!("machine-open")}
                    </LinkButton>
                    <Show when=move || !learn.app.has_hints_off()>
                        <LinkButton icon="solver" to=Route::Solver(None)>
                            {t!("solver")}
                        </LinkButton>
                    </Show>
                    <LinkButton icon="teacher" to=Route::Class(None)>
                        {t!("class")}
                    </LinkButton>
                </div>
            </div>
            <div class="map" node_ref=scroller>
                <Map learn next />
                <div class="map-foot stack">
                    <p>{t!("stars-explained")}</p>
                    <Show when=move || total() != 0 && !learn.app.has_hints_off()>
                        <Ideas learn />
                    </Show>
                    <div class="buttons">
                        <LinkButton icon="puzzle" to=Route::Puzzles>
                            {t!("puzzles")}
                        </LinkButton>
                        <LinkButton icon="calendar" to=Route::Daily(None)>
                            {t!("daily")}
                        </LinkButton>
                    </div>
                </div>
            </div>
        </div>
    }
}

/// The idea of each challenge that has been won.
#[component]
fn Ideas(learn: Learn) -> impl IntoView {
    let won = move || CHALLENGES.iter().filter(move |challenge| learn.progress.read().is_won(challenge));
    view! {
        <details>
            <summary>{t!("map-ideas")}</summary>
            <ol class="ideas">
                <For each=won key=|challenge| challenge.id let:challenge>
                    <li>
                        <Medal challenge />
                        {challenge_idea(challenge)}
                    </li>
                </For>
            </ol>
        </details>
    }
}
