//! The choices that are one tap from the board. Each starts its game at once.

use leptos::prelude::*;

use crate::engine::game::{Look, MAIN_GAMES, Preset};
use crate::engine::opponent::Level;
use crate::engine::{Draft, Edit, Opponent};
use crate::platform::text::t;
use crate::player::AppState;
use crate::table::TableState;
use crate::table::text::names;
use crate::widgets::{Radio, Sprite};

#[component]
pub fn QuickStart() -> impl IntoView {
    let state: AppState = expect_context();
    let TableState { table, .. } = expect_context();
    let preset_on_table = Memo::new(move |_| Draft::of(&table.read().sheet, Default::default()).preset);

    let opponent = move |opponent| {
        view! {
            <Radio
                name="opponent"
                checked=move || table.read().sheet.options.opponent == opponent
                on_choose=move || state.start_with(Edit::Opponent(opponent))
            >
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
        <div class="quick">
            <div class="choice" role="radiogroup" aria-label=t!("setup-opponent")>
                {opponents.map(opponent).collect_view()}
            </div>
            <div class="choice games" role="radiogroup" aria-label=t!("setup-game")>
                {Preset::ALL[..MAIN_GAMES].iter().map(game).collect_view()}
            </div>
        </div>
    }
}
