//! The buttons after a game on Play.

use leptos::prelude::*;

use super::{NextStep, next_steps};
use crate::engine::{Edit, Opponent};
use crate::platform::browser::address;
use crate::platform::text::t;
use crate::player::AppState;
use crate::route::Route;
use crate::table::ReviewButton;
use crate::table::text::names;
use crate::widgets::{Button, Later, Slot};

#[component]
pub fn NextSteps() -> impl IntoView {
    let state: AppState = expect_context();
    let steps = Memo::new(move |_| next_steps(&state.game.read().table, state.records.read().records()));
    let button = move |(index, step)| step_button(state, step, if index == 0 { "primary" } else { "other" });
    move || steps.get().into_iter().enumerate().map(button).collect_view()
}

fn step_button(state: AppState, step: NextStep, class: &'static str) -> AnyView {
    let start_with = |edit: Edit| Callback::new(move |()| state.start_with(edit.clone()));
    let (label, on_press) = match step {
        NextStep::Review => return view! { <ReviewButton class /> }.into_any(),
        NextStep::RematchByLink => return view! { <Later quietly=true place=Slot::RematchByLink /> }.into_any(),
        NextStep::Rematch => (t!("rematch"), Callback::new(move |()| state.new_game())),
        NextStep::NextGame => (t!("next-game"), Callback::new(move |()| state.next_game())),
        NextStep::NewMatch { swaps_starter: false } => (t!("new-match"), Callback::new(move |()| state.new_game())),
        NextStep::NewMatch { swaps_starter: true } => (t!("new-match"), Callback::new(move |()| state.swap_starter())),
        NextStep::SwapStarter => (t!("swap-starter"), Callback::new(move |()| state.swap_starter())),
        NextStep::TryLevel(level) => {
            (t!("try-level", level = names::level(level)), start_with(Edit::Opponent(Opponent::Computer(level))))
        }
        NextStep::TryRules(preset) => (t!("try-rules", game = names::preset(preset)), start_with(Edit::Preset(preset))),
        NextStep::FirstChallenge => (t!("learn-to-win"), Callback::new(|()| address::go(&Route::first_challenge()))),
    };
    view! {
        <Button class on_press>
            {label}
        </Button>
    }
    .into_any()
}
