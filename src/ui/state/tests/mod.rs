mod bin;
mod daily;
mod damage;
mod files;
mod games;
mod interruptions;
mod learning;
mod links;
mod old;
mod outcomes;
mod players;

use crate::model::{Table, TableAction};
use crate::opponent::Level;
use crate::records::Record;
use crate::storage::{DAY, KeyValueStore, Kind};
use crate::testing::{Tab, sample, seeded, take};
use std::cell::Cell;

use super::*;

/// Noon on 15 January 2027.
const START: u64 = 1_800_014_400_000;

thread_local!(static NOW: Cell<u64> = const { Cell::new(START) });

/// The day of January 2027 that it is, or else the last.
fn today() -> Date {
    Date::new(2027, 1, (15 + NOW.get() / DAY - START / DAY).min(31) as u32).unwrap()
}

fn wait(milliseconds: u64) {
    NOW.set(NOW.get() + milliseconds);
}

/// Loads the first file in a tab, as a first visit or a reload does.
fn load(tab: &Tab) -> AppState {
    if crate::storage::old::holds_the_table(&tab.store()) {
        crate::storage::old::bring_up_to_date(&tab.store(), NOW.get());
    }
    AppState::open(tab.store(), Clock { now: || NOW.get(), today })
}

fn load_all(tab: &Tab) -> Activities {
    let activities = Activities::open(load(tab));
    activities.app.read_all_records();
    activities
}

fn follow(state: AppState, fragment: &str) -> Route {
    state.follow_link(Link::parse(fragment), |route| route)
}

fn visit(activities: Activities, fragment: &str) -> Activities {
    activities.follow_link(Link::parse(fragment));
    activities
}

fn opened(tab: &Tab, query: &str) -> AppState {
    let state = load(tab);
    follow(state, &format!("#/play?{query}"));
    state
}

/// Plays moves for whoever is to move.
fn play(state: AppState, amounts: &[u64]) {
    for &amount in amounts {
        let action = if state.table().awaits_person() { TableAction::Take } else { TableAction::ComputerTakes };
        wait(1);
        state.act(action(take(amount)));
    }
}

/// The computer's move at its level, or a perfect one for the person.
fn next_move(table: &Table) -> Option<TableAction> {
    let (game, rng) = (table.game(), &mut seeded(table.seed()));
    if table.awaits_computer() {
        table.sheet.level()?.choose(game, rng).map(TableAction::ComputerTakes)
    } else {
        Level::Hard.choose(game, rng).map(TableAction::Take)
    }
}

fn left(state: AppState) -> u64 {
    state.table().position().pieces()
}

fn games(state: AppState) -> Vec<Record> {
    state.read_all_records();
    state.records.read().records().games().cloned().collect()
}

/// The pieces left in each game under way, from the fewest.
fn under_way(state: AppState) -> Vec<u64> {
    let mut left: Vec<_> =
        state.store.read().games_under_way().iter().map(|game| game.table.position().pieces()).collect();
    left.sort_unstable();
    left
}

fn bin(activities: Activities) -> Vec<String> {
    let store = activities.app.store.read();
    store.bin().iter().map(|mark| crate::ui::text::bin::name(&store, mark)).collect()
}

/// Counted from the latest.
fn bring_back(activities: Activities, index: usize) {
    activities.bring_back(&activities.app.store.read().bin()[index]);
}

fn export(activities: Activities) -> String {
    activities.export(activities.app.player.get())
}

fn import(activities: Activities, text: &str) -> ImportReport {
    activities.import(text, text.len() as u64).unwrap()
}

/// Wins a game of one move against Hard.
fn win(state: AppState) {
    follow(state, "#/play?piles=1");
    play(state, &[1]);
}

/// One pupil's work on the first challenge.
fn hand_in(pupil: u32, name: &str) -> crate::records::HandIn {
    let whole = crate::records::HandIn::from_json(sample!("v1-additions/hand-in.json")).unwrap();
    crate::records::HandIn { pupil, name: name.to_owned(), ..whole }
}

fn pupils(activities: Activities) -> Vec<String> {
    activities.class_work().into_iter().flat_map(|work| work.rows).map(|row| row.name).collect()
}
