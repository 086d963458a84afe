//! The scene, the status line and the controls: all that a move needs, on one screen.

use leptos::prelude::*;

use super::{Controls, Layout, Scene, Speech, TableState, Tools};
use crate::engine::game::notation::Keyword;
use crate::engine::{Table, TableAction};
use crate::platform::browser::input::{Shortcut, on_shortcut};
use crate::player::AppState;

#[component]
pub fn Stage(
    /// What stands between the two names.
    #[prop(into)]
    score: Signal<String>,
    /// What decided a finished game.
    #[prop(into)]
    moral: Signal<String>,
    /// The buttons for a finished game, which are three at most, or for one that waits for a link.
    #[prop(into)]
    ending: ViewFn,
    /// What stands above the scene.
    #[prop(optional, into)]
    heading: ViewFn,
    /// Buttons that stand beside the status for a while.
    #[prop(optional, into)]
    offers: ViewFn,
    /// The page's own tools.
    children: ChildrenFn,
) -> impl IntoView {
    let TableState { table, act, .. } = expect_context();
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
    let class = move || table.with(stage_class);
    view! {
        <div class=class>
            {heading.run()} <Scene score /> <Speech moral offers /> <Controls ending />
            <Show when=move || !table.read().has_ended()>
                <div class="tools">
                    <Tools />
                    <div class="page-tools">{children()}</div>
                </div>
            </Show>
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
