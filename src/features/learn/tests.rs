//! Challenges, also in two tabs.

use leptos::prelude::*;
use rand::Rng;

use super::challenge_game::{ChallengeAction, ChallengeGame, ChallengeResult};
use super::challenges::{CHALLENGES, Challenge, FINALE};
use super::places::PLACES;
use super::progress::{ALL_STARS, Mark, Progress};
use crate::app::Features;
use crate::engine::TableAction;
use crate::engine::game::{Position, Side};
use crate::engine::opponent::Level;
use crate::engine::solver::Outcome;
use crate::platform::store::Kind;
use crate::testing::app::*;
use crate::testing::{Tab, seeded};

#[test]
fn a_hint_in_one_tab_makes_a_challenge_won_with_help_in_the_other() {
    let [first, second] = two_tabs(&Tab::default(), "#/learn/tiny");
    first.learn.dispatch(ChallengeAction::Table(TableAction::Hint));
    while let Some(action) = next_move(&second.learn.game.get().table) {
        second.learn.dispatch(ChallengeAction::Table(action));
    }
    first.app.catch_up();
    assert_eq!([first.learn.progress.get().stars("tiny"), first.learn.game.get().stars()], [1; 2]);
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
        if later.learn.game.get().award().is_some() {
            assert!(
                later.learn.progress.get().stars("tiny") == 2
                    && later.learn.result_of(&later.learn.game.get().task).win.is_some()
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
            let mut lesson = ChallengeGame::with_setup(challenge.into(), setup.clone());
            play_out(&mut lesson, true, &mut rng);
            assert_eq!(lesson.table.sheet.winner(), Some(Side::One), "{} {setup:?}", challenge.id);
        }
    }
}

#[test]
fn help_earns_the_lesser_award() {
    let rng = &mut seeded(3);
    let mut lesson = ChallengeGame::start((&CHALLENGES[0]).into(), rng);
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
    let mut lesson = ChallengeGame::start((&CHALLENGES[0]).into(), rng);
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
    let mut lesson = ChallengeGame::start(FINALE.into(), rng);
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
    let mut lesson = ChallengeGame::start(FINALE.into(), rng);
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

/// Opens a challenge anew, and wins the start that it deals.
fn win(features: Features, challenge: &Challenge, with_a_hint: bool) -> Position {
    let learn = visit(features, &format!("#/learn/{}", challenge.id)).learn;
    let start = learn.game.get().table.position();
    let starter = if start.outcome() == Outcome::Win { Side::One } else { Side::Two };
    learn.dispatch(ChallengeAction::Table(TableAction::ChooseStarter(starter)));
    while let Some(action) = next_move(&learn.game.get().table) {
        if with_a_hint {
            learn.dispatch(ChallengeAction::Table(TableAction::Hint));
        }
        learn.dispatch(ChallengeAction::Table(action));
    }
    start
}

#[test]
fn the_stars_come_one_by_one_on_other_starts_and_leave_no_record() {
    let tab = Tab::default();
    for challenge in CHALLENGES.iter().filter(|&challenge| challenge != FINALE) {
        let games = [true, false, false, true, false, false, false].map(|with_a_hint| {
            let start = win(load_all(&tab), challenge, with_a_hint);
            (start, load_all(&tab).learn.progress.get().stars(challenge.id))
        });
        assert_eq!(games.each_ref().map(|game| game.1), [1, 2, 2, 2, 2, 2, 3], "{}", challenge.id);
        assert!(games.windows(2).all(|pair| pair[0].0 != pair[1].0), "{}", challenge.id);
    }
    let features = load_all(&tab);
    let finale = [(); 3].map(|()| (win(features, FINALE, false), features.learn.progress.get().stars(FINALE.id)).1);
    assert_eq!((finale, features.learn.progress.get().total()), ([0, 0, 3], ALL_STARS));
    assert_eq!(games(features.app), []);
}

#[test]
fn trying_again_after_practice_keeps_the_run_and_deals_another_start() {
    let features = load_all(&Tab::default());
    let start = win(features, &CHALLENGES[0], false);
    let learn = features.learn;
    for action in [TableAction::Show(0), TableAction::PlayOn] {
        learn.dispatch(ChallengeAction::Table(action));
    }
    learn.dispatch(ChallengeAction::SamePosition);
    assert_eq!(learn.game.get().streak, 1);
    assert_ne!(learn.game.get().table.position(), start);
}

#[test]
fn a_win_tells_of_a_finished_place_or_of_the_last_star_once() {
    let features = load_all(&Tab::default());
    let news = [12, 13, 13, 13, 13].map(|index| {
        let had = features.learn.progress.get().stars(CHALLENGES[index].id);
        win(features, &CHALLENGES[index], false);
        let moral = super::text::moral(&features.learn.game.get(), &features.learn.progress.get(), had, false);
        moral.replace(&super::challenge_idea(&CHALLENGES[index]), "").trim().to_owned()
    });
    assert_eq!(
        news,
        [
            "The third star needs 2 more wins in a row.",
            "You have finished the sunflower field!",
            "The third star needs one more win in a row.",
            "Three in a row: that is every star!",
            ""
        ]
    );
}

#[test]
fn every_star_can_be_had_after_help_on_every_start() {
    for challenge in CHALLENGES.iter().filter(|&challenge| challenge != FINALE) {
        let features = load_all(&Tab::default());
        for _ in 0..=challenge.variations().len() {
            win(features, challenge, true);
        }
        for _ in 0..3 {
            win(features, challenge, false);
        }
        assert_eq!(features.learn.progress.get().stars(challenge.id), 3, "{}", challenge.id);
    }
}

#[test]
fn the_next_step_follows_the_furthest_win_and_then_the_missing_stars() {
    let mut progress = Progress::default();
    let mut next_after = |won: &[Challenge], stars| {
        won.iter().for_each(|challenge| progress.grant(challenge.id, stars));
        progress.next_step().map(Challenge::number)
    };
    assert_eq!(next_after(&[], 0), Some(1));
    assert_eq!(next_after(&CHALLENGES[11..12], 3), Some(13));
    assert_eq!(next_after(&CHALLENGES[..2], 3), Some(13));
    assert_eq!(next_after(CHALLENGES, 2), Some(3));
    assert_eq!(next_after(CHALLENGES, 3), None);
}

#[test]
fn a_finale_won_with_a_release_has_all_three_stars_and_no_merge_takes_one() {
    let released = Progress::from_json(r#"{"version":1,"won":["tiny","finale"],"alone":["finale"]}"#).unwrap();
    let mut own = Progress::default();
    own.grant("tiny", 3);
    assert_eq!([released.total(), released.clone().merge(own.clone()).total(), own.merge(released).total()], [4, 6, 6]);
}

#[test]
fn the_places_hold_every_challenge_in_order_and_have_their_pictures() {
    assert!(PLACES.iter().flat_map(|place| place.challenges()).eq(CHALLENGES));
    let art = include_str!("../../../style/map.svg");
    for place in PLACES {
        for part in ["", "-done", "-wayside"] {
            assert!(art.contains(&format!("id=\"{}{part}\"", place.id)), "{}{part}", place.id);
        }
    }
}
