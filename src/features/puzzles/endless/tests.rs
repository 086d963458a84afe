use std::collections::BTreeSet;

use leptos::prelude::*;
use rand::Rng;

use super::recipes::RECIPES;
use super::*;
use crate::app::{Features, Part};
use crate::engine::TableAction;
use crate::engine::game::{Game, Position, Side, Takes};
use crate::engine::opponent::Level;
use crate::platform::store::{FormatError, Kind};
use crate::testing::app::*;
use crate::testing::{Search, Tab, link, sample, seeded};

#[derive(Clone, Copy, PartialEq)]
enum Try {
    Alone,
    WithHelp,
    Badly,
}
use Try::*;

/// The person plays perfectly, or else spoils the game as soon as a move can.
fn next_action(endless: &Endless, how: Try) -> Option<PuzzleAction> {
    let position = endless.table.position();
    let mistake = position.legal_moves().find(|played| !position.winning_moves().contains(played));
    let spoils = how == Badly && endless.table.awaits_person();
    mistake.filter(|_| spoils).map(TableAction::Take).or_else(|| next_move(&endless.table)).map(PuzzleAction::Table)
}

fn play_out(endless: &mut Endless, how: Try, rng: &mut impl Rng) {
    if how == WithHelp {
        endless.apply(PuzzleAction::Table(TableAction::Hint), rng);
    }
    while let Some(action) = next_action(endless, how) {
        endless.apply(action, rng);
    }
}

/// The level after each puzzle.
fn levels_after<const N: usize>(endless: &mut Endless, tries: [Try; N]) -> [u64; N] {
    let rng = &mut seeded(1);
    tries.map(|how| {
        endless.apply(PuzzleAction::Next, rng);
        play_out(endless, how, rng);
        endless.level
    })
}

fn finish(features: Features, how: Try) {
    while let Some(action) = next_action(&features.puzzles.endless.get(), how) {
        features.puzzles.dispatch(action);
    }
}

#[test]
fn every_level_but_the_first_has_more_starts_than_are_remembered_and_each_takes_thought() {
    let (mut grader, mut search, mut counts) = (Grader::default(), Search::default(), [0; TOP_LEVEL as usize]);
    for (index, recipe) in RECIPES.iter().enumerate() {
        let mut levels = BTreeSet::new();
        for setup in recipe.rules().iter().flat_map(|rules| recipe.setups(rules)) {
            let start = setup.start();
            let Some(level) = grader.level(start).filter(|level| recipe.levels.contains(level)) else { continue };
            assert!(search.mover_wins(start) && !start.has_win_at_once(), "{start:?}");
            counts[level as usize - 1] += 1;
            levels.insert(level);
        }
        assert_eq!(levels, recipe.levels.clone().collect(), "recipe {index}");
    }
    assert_eq!(counts[0], 22);
    assert!(counts[1..].iter().all(|&count| count > REMEMBERED), "{counts:?}");
}

#[test]
fn the_grade_is_how_often_easy_beats_hard() {
    const GAMES: u32 = 4_000;
    let rng = &mut seeded(2);
    for query in
        ["piles=7", "piles=10&last=loses", "piles=5,3&take=any", "piles=6,3&take=wythoff", "piles=7&take=fibonacci"]
    {
        let start = link(query).game;
        let mut easy_wins = || {
            let mut game: Game = start.clone();
            let level = |side| if side == Side::One { Level::Easy } else { Level::Hard };
            while let Some(played) = level(game.to_move()).choose(&game, rng) {
                game.play(played).unwrap();
            }
            game.winner() == Some(Side::One)
        };
        let share = (0..GAMES).filter(|_| easy_wins()).count() as f64 / f64::from(GAMES);
        let chance = Grader::default().chance(start.start());
        assert!(chance > 0.0 && (share / chance - 1.0).abs() < 0.2, "{query}: {share} and {chance}");
    }
}

#[test]
fn no_start_comes_twice_in_fifty_and_all_the_games_come() {
    let (rng, mut all) = (&mut seeded(3), Vec::<Position>::new());
    for level in [2, 4, 7] {
        let mut endless = Endless::default();
        for _ in 0..=REMEMBERED + 2 {
            play_out(&mut endless, WithHelp, rng);
            endless.level = level;
            endless.apply(PuzzleAction::Next, rng);
            let start = endless.table.position();
            assert!(!endless.earlier.contains(&start) && Grader::default().level(&start) == Some(level));
            all.push(start);
        }
        assert_eq!(endless.earlier.len(), REMEMBERED);
    }
    for takes in ["take=1-3", "take=1,3,4", "take=any", "take=fibonacci", "take=wythoff&piles=3,4", "take=half"] {
        let takes: Takes = link(takes).game.start().rules.takes.clone();
        assert!(all.iter().any(|start| start.rules.takes == takes), "{takes:?}");
    }
}

#[test]
fn the_level_moves_by_two_at_first_and_help_leaves_it() {
    let mut strong = Endless::default();
    assert_eq!(levels_after(&mut strong, [Alone; 6]), [3, 5, 7, 9, 10, 10]);
    assert_eq!(levels_after(&mut strong, [Badly, WithHelp, Badly, Alone]), [9, 9, 8, 9]);
    assert_eq!((strong.run, strong.best_run), (1, 6));
    assert_eq!(levels_after(&mut Endless::default(), [Badly, Alone, Badly]), [1, 3, 1]);
}

#[test]
fn another_try_is_practice() {
    let (mut endless, rng) = (Endless::default(), &mut seeded(4));
    levels_after(&mut endless, [Alone, Alone, Badly]);
    let lost = endless.table.game().start().clone();
    endless.apply(PuzzleAction::TryAgain, rng);
    assert_eq!(endless.table.position(), lost);
    play_out(&mut endless, Alone, rng);
    assert_eq!((endless.level, endless.run, endless.results), (3, 0, 3));
    assert_eq!(text::moral(&endless), "That was practice, so your level stays.");
}

#[test]
fn neither_a_reload_nor_another_tab_nor_an_older_file_dodges_a_loss() {
    let tab = Tab::default();
    let [first, second] = two_tabs(&tab, "#/puzzles");
    finish(first, Alone);
    first.puzzles.dispatch(PuzzleAction::Next);
    let before_the_mistake = export(first);
    first.puzzles.dispatch(next_action(&first.puzzles.endless.get(), Badly).unwrap());
    let spoiled = first.puzzles.endless.get();

    second.app.catch_up();
    let reloaded = load_all(&tab);
    import(reloaded, &before_the_mistake);
    for features in [first, second, reloaded] {
        [PuzzleAction::Next, PuzzleAction::TryAgain].into_iter().for_each(|action| features.puzzles.dispatch(action));
        assert_eq!(features.puzzles.endless.get().table.game(), spoiled.table.game());
    }
    [second, first, reloaded].into_iter().for_each(|features| finish(features, Badly));
    let Endless { level, results, best_run, .. } = load_all(&tab).puzzles.endless.get();
    assert_eq!((level, results, best_run, games(first.app)), (1, 2, 1, vec![]));
}

#[test]
fn a_hint_in_another_tab_is_help() {
    let [first, second] = two_tabs(&Tab::default(), "#/puzzles");
    first.puzzles.dispatch(PuzzleAction::Table(TableAction::Hint));
    finish(second, Alone);
    assert_eq!(second.puzzles.endless.with(|endless| (endless.results, endless.level)), (1, 1));
}

#[test]
fn the_puzzles_travel_in_a_file() {
    let [source, target] = [(); 2].map(|()| load_all(&Tab::default()));
    finish(source, Alone);
    source.puzzles.dispatch(PuzzleAction::Next);
    assert_eq!(import(target, &export(source)).count(Part::Puzzles, |added| added.news), 1);
    assert_eq!(target.puzzles.endless.get(), source.puzzles.endless.get());
}

#[test]
fn the_frozen_sample_opens_whole_and_a_level_out_of_range_is_refused() {
    let saved = sample!("v1-players/puzzles.json");
    let endless = Endless::from_json(saved).unwrap();
    assert_eq!((endless.level, endless.run, endless.best_run, endless.earlier.len()), (3, 0, 2, 3));
    assert_eq!((endless.table.game().moves().len(), endless.has_result()), (1, false));
    let damaged = saved.replace(r#""level":3"#, r#""level":11"#);
    assert_eq!(Endless::import_json(&damaged), Err(FormatError::BadField("level".to_owned())));
}

#[test]
fn only_the_rules_that_have_changed_are_pointed_out() {
    let task = |before: &str, now: &str| {
        let mut endless = Endless { earlier: vec![link(before).game.start().clone()], ..Endless::default() };
        endless.table.sheet.game = link(now).game;
        text::task(&endless)
    };
    assert_eq!(task("piles=7", "piles=9"), "The rules are the same. Can you find the way to win?");
    assert_eq!(task("piles=7", "piles=9&take=fibonacci"), "New rule! Take up to double the last move.");
    assert_eq!(task("piles=7&take=fibonacci", "piles=9&take=fibonacci"), task("piles=7", "piles=9"));
    assert_eq!(task("piles=7", "piles=7&last=loses"), "New rule! The last stick loses.");
    assert_eq!(task("piles=7", "piles=7&take=1,3,4&last=loses"), "New rules! Take 1, 3 or 4. The last stick loses.");
}

#[test]
fn of_two_results_for_one_puzzle_the_first_stands() {
    let [mut won, mut lost] = [Endless::default(), Endless::default()];
    levels_after(&mut won, [Try::Alone]);
    levels_after(&mut lost, [Try::Badly]);
    assert_eq!([won.clone().merge(lost.clone()).level, lost.merge(won).level], [3, 1]);
}

#[test]
fn the_first_level_has_plain_rules_and_goes_through_all_its_starts_before_one_comes_again() {
    let (rng, mut endless, mut starts) = (&mut seeded(4), Endless::default(), Vec::new());
    while !starts.contains(endless.table.game().start()) {
        starts.push(endless.table.game().start().clone());
        play_out(&mut endless, Badly, rng);
        endless.apply(PuzzleAction::Next, rng);
    }
    assert!(starts.iter().all(|start| start.piles.len() == 1 && start.rules.takes.maximum().is_some()));
    assert_eq!((starts.len(), endless.table.game().start()), (22, &starts[0]));
}
