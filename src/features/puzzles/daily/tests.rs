//! The daily puzzle, and the turn of the day.

use chrono::Datelike;
use leptos::prelude::*;

use super::{DailyAction, DayResult, daily_puzzle};
use crate::app::{Features, Part};
use crate::engine::TableAction;
use crate::platform::store::DAY;
use crate::platform::{Date, parse_date};
use crate::route::position_query;
use crate::testing::app::*;
use crate::testing::{Search, Tab, sample, take};

fn open(tab: &Tab, date: Option<Date>) -> Features {
    let features = load_all(tab);
    features.days.open_day(date);
    features
}

fn play_one(features: Features) -> Option<()> {
    next_move(&features.days.daily.get().table).map(|action| features.days.dispatch(DailyAction::Table(action)))
}

fn win_it(features: Features) {
    while play_one(features).is_some() {}
}

/// What the page does when the day turns.
fn wake(features: Features) -> Date {
    features.app.catch_up();
    features.days.open_day(None);
    features.days.daily.get().date
}

#[test]
fn the_streak_counts_days_won_on_their_day_and_travels_in_an_export() {
    let tab = Tab::default();
    for practice in [None, Date::from_ymd_opt(2027, 1, 2), None, None, None] {
        wait(DAY);
        win_it(open(&tab.beside(), practice));
    }
    let elsewhere = load_all(&Tab::default());
    assert_eq!(import(elsewhere, &export(load_all(&tab))).count(Part::Daily, |added| added.news), 5);
    for streak in [3, 3, 0] {
        elsewhere.app.catch_up();
        assert_eq!(elsewhere.days.streak(), streak);
        wait(DAY);
    }
}

#[test]
fn two_tabs_share_the_tries_and_the_game() {
    let tab = Tab::default();
    let (first, second) = (open(&tab, None), open(&tab.beside(), None));
    play_one(first);
    first.days.dispatch(DailyAction::StartAgain);
    win_it(second);
    first.days.dispatch(DailyAction::Table(TableAction::Take(take(1))));
    assert!(first.days.daily.with(|daily| daily.is_won && daily.tries == 2 && daily.table.has_ended()));
}

#[test]
fn an_untouched_or_finished_puzzle_turns_to_the_new_day() {
    let features = open(&Tab::default(), None);
    wait(DAY);
    // A press that comes before the page has heard of midnight is no try at either day.
    play_one(features);
    assert!(features.days.daily.with(|daily| daily.date == today() && daily.tries == 0));
    win_it(features);
    wait(DAY);
    assert_eq!((wake(features), features.days.streak()), (today(), 1));
}

#[test]
fn a_try_under_way_is_finished_first_and_counts_for_its_own_day() {
    let (tab, its_day) = (Tab::default(), today());
    let features = open(&tab, None);
    play_one(features);
    wait(DAY);
    assert_eq!([wake(features), open(&tab.beside(), None).days.daily.get().date], [its_day; 2]);
    assert!(features.days.is_late());
    win_it(features);
    assert_eq!((features.days.streak(), wake(features)), (1, today()));
}

#[test]
fn a_try_under_way_waits_however_long() {
    let (tab, its_day) = (Tab::default(), today());
    play_one(open(&tab, None));
    wait(7 * DAY);
    assert_eq!(open(&tab.beside(), None).days.daily.get().date, its_day);
}

#[test]
fn dates_are_read_strictly_and_know_their_weekday() {
    assert_eq!(
        ["2027-03-14", "2000-02-29", "0001-1-1"].map(|text| parse_date(text).unwrap().weekday().num_days_from_monday()),
        [6, 1, 0]
    );
    for text in ["2027-02-29", "2100-02-29", "2027-13-01", "2027-04-31", "0000-01-01", "27-03-14", "14/03/2027", ""] {
        assert_eq!(parse_date(text), None, "{text}");
    }
}

#[test]
fn these_days_keep_their_puzzles_for_good() {
    let puzzle = |text| position_query(daily_puzzle(parse_date(text).unwrap()).start());
    assert_eq!(
        ["2026-12-25", "2027-03-08", "2027-03-11", "2027-03-14"].map(puzzle),
        [
            "piles=28&take=1,4,5&last=wins",
            "piles=10&take=1-3&last=wins",
            "piles=6,8&take=1-3&last=loses",
            "piles=13,8,10&take=1,2,6&last=wins"
        ]
    );
}

#[test]
fn every_daily_puzzle_can_be_won_but_not_in_one_move() {
    let days = (2027..2031).flat_map(|year| {
        (1..=12).flat_map(move |month| (1..=31).flat_map(move |day| Date::from_ymd_opt(year, month, day)))
    });
    let (mut search, mut seen) = (Search::default(), std::collections::HashSet::new());
    for date in days {
        let start = daily_puzzle(date).start().clone();
        assert!(search.mover_wins(&start), "{date}");
        for left in start.legal_moves().map(|played| start.after(played).unwrap()) {
            let outlasts_the_reply = left.legal_moves().any(|reply| !left.after(reply).unwrap().is_over());
            assert!(search.mover_wins(&left) || outlasts_the_reply, "{date}");
        }
        seen.insert(start);
    }
    assert!(seen.len() > 500, "{}", seen.len());
}

#[test]
fn play_tells_of_a_friends_move_then_of_the_streak_and_then_of_the_map() {
    let tab = Tab::default();
    let waits = || load_all(&tab).what_waits().words;
    assert_eq!(waits(), "Today’s puzzle is waiting.");
    load_all(&tab).learn.progress.change(|progress| progress.grant("tiny", 2)).unwrap();
    assert_eq!(waits(), "Your next challenge: After you?");
    win_it(open(&tab, None));
    assert_eq!(waits(), "Your next challenge: After you?");
    wait(DAY);
    assert_eq!(waits(), "Today’s puzzle is waiting. Streak: 1 day.");
    visit(load_all(&tab), sample!("v1-additions/away-link.txt").trim());
    assert_eq!(waits(), "Zoë is waiting for your move.");
}

#[test]
fn the_week_tells_a_win_on_its_day_from_one_in_practice() {
    let (tab, yesterday) = (Tab::default(), today().pred_opt().unwrap());
    let results = || [yesterday, today()].map(|day| load_all(&tab).days.result(day));
    assert_eq!(results(), [DayResult::Open; 2]);
    [None, Some(yesterday)].into_iter().for_each(|day| win_it(open(&tab, day)));
    assert_eq!(results(), [DayResult::Practised, DayResult::Won]);
}
