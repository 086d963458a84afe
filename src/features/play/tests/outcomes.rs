//! Whole games, from their links to the words and the records that they end in.

use leptos::prelude::*;

use crate::engine::game::{Preset, Side};
use crate::engine::opponent::Level;
use crate::engine::{Edit, Opponent, TableAction};
use crate::player::{AppState, Pairing};
use crate::table::text::{advice, names, rules, status};
use crate::testing::Tab;
use crate::testing::app::*;

fn play_one(state: AppState) {
    state.act(next_move(&state.table()).unwrap());
}

fn play_out(state: AppState) {
    while !state.table().game().is_over() {
        play_one(state);
    }
}

fn rule(state: AppState) -> String {
    rules::in_full(&state.table().position(), state.table().sheet.options.look)
}

/// The wins of each side against Hard, under the rules on the table.
fn score(state: AppState) -> [u64; 2] {
    state.records.read().records().score(state.table().game().start(), Pairing::Level(Level::Hard)).wins
}

#[test]
fn taking_1_from_23_loses_to_hard_however_well_one_plays_on() {
    let state = opened(&Tab::default(), "vs=hard");
    play(state, &[1]);
    play_out(state);
    assert_eq!(state.table().sheet.winner(), Some(Side::Two));
}

#[test]
fn easy_takes_a_win_that_is_there_at_once() {
    for (pile, taken) in [(3, 1), (4, 2)] {
        let state = opened(&Tab::default(), &format!("piles={pile}&last=loses&look=sticks&vs=easy"));
        play(state, &[1]);
        play_one(state);
        assert_eq!(status::status(&state.table()), format!("The computer took {taken}, leaving 1. Your turn."));
        play(state, &[1]);
        assert_eq!(status::headline(&state.table()), "The computer wins!");
    }
}

#[test]
fn headline_history_and_record_agree_whoever_takes_the_last_under_either_ending() {
    for (query, headline, last_line, wins) in [
        ("piles=1&last=wins", "You win!", "1. You took 1, 0 left", [1, 0]),
        ("piles=2&last=wins", "Sasquatch wins!", "2. Sasquatch took 1, 0 left", [0, 1]),
        ("piles=1&last=loses", "Sasquatch wins!", "1. You took 1, 0 left", [0, 1]),
        ("piles=2&last=loses", "You win!", "2. Sasquatch took 1, 0 left", [1, 0]),
    ] {
        let state = opened(&Tab::default(), &format!("{query}&take=1"));
        play_out(state);
        let sheet = state.table().sheet;
        let (turn, after) = (sheet.game.turns().pop().unwrap(), &sheet.game.position());
        let line = status::history_line(&sheet, sheet.game.moves().len(), turn, after);
        assert_eq!((&*status::headline(&state.table()), &*line, score(state)), (headline, last_line, wins), "{query}");
    }
}

#[test]
fn a_game_that_the_computer_ends_alone_is_not_counted() {
    let state = opened(&Tab::default(), "piles=3&first=2");
    play_out(state);
    assert!(status::moral(&state.table()).ends_with("It does not count, as you never moved."));
    assert_eq!(games(state), []);
}

#[test]
fn the_computer_and_the_rule_on_screen_follow_the_ending() {
    for (query, piles, words) in [
        ("piles=7&last=wins", &[4][..], "Take 1 to 3. The last gem wins."),
        ("piles=7&last=loses", &[5], "Take 1 to 3. The last gem loses."),
        ("piles=1,1,3&take=any&last=loses", &[1, 1, 1], "Take any amount from one pile. The last gem loses."),
    ] {
        let state = opened(&Tab::default(), &format!("{query}&first=2"));
        play_one(state);
        assert_eq!((&state.table().position().piles[..], &*rule(state)), (piles, words));
    }
}

#[test]
fn a_coin_toss_falls_both_ways() {
    let state = opened(&Tab::default(), "vs=friend&first=random");
    let mut tosses: Vec<_> = (0..20)
        .map(|_| {
            state.new_game();
            status::status(&state.table())
        })
        .collect();
    tosses.sort();
    tosses.dedup();
    assert_eq!(tosses, ["Player 1 won the toss. Player 1’s turn.", "Player 2 won the toss. Player 2’s turn."]);
}

#[test]
fn a_preset_shows_its_rule_can_be_won_against_hard_and_has_its_own_record() {
    for (name, words) in [
        ("Nim-7", "Take 1 or 2. The last gem wins."),
        ("Thai 21", "Take 1 to 3. The last gem wins."),
        ("Classic Nim", "Take any amount from one pile. The last gem wins."),
        ("Marienbad", "Take any amount from one pile. The last stick loses."),
        ("Squares", "Take 1, 4, 9, 16 or 25. The last gem wins."),
    ] {
        let state = opened(&Tab::default(), "vs=hard");
        state.start_with(Edit::Preset(Preset::ALL.iter().find(|own| names::preset(own) == name).unwrap()));
        assert_eq!(rule(state), words);
        play_out(state);
        assert_eq!(score(state), [1, 0], "{name}");
        state.start_with(Edit::Preset(&Preset::ALL[0]));
        assert_eq!(score(state), [0, 0], "{name}");
    }
}

#[test]
fn the_last_hint_names_the_safe_sizes_or_says_that_none_can_be_had() {
    for (query, words) in
        [("piles=9&take=2,3&last=loses", "the safe sizes are 2, 3, 7 and 8"), ("piles=3,3", "No move works yet")]
    {
        let state = opened(&Tab::default(), query);
        (0..4).for_each(|_| state.act(TableAction::Hint));
        assert!(advice::advice(&state.table()).contains(words), "{query}");
    }
}

#[test]
fn a_finished_game_from_a_link_says_who_won() {
    assert!(status::status(&opened(&Tab::default(), "piles=4&moves=1,3").table()).ends_with("Sasquatch wins!"));
}

#[test]
fn a_win_with_a_hint_says_how_it_counts_and_is_no_level_beaten() {
    let state = opened(&Tab::default(), "piles=3");
    let best = || state.records.read().records().best_level(state.table().game().start());
    state.act(TableAction::Hint);
    play_out(state);
    assert_eq!(status::moral(&state.table()), "This game counts as a win with help.");
    assert_eq!(best(), None);
    for level in [Level::Medium, Level::Easy] {
        state.start_with(Edit::Opponent(Opponent::Computer(level)));
        play_out(state);
        assert_eq!((&*status::moral(&state.table()), best()), ("You made no mistake.", Some(Level::Medium)));
    }
}

#[test]
fn a_score_is_told_from_the_winners_side() {
    let state = opened(&Tab::default(), "piles=2&vs=friend&match=2");
    play(state, &[1, 1]);
    assert_eq!(status::moral(&state.table()), "Player 2 leads 1\u{a0}:\u{a0}0.");
    state.next_game();
    play(state, &[2]);
    assert_eq!(status::headline(&state.table()), "Player 2 wins the match 2\u{a0}:\u{a0}0!");
}

#[test]
fn the_form_says_what_the_game_will_be() {
    for (query, words) in [
        ("vs=easy", "One pile of 23. Take 1 to 3. The last gem wins. The level is Easy. You start."),
        ("look=count&vs=friend&first=2", "Add 1 to 3. Reaching 23 wins. Player 2 starts."),
        (
            "piles=3,4&take=2&vs=friend&first=random&match=3",
            "Piles of 3 and 4. Take 2 from one pile. The last move wins. A coin toss decides who starts. \
             The first to win 3 games takes the match.",
        ),
    ] {
        assert_eq!(rules::summary(&crate::testing::link(query), &Default::default()), words);
    }
}
