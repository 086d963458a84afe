//! The scene, the status line and the controls: all that a move needs, on one screen.

use leptos::prelude::*;

use super::text::status;
use super::{Controls, Layout, Scene, TableState, Tools};
use crate::engine::game::notation::Keyword;
use crate::engine::{Mode, Table, TableAction};
use crate::platform::browser::input::{Shortcut, on_shortcut};
use crate::player::AppState;
use crate::widgets::{Button, Landmarks};

#[component]
pub fn Stage(
    /// What stands between the two names.
    #[prop(into)]
    score: Signal<String>,
    /// What the banner says of a finished game.
    #[prop(into)]
    moral: Signal<String>,
    /// The buttons for a finished game, or for one that waits for a link.
    #[prop(into)]
    ending: ViewFn,
    /// What stands above the scene.
    #[prop(optional, into)]
    heading: ViewFn,
    /// Which game the way back leads to, in a small line under the status.
    #[prop(optional, into)]
    way_back: Signal<String>,
    /// The page's own tools.
    children: Children,
) -> impl IntoView {
    let TableState { table, act, selection, .. } = expect_context();
    let Landmarks { next_step, .. } = expect_context();
    let AppState { settings, .. } = expect_context();

    on_shortcut(move |shortcut| {
        let letters_play = !settings.read_untracked().no_shortcuts;
        let action = table.with_untracked(|table| match shortcut {
            Shortcut::Arrow(by) if table.game().is_over() => Some(TableAction::Step(by)),
            Shortcut::Letter(letter) if letters_play => table.lettered_source(letter).map(TableAction::ChooseSource),
            _ => None,
        });
        action.map(|action| act.run(action)).is_some()
    });
    let can_retry = move || table.with(|table| matches!(table.mode, Mode::Review(_)) && table.mistake().is_some());

    view! {
        <div class=move || {
            table.with(stage_class)
        }>
            {heading.run()} <Scene score moral /> <div class="speech">
                <p role="status" class="status">
                    {move || table.with(status::status)}
                </p>
                <p role="status" class="nudge">
                    {move || status::picking(&table.read(), &selection.read())}
                </p>
                <p role="status" class="way-back">
                    {way_back}
                </p>
                <Show when=can_retry>
                    <Button class="primary" node_ref=next_step on_press=move || act.run(TableAction::Retry)>
                        {move || table.with(status::retry_button)}
                    </Button>
                </Show>
            </div> <Controls ending /> <div class="tools">
                <Tools />
                <div class="page-tools">{children()}</div>
            </div>
        </div>
    }
}

fn stage_class(table: &Table) -> String {
    let rows = match Layout::rows(table.game().start().sources().len()) {
        1 => "",
        2 => " several",
        3 => " several three-rows",
        _ => " several four-rows",
    };
    let turn = table.friend_to_move().map(|side| format!(" turn-{}", side.word())).unwrap_or_default();
    format!("stage look-{}{rows}{turn}", table.sheet.options.look.word())
}
