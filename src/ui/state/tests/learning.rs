//! Challenges, strips and machines in two tabs.

use super::*;
use crate::model::{LessonAction, Machine, MachineAction};
use crate::solver::Outcome;
use crate::study::{Award, Strip};

fn two_tabs(tab: &Tab, page: &str) -> [Activities; 2] {
    [(); 2].map(|()| visit(load_all(&tab.beside()), page))
}

#[test]
fn a_hint_in_one_tab_makes_a_challenge_won_with_help_in_the_other() {
    let [first, second] = two_tabs(&Tab::default(), "#/learn/tiny");
    first.dispatch_lesson(LessonAction::Table(TableAction::Hint));
    while let Some(action) = next_move(&second.lesson.get().table) {
        second.dispatch_lesson(LessonAction::Table(action));
    }
    first.app.catch_up();
    assert_eq!([first.progress.get().award("tiny"), first.lesson.get().award()], [Some(Award::WithHelp); 2]);
}

#[test]
fn both_tabs_marks_stay_and_each_tab_keeps_its_length() {
    let tab = Tab::default();
    let [first, second] = two_tabs(&tab, "#/learn/strip?piles=9");
    visit(second, "#/learn/strip?piles=12");
    for (activities, size) in [(first, 2), (second, 11), (first, 3), (second, 3), (second, 3)] {
        activities.change_strip(|strip| strip.cycle(size));
    }
    first.app.catch_up();
    let marked = |strip: Strip| (1..=12).filter(|&size| strip.marks[size] == Some(Outcome::Win)).collect::<Vec<_>>();
    assert_eq!((marked(first.strip.get()), first.strip.get().largest), (vec![2, 11], 9));
    assert_eq!(visit(load_all(&tab), "#/learn/strip").strip.get().largest, 12);
}

#[test]
fn a_mark_that_waits_for_room_is_merged_with_what_another_tab_stored() {
    let tab = Tab::default();
    let [first, second] = two_tabs(&tab, "#/learn/strip");
    tab.shared.fill(0);
    first.change_strip(|strip| strip.cycle(2));
    tab.shared.make_room();
    second.change_strip(|strip| strip.cycle(5));
    first.app.catch_up();
    assert_eq!(tab.store().all::<Strip>()[0].marks[1..].iter().flatten().count(), 2);
}

#[test]
fn training_in_two_tabs_adds_up_and_a_run_knows_of_a_game_that_was_overwritten() {
    let tab = Tab::default();
    let [first, second] = two_tabs(&tab, "#/learn/machine");
    for _ in 0..100 {
        first.dispatch_machine(MachineAction::Train(1));
        second.dispatch_machine(MachineAction::Train(2));
    }
    let before: Machine = second.machine.get();
    first.dispatch_machine(MachineAction::Train(1));
    tab.store().put(&before).unwrap();
    first.app.catch_up();
    assert_eq!(first.machine.with(|machine| (machine.memory.games, machine.played_in(1))), (200, 100));
}

#[test]
fn a_stored_win_gets_what_it_earned_though_that_found_no_room() {
    for spare in (0..400).step_by(20) {
        let tab = Tab::default();
        let activities = visit(load_all(&tab), "#/learn/tiny");
        tab.shared.fill(spare);
        while let Some(action) = next_move(&activities.lesson.get().table) {
            activities.dispatch_lesson(LessonAction::Table(action));
        }
        let later = load_all(&tab.elsewhere());
        if let Some(award) = later.lesson.get().award() {
            assert!(
                later.progress.get().award("tiny") == Some(award)
                    && later.effort(later.lesson.get().challenge).win.is_some()
            );
        } else {
            assert!(spare < 100);
        }
    }
}
