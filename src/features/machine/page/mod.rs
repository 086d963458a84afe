//! The learning machine: its cups, its training, and a game against it.

mod chart;
mod cups;
mod options;
mod paper_kit;
mod training;

use chart::Chart;
use cups::{Cup, Cups, TokenFace, mark_icon};
use leptos::prelude::*;
use options::MachineOptions;
use paper_kit::Kit;
use rand::rngs::SmallRng;
use training::Training;

use super::{MachineAction, MachineState, Rival, Token, text};
use crate::engine::Scoresheet;
use crate::platform::text::t;
use crate::table::text::{rules, status};
use crate::table::{Coach, Notices, ReviewButton, Stage, TableState};
use crate::widgets::Button;

#[component]
pub fn MachinePage(state: MachineState) -> impl IntoView {
    let MachineState { machine, .. } = state;
    let table = MappedSignal::new(*machine, |machine| &machine.table, |machine| &mut machine.table);
    let dispatch = move |action| state.dispatch(MachineAction::Table(action));
    let draw = move |(sheet, mut rng): (Scoresheet, SmallRng)| machine.read_untracked().draw(&sheet.game, &mut rng);
    let table_state = TableState::with_own_computer(table, Callback::new(dispatch), Callback::new(draw));
    provide_context(table_state);
    let shows_marks = RwSignal::new(false);
    // The token in its hand during the pause counts as drawn.
    let draws = Signal::derive(move || {
        let size = table.read().position().pieces();
        let in_hand = table_state.computers_move.get().map(|chosen| Token { size, amount: chosen.amount });
        machine.read().draws().into_iter().chain(in_hand).collect::<Vec<_>>()
    });
    let moral = move || match &machine.read().last_lesson {
        Some(lesson) if lesson.trial.rival == Rival::Person => text::lesson(lesson),
        _ => table.with(status::moral),
    };
    let next_game = move || state.dispatch(MachineAction::NextGame);
    view! {
        <div class="machine on-screen" data-trained=move || machine.read().memory.games>
            <Notices />
            <section class="card workshop">
                <h2>{t!("machine")}</h2>
                <p class="note">
                    {move || rules::in_full(table.read().game().start(), table.read().sheet.options.look)} " "
                    {t!("machine-how")}
                </p>
                <Cups state draws shows_marks />
                <Training state />
            </section>
            <div class="against-it">
                <Stage
                    score=t!("against")
                    moral
                    heading=move || view! { <LatestDraw state draws /> }
                    ending=move || {
                        view! {
                            <Button class="primary" on_press=next_game>
                                {t!("next-game")}
                            </Button>
                            <ReviewButton />
                        }
                    }
                >
                    <Button icon="new" on_press=next_game>
                        {t!("swap-starter")}
                    </Button>
                </Stage>
                <Coach />
            </div>
            <Chart state shows_marks />
            <MachineOptions state />
        </div>
        <Kit state />
    }
}

/// The cup that it last drew from, beside the board, since on a phone the others are out of sight.
#[component]
fn LatestDraw(state: MachineState, draws: Signal<Vec<Token>>) -> impl IntoView {
    let MachineState { machine, .. } = state;
    let words = move || match draws.read().last() {
        Some(_) if machine.read().table.game().is_over() => t!("machine-game-over"),
        Some(&token) => text::draw(&machine.read().memory.learner, token),
        None => t!("machine-play-it"),
    };
    let size =
        Signal::derive(move || draws.read().last().map_or(machine.read().start.largest_pile(), |token| token.size));
    view! {
        <div class="latest-draw">
            <div aria-hidden="true">
                <Cup state size draws mark=None />
            </div>
            <p role="status">{words}</p>
        </div>
    }
}
