use leptos::prelude::*;

use crate::engine::game::Preset;
use crate::platform::text::t;
use crate::player::AppState;
use crate::table::Beaten;
use crate::table::text::names;
use crate::widgets::Sprite;

/// The best level that has been beaten without help, at each game of the gallery.
#[component]
pub fn BestLevels() -> impl IntoView {
    let AppState { records, .. } = expect_context();
    let not_yet = || (view! { <Sprite name="trophy" class="icon" /> }, t!("not-beaten-yet"));
    let game = |preset: &'static Preset| {
        let best = move || records.read().records().best_level(preset.setup().start());
        view! {
            <div>
                <dt>{names::preset(preset)}</dt>
                <dd>
                    <ShowLet some=best fallback=not_yet let:level>
                        <Beaten level />
                    </ShowLet>
                </dd>
            </div>
        }
    };
    view! {
        <section class="card">
            <h2>{t!("best-levels")}</h2>
            <dl class="best-levels">{Preset::ALL.iter().map(game).collect_view()}</dl>
        </section>
    }
}
