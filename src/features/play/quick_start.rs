//! The choices that are one tap from the board. Each starts its game at once.

use leptos::prelude::*;

use crate::engine::game::{Look, MAIN_GAMES, Preset};
use crate::engine::opponent::Level;
use crate::engine::{Edit, Opponent};
use crate::platform::text::t;
use crate::player::AppState;
use crate::route::Route;
use crate::table::TableState;
use crate::table::text::names;
use crate::widgets::{Radio, Sprite};

#[component]
pub fn QuickStart() -> impl IntoView {
    let state: AppState = expect_context();
    let TableState { table, .. } = expect_context();
    let preset_on_table = Memo::new(move |_| table.read().form().preset);
    let other_game = move || preset_on_table.get().filter(|preset| !Preset::ALL[..MAIN_GAMES].contains(preset));

    let opponent = move |opponent| {
        let is_chosen = move || table.read().sheet.options.opponent == opponent;
        let choose = move || {
            if !is_chosen() {
                state.start_with(Edit::Opponent(opponent));
            }
        };
        view! {
            <Radio name="opponent" checked=is_chosen on_choose=choose>
                {names::opponent(opponent)}
            </Radio>
        }
    };
    let game = move |preset: &'static Preset| {
        view! {
            <Radio
                name="game"
                checked=move || preset_on_table.get() == Some(preset)
                on_choose=move || state.start_with(Edit::Preset(preset))
            >
                <Sprite name=if preset.look == Look::Sticks { "stick" } else { "gem-0" } class="emblem" />
                <b>{names::preset(preset)}</b>
            </Radio>
        }
    };
    let opponents = Level::ALL.iter().copied().map(Opponent::Computer).chain([Opponent::Friend]);
    view! {
        <div class="quick" class:covered=move || table.read().shows_brief_hint()>
            <div class="choice games" role="radiogroup" aria-label=t!("setup-game")>
                {Preset::ALL[..MAIN_GAMES].iter().map(game).collect_view()}
                <a class="button" href=Route::Games.to_string() aria-current=move || other_game().map(|_| "true")>
                    {move || other_game().map_or_else(|| t!("more-games"), names::preset)}
                </a>
            </div>
            <div class="choice" role="radiogroup" aria-label=t!("setup-opponent")>
                {opponents.map(opponent).collect_view()}
            </div>
        </div>
    }
}
