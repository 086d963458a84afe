//! The picture of the game: the players, the rule, the board and the count.

use leptos::either::Either;
use leptos::html;
use leptos::prelude::*;

use super::text::{errors, names, rules, status};
use super::{Board, BoardPosition, BoardState, Confetti, Intent, Layout, Plates, Story, TableState, mark_of, wording};
use crate::engine::game::notation::{Keyword, write_piles};
use crate::engine::game::{Look, Side};
use crate::engine::{Mode, Name, Opponent, Table, TableAction};
use crate::platform::browser::page;
use crate::route::rules_query;
use crate::widgets::{Landmarks, Sprite};

#[component]
pub fn Scene(score: Signal<String>) -> impl IntoView {
    let TableState { table, is_replaying, .. } = expect_context();
    let Landmarks { scene, .. } = expect_context();
    let look = move || table.read().sheet.options.look;
    // Not by `:has()`, which makes Chromium restyle every piece on each move.
    let has_three_tags =
        move || table.with(|table| table.friend_to_move().is_some() && !status::badge(table).is_empty());

    view! {
        <div class="scene" node_ref=scene>
            <Sprite name=move || backdrop(look()) class="backdrop" />
            <div class="signs">
                <Show when=move || table.read().sheet.options.opponent != Opponent::Solo>
                    <Plates score />
                </Show>
                <div class="rule">
                    <p>{move || rules::what_to_take(&table.read().position(), Story::of(&table.read().sheet))}</p>
                    " "
                    <p>{move || rules::how_it_ends(&table.read().sheet)}</p>
                </div>
            </div>
            <ShowLet some=move || table.with(portrait) let:name>
                <Sprite name class="portrait" />
            </ShowLet>
            <TableBoard />
            <div class="tags" class:three=has_three_tags>
                <ShowLet some=move || table.read().friend_to_move() let:side>
                    <p class="whose-turn" aria-hidden="true">
                        <Sprite name=mark_of(side) class="mark" />
                        <span>{names::player(&table.read().sheet.name(side))}</span>
                    </p>
                </ShowLet>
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
            <Show when=move || table.read().has_ended_well() && !is_replaying.get()>
                <Confetti />
            </Show>
        </div>
    }
}

/// The board, told about the table on screen. Its `data-` attributes are the page contract in `docs/links.md`.
#[component]
fn TableBoard() -> impl IntoView {
    let state @ TableState { table, act, preview, selection, touch, picks, computers_move, is_replaying, .. } =
        expect_context();
    let on_intent = move |intent| match intent {
        // Once pieces are picked, they are the preview.
        Intent::PointAt(wanted) => preview.set(wanted.filter(|_| selection.read_untracked().wanted().is_none())),
        Intent::ChooseSource(from) => act.run(TableAction::ChooseSource(from)),
        Intent::Play(played) => act.run(TableAction::Take(played)),
        Intent::Touch(touched) => touch.run(touched),
    };
    let (board, size) = (NodeRef::<html::Div>::new(), RwSignal::new(None));
    board.on_load(move |board| page::on_resize(&board, move |width, height| size.set(Some((width, height)))));
    let layout = Memo::new(move |_| {
        table.with(|table| {
            let (setup, look) = (table.game().setup(), table.sheet.options.look);
            let in_bundles = table.shows_method.then(|| Layout::in_bundles(setup, look)).flatten();
            in_bundles.unwrap_or_else(|| Layout::of(setup, look, size.get().unwrap_or_default()))
        })
    });
    let position = Memo::new(move |_| {
        let position = BoardPosition::of(&table.read().shown(), picks.get());
        if is_replaying.get() { position.before_last_turn() } else { position }
    });
    let replayed = move || table.read().game().moves().last().copied().filter(|_| is_replaying.get());
    let legal_moves = Memo::new(move |_| table.read().position().legal_moves().collect::<Vec<_>>());
    let offered = move || {
        let wanted = preview.get().or_else(|| state.suggested())?;
        (table.read().awaits_person() && legal_moves.read().contains(&wanted)).then_some(wanted)
    };
    let shown = BoardState {
        layout: layout.into(),
        position: position.into(),
        legal_moves: legal_moves.into(),
        chosen: Signal::derive(move || table.read().source()),
        awaits_move: Signal::derive(move || table.read().awaits_person() && !is_replaying.get()),
        preview: Signal::derive(offered),
        selection,
        marked: Signal::derive(move || computers_move.get().or_else(replayed)),
        on_intent: Callback::new(on_intent),
    };
    // Nothing is drawn until the board has been measured, or all would be drawn twice.
    let rule_of_own_board = Memo::new(move |_| {
        let takes = size.get().map(|_| table.read().game().start().rules.takes.clone())?;
        Some(wording(&takes).board().map(|_| takes))
    });
    let draw = move || match rule_of_own_board.get()?.and_then(|takes| wording(&takes).board()) {
        Some(own_board) => Some(Either::Left(own_board(shown))),
        None => Some(Either::Right(view! { <Board shown /> })),
    };
    let winner = move || table.with(|table| table.sheet.winner().filter(|_| table.attempt().is_none()));
    view! {
        <div
            class="board"
            node_ref=board
            role="group"
            aria-label=move || table.with(rules::board)
            data-piles=move || write_piles(&table.read().position().piles)
            data-rules=move || rules_query(&table.read().game().start().rules)
            data-turn=move || table.with(turn)
            data-match=move || {
                table.read().in_match.as_ref().map(|state| format!("{}-{}", state.wins[0], state.wins[1]))
            }
            data-champion=move || table.read().champion().map(Side::word)
            data-winner=move || winner().map(Side::word)
        >
            {draw}
        </div>
    }
}

pub fn backdrop(look: Look) -> &'static str {
    if look == Look::Gems { "forest" } else { "kitchen" }
}

fn turn(table: &Table) -> &'static str {
    match table.mode {
        Mode::Retry(_) => "human",
        _ if table.game().is_over() => "over",
        _ if table.awaits_computer() => "computer",
        _ if table.awaits_link() => "away",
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
        Name::Computer | Name::Machine => Some(computer),
        Name::You | Name::Friend | Name::Typed(_) | Name::Numbered(_) => None,
    }
}
