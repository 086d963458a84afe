//! The picture of the game: the players, the rule, the board and the count.

use leptos::prelude::*;

use super::banner::Banner;
use super::board::{Board, BoardPosition, Intent, Layout};
use crate::game::notation::{Keyword, write_piles};
use crate::game::{Look, Side};
use crate::model::{Mode, Name, Opponent, Table, TableAction};
use crate::study::hinted_move;
use crate::ui::focus::Landmarks;
use crate::ui::table_state::TableState;
use crate::ui::text::{errors, names, rules, status};
use crate::ui::widgets::Sprite;

#[component]
pub fn Scene(score: Signal<String>, moral: Signal<String>) -> impl IntoView {
    let TableState { table, .. } = expect_context();
    let Landmarks { scene, .. } = expect_context();
    let look = move || table.read().sheet.options.look;
    let name = move |side| names::player(&table.read().sheet.name(side));

    view! {
        <div class="scene" node_ref=scene>
            <Sprite name=move || if look() == Look::Gems { "forest" } else { "kitchen" } class="backdrop" />
            <div class="signs">
                <Show when=move || table.read().sheet.options.opponent != Opponent::Solo>
                    <div class="players">
                        <Sprite name="mark-1" class="mark-1" />
                        <p class="name">{move || name(Side::One)}</p>
                        <p class="score">{score}</p>
                        <Sprite name="mark-2" class="mark-2" />
                        <p class="name">{move || name(Side::Two)}</p>
                    </div>
                </Show>
                <div class="rule">
                    <p>{move || rules::what_to_take(table.read().game().setup().start(), look())}</p>
                    " "
                    <p>{move || rules::how_it_ends(&table.read().sheet)}</p>
                </div>
            </div>
            <ShowLet some=move || table.with(portrait) let:name>
                <Sprite name class="portrait" />
            </ShowLet>
            <TableBoard />
            <div class="tags">
                <p class="badge">{move || table.with(status::badge)}</p>
                <p class="count">{move || table.with(rules::count)}</p>
            </div>
            // A new element for each refusal, or a screen reader would not announce the same one twice.
            <For
                each=move || table.with(|table| Some((table.refusals, table.refusal.clone()?)))
                key=|&(count, _)| count
                let((_, refusal))
            >
                <p role="alert" class="refusal">
                    {errors::illegal_move(&refusal)}
                </p>
            </For>
            <Show when=move || table.read().has_ended()>
                <Banner moral />
            </Show>
        </div>
    }
}

/// The board, told about the table on screen. Its `data-` attributes are the page contract in `docs/links.md`.
#[component]
fn TableBoard() -> impl IntoView {
    let TableState { table, act, preview, computers_move } = expect_context();
    let on_intent = move |intent| match intent {
        Intent::PointAt(wanted) => preview.set(wanted),
        Intent::ChoosePile(pile) => act.run(TableAction::ChoosePile(pile)),
        Intent::Take(wanted) => {
            act.run(TableAction::ChoosePile(wanted.pile));
            act.run(TableAction::Take(wanted));
        }
    };
    let layout = Memo::new(move |_| table.with(|table| Layout::of(table.game().setup(), table.sheet.options.look)));
    let position = Memo::new(move |_| BoardPosition::of(&table.read().shown()));
    let legal_moves = Memo::new(move |_| table.read().position().legal_moves().collect::<Vec<_>>());
    let hinted = move || table.with(|table| hinted_move(table.game(), table.hint));
    let offered = Signal::derive(move || preview.get().or_else(hinted).filter(|_| table.read().awaits_person()));
    let winner = move || table.with(|table| table.sheet.winner().filter(|_| table.attempt().is_none()));
    view! {
        <div
            class="board"
            role="group"
            aria-label=move || table.with(rules::board)
            data-piles=move || write_piles(&table.read().position().piles)
            data-turn=move || table.with(turn)
            data-winner=move || winner().map(Side::word)
        >
            <Board
                layout
                position
                legal_moves
                chosen_pile=move || table.read().pile()
                preview=offered
                marked=computers_move
                on_intent
            />
        </div>
    }
}

fn turn(table: &Table) -> &'static str {
    match table.mode {
        Mode::Retry(_) => "human",
        _ if table.game().is_over() => "over",
        _ if table.awaits_computer() => "computer",
        _ => "human",
    }
}

/// The mood follows the turn and the result only. Gloating over a mistake would give it away.
fn portrait(table: &Table) -> Option<&'static str> {
    let (sasquatch, computer) = match table.sheet.winner().filter(|_| table.mode == Mode::Live) {
        Some(Side::One) => ("sasquatch-sulks", "computer-sulks"),
        Some(Side::Two) => ("sasquatch-gloats", "computer-gloats"),
        None if table.awaits_computer() => ("sasquatch-thinks", "computer-thinks"),
        None => ("sasquatch-waits", "computer-waits"),
    };
    match table.sheet.name(Side::Two) {
        Name::Sasquatch => Some(sasquatch),
        Name::Computer => Some(computer),
        Name::You | Name::Typed(_) | Name::Numbered(_) => None,
    }
}
