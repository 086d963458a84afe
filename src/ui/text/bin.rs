//! What is in the bin.

use super::{away, homework, names, records, t};
use crate::model::{AwayGame, Machine};
use crate::records::{HandIn, Record};
use crate::storage::{Deleted, Kind, SavedGame, Store, What};
use crate::study::Strip;

const NAMED_IN_QUESTION: usize = 10;

/// What a mark stands for.
pub fn name(store: &Store, mark: &Deleted) -> String {
    let store = store.of(mark.player.clone());
    let first = mark.copy.clone().or_else(|| store.text(mark.names.first()?)).unwrap_or_default();
    let name = match mark.what {
        What::Game => SavedGame::from_json(&first).map(|game| names::game_under_way(&game.table)),
        What::GameByLink => AwayGame::from_json(&first).map(|game| away::title(&game.sheet)),
        What::Record => Record::from_json(&first).map(|record| {
            t!("bin-record", result = records::result(&record.sheet), game = names::game(record.start()))
        }),
        What::Records => {
            let count: usize = mark.names.iter().filter_map(|name| Some(store.text(name)?.lines().count())).sum();
            Some(t!("bin-records", count = count))
        }
        What::HandIns => HandIn::from_json(&first).map(|HandIn { name, assignment, .. }| match mark.names.len() {
            1 => t!("bin-hand-in", name = homework::pupil(&name), tasks = homework::assignment(&assignment)),
            count => t!("bin-hand-ins", count = count, tasks = homework::assignment(&assignment)),
        }),
        What::Player => Some(t!("bin-player", name = homework::player(&store))),
        What::Memory => Machine::from_json(&first)
            .map(|machine| t!("bin-memory", count = machine.memory.games, game = names::game(&machine.start))),
        What::Marks => Strip::from_json(&first).map(|strip| t!("bin-marks", game = names::game(&strip.position()))),
    };
    name.unwrap_or_else(|| t!("bin-something"))
}

/// What emptying the bin would destroy.
pub fn question(store: &Store, marks: &[Deleted]) -> String {
    let others = marks.get(NAMED_IN_QUESTION..).filter(|others| !others.is_empty());
    let named = marks.iter().take(NAMED_IN_QUESTION).map(|mark| name(store, mark));
    let things: Vec<_> = named.chain(others.map(|others| t!("bin-others", count = others.len()))).collect();
    t!("bin-question", things = things.join("; "))
}
