//! The buttons after a game on Play.

use leptos::prelude::*;

use crate::browser::address;
use crate::model::{Edit, Opponent, SessionAction, TableAction, rematch_away};
use crate::records::{NextStep, next_steps};
use crate::route::Route;
use crate::study::CHALLENGES;
use crate::ui::state::AppState;
use crate::ui::text::{names, t};
use crate::ui::widgets::Button;

#[component]
pub fn NextSteps() -> impl IntoView {
    let state: AppState = expect_context();
    let steps = Memo::new(move |_| next_steps(&state.session.read().table, state.records.read().records()));
    let take = move |step| match step {
        NextStep::Rematch | NextStep::NewMatch { swaps_starter: false } => state.dispatch(SessionAction::Rematch),
        NextStep::NextGame => state.dispatch(SessionAction::NextGame),
        NextStep::RematchAway => {
            address::go(&Route::Play(Some(state.session.with_untracked(|session| rematch_away(&session.table.sheet)))))
        }
        NextStep::SeeMistake => state.dispatch(SessionAction::Table(TableAction::Review)),
        NextStep::SwapStarter | NextStep::NewMatch { swaps_starter: true } => {
            state.dispatch(SessionAction::SwapStarter)
        }
        NextStep::TryLevel(level) => {
            state.dispatch(SessionAction::StartWith(Edit::Opponent(Opponent::Computer(level))))
        }
        NextStep::TryRules(preset) => state.dispatch(SessionAction::StartWith(Edit::Preset(preset))),
        NextStep::FirstChallenge => address::go(&Route::Challenge(&CHALLENGES[0], None)),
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
        NextStep::Rematch | NextStep::RematchAway => t!("rematch"),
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
