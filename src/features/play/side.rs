//! What stands beside Play's table, or on a phone below it.

use leptos::html;
use leptos::prelude::*;

use super::Share;
use crate::engine::game::Side;
use crate::engine::{Field, Opponent};
use crate::platform::browser::{clock, page};
use crate::platform::text::t;
use crate::player::{AppState, Bin, DeletionNotice};
use crate::route::Route;
use crate::table::{Coach, FormState, History, Scoreboard, SetupForm, TableState, problems_of_game};
use crate::widgets::{Button, Landmarks, LinkButton};

/// What the other choices have been opened for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum More {
    Choices,
    Names,
}

/// `children` list the games that other features have under way.
#[component]
pub fn PlaySide(bin: Bin, children: Children) -> impl IntoView {
    let more: RwSignal<Option<More>> = expect_context();
    let TableState { table, .. } = expect_context();
    view! {
        <Coach />
        <Show when=move || more.read().is_some()>
            <MoreChoices more />
        </Show>
        <OtherGames />
        {children()}
        <Show when=move || table.read().sheet.options.opponent != Opponent::Solo>
            <Scoreboard />
        </Show>
        <History />
        <DeletionNotice bin />
    }
}

#[component]
fn OtherGames() -> impl IntoView {
    let state: AppState = expect_context();
    let on_table = Memo::new(move |_| state.game.read().table.id);
    let count = Memo::new(move |_| {
        state.store.read().games_under_way().iter().filter(|game| game.table.id != on_table.get()).count()
    });
    view! {
        <Show when=move || count.get() != 0>
            <LinkButton to=Route::Games>{move || t!("games-others", count = count.get())}</LinkButton>
        </Show>
    }
}

/// On a phone this is below the table, so the page scrolls to it and back.
#[component]
fn MoreChoices(more: RwSignal<Option<More>>) -> impl IntoView {
    let landmarks: Landmarks = expect_context();
    let state: AppState = expect_context();
    let form =
        FormState::new(Signal::derive(move || state.form()), problems_of_game, move |edit| state.edit_form(edit));
    provide_context(form);
    let panel = NodeRef::<html::Div>::new();
    Effect::new(move || match (panel.get(), more.get()) {
        (Some(_), Some(More::Names)) => clock::after_render(move || form.select(Field::Name(Side::One))),
        (Some(panel), Some(More::Choices)) => clock::after_render(move || page::reveal(&panel)),
        _ => {}
    });
    let close = move || {
        more.set(None);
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
