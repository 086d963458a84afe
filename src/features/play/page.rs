use leptos::prelude::*;

use super::{NextSteps, Offers, QuickStart};
use crate::engine::Table;
use crate::platform::text::t;
use crate::player::{AppState, Pairing};
use crate::table::text::{names, status};
use crate::table::{Notices, Stage, TableState, WaitForStudy};
use crate::widgets::{Button, Dialog, Later, Sheet, Slot};

/// Whether each [`Sheet`] is open. They stand apart from their buttons, which come and go with the game.
#[derive(Clone, Copy, Default)]
pub struct Sheets([RwSignal<bool>; 4]);

impl Sheets {
    pub fn open(self, sheet: Sheet) {
        self.0[sheet as usize].set(true);
    }
}

#[component]
pub fn PlayPage() -> impl IntoView {
    let state: AppState = expect_context();
    let table = MappedSignal::new(*state.game, |game| &game.table, |game| &mut game.table);
    provide_context(TableState::new(table, move |action| state.act(action)));

    let score = move || {
        let Table { sheet, in_match, .. } = &*table.read();
        let of_all_time = || state.records.read().records().score(sheet.game.start(), Pairing::of(sheet)).all_wins();
        names::score(in_match.as_ref().map_or_else(of_all_time, |state| state.wins))
    };
    // The wait is told above the scene, which shrinks for it: so it is in sight on a phone, and no button moves.
    let heading = move || {
        view! {
            <QuickStart />
            // Its room is kept from the start, so that nothing moves when the words come.
            <Show when=move || state.has_been_here>
                <div class="waits">
                    <Later quietly=true place=Slot::WhatWaits />
                </div>
            </Show>
            <WaitForStudy />
        }
    };
    let sheets = Sheets::default();
    let dialog = move |sheet: Sheet, title: String| {
        let is_open = sheets.0[sheet as usize];
        view! {
            <Dialog title is_open>
                <Later place=Slot::Sheet(sheet, is_open) />
            </Dialog>
        }
    };

    view! {
        <div class="play">
            <div class="lead-in">
                <Notices />
            </div>
            <Stage
                score
                moral=move || table.with(status::moral)
                heading
                offers=move || view! { <Offers sheets /> }
                ending=NextSteps
            >
                <PageTools sheets />
            </Stage>
            <div class="side">
                <Later quietly=true place=Slot::BesidePlay />
            </div>
        </div>
        {dialog(Sheet::Setup, t!("change"))}
        {dialog(Sheet::Share, t!("share"))}
        {dialog(Sheet::Names, t!("names"))}
        {dialog(Sheet::Match, t!("match-title"))}
    }
}

#[component]
fn PageTools(sheets: Sheets) -> impl IntoView {
    let state: AppState = expect_context();
    let TableState { table, .. } = expect_context();
    let anew = move || if table.with(Table::has_next_game) { state.next_game() } else { state.new_game() };
    let label = move || match &*table.read() {
        table if table.has_next_game() => t!("next-game"),
        table if table.in_match.is_some() => t!("new-match"),
        _ => t!("new-game"),
    };
    view! {
        <Button icon="new" on_press=anew>
            {label}
        </Button>
        <Button icon="change" on_press=move || sheets.open(Sheet::Setup)>
            {t!("change")}
        </Button>
        <Button icon="share" on_press=move || sheets.open(Sheet::Share)>
            {t!("share")}
        </Button>
    }
}
