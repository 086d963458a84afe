//! What stands beside Play's table, or on a phone below it.

use leptos::html;
use leptos::prelude::*;

use super::scoreboard::Scoreboard;
use super::setup_form::SetupForm;
use super::share::Share;
use super::{AwayList, Coach, History};
use crate::browser::{clock, page};
use crate::model::Opponent;
use crate::ui::focus::Landmarks;
use crate::ui::table_state::TableState;
use crate::ui::text::t;
use crate::ui::widgets::Button;

#[component]
pub fn PlaySide(shows_more: RwSignal<bool>) -> impl IntoView {
    let TableState { table, .. } = expect_context();
    view! {
        <Coach />
        <Show when=move || shows_more.get()>
            <MoreChoices is_open=shows_more />
        </Show>
        <AwayList />
        <Show when=move || table.read().sheet.options.opponent != Opponent::Solo>
            <Scoreboard />
        </Show>
        <History />
    }
}

/// On a phone this is below the table, so the page scrolls to it and back.
#[component]
fn MoreChoices(is_open: RwSignal<bool>) -> impl IntoView {
    let landmarks: Landmarks = expect_context();
    let panel = NodeRef::<html::Div>::new();
    Effect::new(move || {
        if let Some(panel) = panel.get() {
            clock::after_render(move || page::reveal(&panel));
        }
    });
    let close = move || {
        is_open.set(false);
        landmarks.focus_home();
        page::scroll_to_top();
    };
    view! {
        <div class="stack more" node_ref=panel>
            <Button class="primary" on_press=close>
                {t!("back-to-game")}
            </Button>
            <SetupForm />
            <Share />
        </div>
    }
}
