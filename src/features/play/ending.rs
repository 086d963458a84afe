//! The buttons after a game on Play.

use leptos::prelude::*;

use super::{NextStep, next_steps};
use crate::engine::{Edit, Opponent, TableAction};
use crate::platform::browser::address;
use crate::platform::text::t;
use crate::player::AppState;
use crate::route::Route;
use crate::table::text::names;
use crate::widgets::Button;

#[component]
pub fn NextSteps() -> impl IntoView {
    let state: AppState = expect_context();
    let steps = Memo::new(move |_| next_steps(&state.game.read().table, state.records.read().records()));
    let take = move |step| match step {
        NextStep::Rematch | NextStep::NewMatch { swaps_starter: false } => state.new_game(),
        NextStep::NextGame => state.next_game(),
        NextStep::RematchByLink => {
            address::go(&Route::Play(Some(state.game.read_untracked().table.sheet.rematch_by_link())))
        }
        NextStep::SeeMistake => state.act(TableAction::Review),
        NextStep::SwapStarter | NextStep::NewMatch { swaps_starter: true } => state.swap_starter(),
        NextStep::TryLevel(level) => state.start_with(Edit::Opponent(Opponent::Computer(level))),
        NextStep::TryRules(preset) => state.start_with(Edit::Preset(preset)),
        NextStep::FirstChallenge => address::go(&Route::first_challenge()),
        NextStep::DailyPuzzle => address::go(&Route::Daily(None)),
    };
    let button = move |(index, step)| {
        view! {
            <Button class=if index == 0 { "primary" } else { "other" } on_press=move || take(step)>
                {label(step)}
            </Button>
        }
    };
    move || steps.get().into_iter().enumerate().map(button).collect_view()
}

fn label(step: NextStep) -> String {
    match step {
        NextStep::Rematch | NextStep::RematchByLink => t!("rematch"),
        NextStep::NextGame => t!("next-game"),
        NextStep::NewMatch { .. } => t!("new-match"),
        NextStep::SeeMistake => t!("see-mistake"),
        NextStep::SwapStarter => t!("swap-starter"),
        NextStep::TryLevel(level) => t!("try-level", level = names::level(level)),
        NextStep::TryRules(preset) => t!("try-rules", game = names::preset(preset)),
        NextStep::FirstChallenge => t!("ladder-title"),
        NextStep::DailyPuzzle => t!("daily"),
    }
}
