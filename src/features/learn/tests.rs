//! Challenges and strips, also in two tabs.

use leptos::prelude::*;
use rand::Rng;

use super::challenge_game::{ChallengeAction, ChallengeGame, ChallengeResult};
use super::challenges::{CHALLENGES, Challenge};
use super::progress::Mark;
use super::strip::{Finding, Refutation, Strip};
use crate::engine::TableAction;
use crate::engine::game::Side;
use crate::engine::opponent::Level;
use crate::engine::solver::Outcome;
use crate::route::Link;
use crate::testing::app::*;
use crate::testing::{Tab, seeded, subtraction};

#[test]
fn a_hint_in_one_tab_makes_a_challenge_won_with_help_in_the_other() {
    let [first, second] = two_tabs(&Tab::default(), "#/learn/tiny");
    first.learn.dispatch(ChallengeAction::Table(TableAction::Hint));
    while let Some(action) = next_move(&second.learn.game.get().table) {
        second.learn.dispatch(ChallengeAction::Table(action));
    }
    first.app.catch_up();
    assert_eq!([first.learn.progress.get().award("tiny"), first.learn.game.get().award()], [Some(Mark::WithHelp); 2]);
}

#[test]
fn both_tabs_marks_stay_and_each_tab_keeps_its_length() {
    let tab = Tab::default();
    let [first, second] = two_tabs(&tab, "#/learn/strip?piles=9");
    visit(second, "#/learn/strip?piles=12");
    for (features, size) in [(first, 2), (second, 11), (first, 3), (second, 3), (second, 3)] {
        _ = features.learn.strip.change(|strip| strip.cycle(size));
    }
    first.app.catch_up();
    let marked = |strip: Strip| (1..=12).filter(|&size| strip.marks[size] == Some(Outcome::Win)).collect::<Vec<_>>();
    assert_eq!((marked(first.learn.strip.get()), first.learn.strip.get().largest), (vec![2, 11], 9));
    assert_eq!(visit(load_all(&tab), "#/learn/strip").learn.strip.get().largest, 12);
}

#[test]
fn a_mark_that_waits_for_room_is_merged_with_what_another_tab_stored() {
    let tab = Tab::default();
    let [first, second] = two_tabs(&tab, "#/learn/strip");
    tab.shared.fill(0);
    _ = first.learn.strip.change(|strip| strip.cycle(2));
    tab.shared.make_room();
    _ = second.learn.strip.change(|strip| strip.cycle(5));
    first.app.catch_up();
    assert_eq!(tab.store().all::<Strip>()[0].marks[1..].iter().flatten().count(), 2);
}

#[test]
fn a_stored_win_gets_what_it_earned_though_that_found_no_room() {
    for spare in (0..400).step_by(20) {
        let tab = Tab::default();
        let features = visit(load_all(&tab), "#/learn/tiny");
        tab.shared.fill(spare);
        while let Some(action) = next_move(&features.learn.game.get().table) {
            features.learn.dispatch(ChallengeAction::Table(action));
        }
        let later = load_all(&tab.elsewhere());
        if let Some(award) = later.learn.game.get().award() {
            assert!(
                later.learn.progress.get().award("tiny") == Some(award)
                    && later.learn.work(later.learn.game.get().challenge).win.is_some()
            );
        } else {
            assert!(spare < 100);
        }
    }
}

/// Plays one game of a lesson to its end, with a level standing in for the person.
fn play_out(lesson: &mut ChallengeGame, good_choice: bool, rng: &mut impl Rng) {
    let setup = lesson.table.game().setup();
    let first_wins = setup.start().outcome() == Outcome::Win;
    let starter = if first_wins == good_choice { Side::One } else { Side::Two };
    lesson.apply(ChallengeAction::Table(TableAction::ChooseStarter(starter)), rng);
    while let Some(best) = Level::Hard.choose(lesson.table.game(), rng) {
        let action = if lesson.table.awaits_person() { TableAction::Take } else { TableAction::ComputerTakes };
        lesson.apply(ChallengeAction::Table(action(best)), rng);
    }
}

#[test]
fn every_variation_of_every_challenge_can_be_won() {
    let mut rng = seeded(2);
    for challenge in CHALLENGES {
        assert_eq!(Challenge::find(challenge.id), Some(challenge));
        assert!(challenge.variations().len() >= 3, "{}", challenge.id);
        for setup in challenge.variations() {
            let mut lesson = ChallengeGame::with_setup(challenge, setup.clone());
            play_out(&mut lesson, true, &mut rng);
            assert_eq!(lesson.table.sheet.winner(), Some(Side::One), "{} {setup:?}", challenge.id);
        }
    }
}

#[test]
fn help_earns_the_lesser_award() {
    let rng = &mut seeded(3);
    let mut lesson = ChallengeGame::start(&CHALLENGES[0], rng);
    lesson.apply(ChallengeAction::Table(TableAction::Hint), rng);
    play_out(&mut lesson, true, rng);
    assert_eq!(lesson.award(), Some(Mark::WithHelp));
    let first = lesson.table.game().setup().clone();
    lesson.apply(ChallengeAction::NewPosition, rng);
    play_out(&mut lesson, true, rng);
    assert_eq!(lesson.award(), Some(Mark::Alone));
    assert_ne!(lesson.table.game().setup(), &first);
}

#[test]
fn a_pile_that_had_help_is_not_won_alone_and_others_come_first() {
    let rng = &mut seeded(5);
    let mut lesson = ChallengeGame::start(&CHALLENGES[0], rng);
    lesson.apply(ChallengeAction::Table(TableAction::Hint), rng);
    lesson.apply(ChallengeAction::SamePosition, rng);
    play_out(&mut lesson, true, rng);
    assert_eq!(lesson.award(), Some(Mark::WithHelp));
    for _ in 0..10 {
        lesson.apply(ChallengeAction::NewPosition, rng);
        assert!(!lesson.table.sheet.assisted);
        lesson.apply(ChallengeAction::Table(TableAction::Hint), rng);
    }
}

#[test]
fn practice_neither_ends_a_run_nor_says_so() {
    let rng = &mut seeded(6);
    let mut lesson = ChallengeGame::start(Challenge::find("finale").unwrap(), rng);
    play_out(&mut lesson, false, rng);
    assert_eq!(lesson.result(), Some(ChallengeResult::Lost { run_ended: true }));
    for action in [TableAction::Show(0), TableAction::PlayOn] {
        lesson.apply(ChallengeAction::Table(action), rng);
    }
    play_out(&mut lesson, false, rng);
    assert_eq!(lesson.result(), Some(ChallengeResult::Lost { run_ended: false }));
}

#[test]
fn the_finale_wants_three_wins_in_a_row() {
    let rng = &mut seeded(4);
    let mut lesson = ChallengeGame::start(Challenge::find("finale").unwrap(), rng);
    let mut awards = Vec::new();
    for game in [Some(true), Some(true), Some(false), Some(true), None, Some(true), Some(true), Some(true)] {
        if let Some(good_choice) = game {
            play_out(&mut lesson, good_choice, rng);
        }
        awards.push(lesson.award());
        lesson.apply(ChallengeAction::NewPosition, rng);
    }
    assert_eq!(awards.pop(), Some(Some(Mark::Alone)));
    assert!(awards.iter().all(Option::is_none));
}

#[test]
fn the_strip_answers_the_smallest_wrong_mark() {
    let mut strip = Strip::new(5, subtraction("piles=5").rules);
    let mut check_after = |taps: &[usize]| {
        taps.iter().for_each(|&size| strip.cycle(size));
        strip.check();
        strip.finding.clone().unwrap()
    };
    assert_eq!(check_after(&[0, 1]), Finding::Blank(2));
    assert_eq!(check_after(&[4, 2, 2]), Finding::Wrong { size: 2, refutation: Refutation::WinsByTaking(2) });
    assert_eq!(check_after(&[2, 2]), Finding::Wrong { size: 4, refutation: Refutation::EveryMoveLoses(vec![1, 2, 3]) });
    assert_eq!(check_after(&[3, 4, 5]), Finding::Right { losing_sizes: vec![0, 4] });
}

#[test]
fn the_whole_ladder_can_be_climbed_alone_and_leaves_no_record() {
    let tab = Tab::default();
    let to_the_finale = std::iter::successors(Some(&CHALLENGES[0]), |challenge| challenge.next());
    assert!(to_the_finale.eq(&CHALLENGES[..12]));
    for challenge in CHALLENGES {
        let state = load_all(&tab);
        state.follow_link(Link::parse(&format!("#/learn/{}", challenge.id)));
        for _ in 0..challenge.wins_needed {
            state.learn.dispatch(ChallengeAction::NewPosition);
            let first_wins = state.learn.game.get().table.position().outcome() == Outcome::Win;
            let mut action = Some(TableAction::ChooseStarter(if first_wins { Side::One } else { Side::Two }));
            while let Some(next) = action {
                state.learn.dispatch(ChallengeAction::Table(next));
                action = next_move(&state.learn.game.get().table);
            }
        }
    }
    let state = load_all(&tab.beside());
    assert!(CHALLENGES.iter().all(|challenge| state.learn.progress.get().award(challenge.id) == Some(Mark::Alone)));
    assert_eq!(games(state.app), []);
}
