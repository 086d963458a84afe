use leptos::prelude::*;

use super::model::{Machine, MachineAction};
use crate::testing::Tab;
use crate::testing::app::*;

#[test]
fn training_in_two_tabs_adds_up_and_a_run_knows_of_a_game_that_was_overwritten() {
    let tab = Tab::default();
    let [first, second] = two_tabs(&tab, "#/learn/machine");
    for _ in 0..100 {
        first.machine.dispatch(MachineAction::Train(1));
        second.machine.dispatch(MachineAction::Train(2));
    }
    let before: Machine = second.machine.machine.get();
    first.machine.dispatch(MachineAction::Train(1));
    tab.store().put(&before).unwrap();
    first.app.catch_up();
    assert_eq!(first.machine.machine.with(|machine| (machine.memory.games, machine.played_in(1))), (200, 100));
}
