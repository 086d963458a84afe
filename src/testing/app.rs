//! The app without its views, in a tab.

use std::cell::Cell;

use leptos::prelude::*;

use super::{Tab, sample, seeded, take};
use crate::app::{Features, ImportReport, Opened, old_formats};
use crate::engine::opponent::Level;
use crate::engine::{Table, TableAction};
use crate::features::classroom::HandIn;
use crate::platform::Date;
use crate::platform::store::{DAY, Kind};
use crate::player::{AppState, Clock, Record};
use crate::route::{Link, Route};
use crate::table::seed;

/// Noon on 15 January 2027.
pub const START: u64 = 1_800_014_400_000;

thread_local!(static NOW: Cell<u64> = const { Cell::new(START) });

/// The day of January 2027 that it is, or else the last.
pub fn today() -> Date {
    Date::from_ymd_opt(2027, 1, (15 + now() / DAY - START / DAY).min(31) as u32).unwrap()
}

pub fn wait(milliseconds: u64) {
    NOW.set(now() + milliseconds);
}

pub fn now() -> u64 {
    NOW.get()
}

/// Loads the first file in a tab, as a first visit or a reload does.
pub fn load(tab: &Tab) -> AppState {
    if old_formats::holds_the_table(&tab.store()) {
        old_formats::bring_up_to_date(&tab.store(), now());
    }
    AppState::open(tab.store(), Clock { now: || now(), today })
}

pub fn load_all(tab: &Tab) -> Features {
    let features = Features::open(load(tab), Opened::default());
    features.app.read_all_records();
    features
}

pub fn follow(state: AppState, fragment: &str) -> Route {
    state.follow_link(Link::parse(fragment), Ok)
}

pub fn visit(features: Features, fragment: &str) -> Features {
    features.follow_link(Link::parse(fragment));
    features
}

pub fn opened(tab: &Tab, query: &str) -> AppState {
    let state = load(tab);
    follow(state, &format!("#/play?{query}"));
    state
}

/// Plays moves for whoever is to move.
pub fn play(state: AppState, amounts: &[u64]) {
    for &amount in amounts {
        let action = if state.table().awaits_person() { TableAction::Take } else { TableAction::ComputerTakes };
        wait(1);
        state.act(action(take(amount)));
    }
}

/// The computer's move at its level, or a perfect one for the person.
pub fn next_move(table: &Table) -> Option<TableAction> {
    let (game, rng) = (table.game(), &mut seeded(seed(table)));
    if table.awaits_computer() {
        table.sheet.level()?.choose(game, rng).map(TableAction::ComputerTakes)
    } else {
        Level::Hard.choose(game, rng).map(TableAction::Take)
    }
}

pub fn left(state: AppState) -> u64 {
    state.table().position().pieces()
}

pub fn games(state: AppState) -> Vec<Record> {
    state.read_all_records();
    state.records.read().records().games().cloned().collect()
}

/// The pieces left in each game under way, from the fewest.
pub fn under_way(state: AppState) -> Vec<u64> {
    let mut left: Vec<_> =
        state.store.read().games_under_way().iter().map(|game| game.table.position().pieces()).collect();
    left.sort_unstable();
    left
}

pub fn bin(features: Features) -> Vec<String> {
    features.app.store.read().bin().iter().map(|mark| features.bin.name(mark)).collect()
}

/// Counted from the latest.
pub fn bring_back(features: Features, index: usize) {
    features.bin.bring_back(&features.app.store.read().bin()[index]);
}

pub fn export(features: Features) -> String {
    features.export(features.app.player.get())
}

pub fn import(features: Features, text: &str) -> ImportReport {
    features.import(text, text.len() as u64).unwrap()
}

/// Wins a game of one move against Hard.
pub fn win(state: AppState) {
    follow(state, "#/play?piles=1");
    play(state, &[1]);
}

/// One pupil's work on the first challenge.
pub fn hand_in(pupil: u32, name: &str) -> HandIn {
    let whole = HandIn::from_json(sample!("v1-additions/hand-in.json")).unwrap();
    HandIn { pupil, name: name.to_owned(), ..whole }
}

pub fn pupils(features: Features) -> Vec<String> {
    let mut names: Vec<_> = features.app.store.read().all::<HandIn>().into_iter().map(|row| row.name).collect();
    names.sort();
    names
}

impl AppState {
    pub fn table(self) -> Table {
        self.game.read().table.clone()
    }
}

pub fn two_tabs(tab: &Tab, page: &str) -> [Features; 2] {
    [(); 2].map(|()| visit(load_all(&tab.beside()), page))
}
