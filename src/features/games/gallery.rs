use leptos::prelude::*;

use crate::engine::Draft;
use crate::engine::game::Preset;
use crate::platform::browser::address;
use crate::platform::text::t;
use crate::player::AppState;
use crate::route::Route;
use crate::table::text::{names, rules};
use crate::table::{Beaten, Miniature, SetupForm};
use crate::widgets::{Dialog, Sprite};

#[component]
pub fn Gallery() -> impl IntoView {
    let state: AppState = expect_context();
    let shows_form = RwSignal::new(false);
    view! {
        <h2>{t!("choose-a-game")}</h2>
        <div class="gallery">
            {Preset::ALL.iter().map(|preset| view! { <GameCard preset /> }).collect_view()}
            <button type="button" class="make-your-own" on:click=move |_| shows_form.set(true)>
                <Sprite name="change" class="icon" />
                <b>{t!("make-your-own")}</b>
            </button>
        </div>
        <Dialog title=t!("make-your-own") is_open=shows_form>
            <SetupForm blank=Draft::of(&state.game_of(&Preset::ALL[0])) on_start=|| address::go(&Route::Play(None)) />
        </Dialog>
    }
}

#[component]
fn GameCard(preset: &'static Preset) -> impl IntoView {
    let state: AppState = expect_context();
    let rule = rules::in_full(preset.setup().start(), preset.look);
    let best = move || state.records.read().records().best_level(preset.setup().start());
    let play = move |_| {
        state.start_preset(preset);
        address::go(&Route::Play(None));
    };
    view! {
        <button type="button" data-game=preset.id on:click=play>
            <Miniature setup=preset.setup() look=preset.look />
            <b>{names::preset(preset)}</b>
            " "
            <span class="note">{rule}</span>
            " "
            <ShowLet some=best let:level>
                <Beaten level />
            </ShowLet>
        </button>
    }
}
