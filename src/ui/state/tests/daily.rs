//! The daily puzzle, and the turn of the day.

use super::*;
use crate::model::DailyAction;

fn open(tab: &Tab, date: Option<Date>) -> Activities {
    let activities = load_all(tab);
    activities.open_daily(date);
    activities
}

fn play_one(activities: Activities) -> Option<()> {
    next_move(&activities.daily.get().table).map(|action| activities.dispatch_daily(DailyAction::Table(action)))
}

fn win_it(activities: Activities) {
    while play_one(activities).is_some() {}
}

/// What the page does when the day turns.
fn wake(activities: Activities) -> Date {
    activities.app.catch_up();
    activities.open_daily(None);
    activities.daily.get().date
}

#[test]
fn the_streak_counts_days_won_on_their_day_and_travels_in_an_export() {
    let tab = Tab::default();
    for practice in [None, Date::new(2027, 1, 2), None, None, None] {
        wait(DAY);
        win_it(open(&tab.beside(), practice));
    }
    let elsewhere = load_all(&Tab::default());
    assert_eq!(import(elsewhere, &export(load_all(&tab))).count(Part::Daily, |added| added.news), 5);
    for streak in [3, 3, 0] {
        elsewhere.app.catch_up();
        assert_eq!(elsewhere.daily_streak(), streak);
        wait(DAY);
    }
}

#[test]
fn two_tabs_share_the_tries_and_the_game() {
    let tab = Tab::default();
    let (first, second) = (open(&tab, None), open(&tab.beside(), None));
    play_one(first);
    first.dispatch_daily(DailyAction::StartAgain);
    win_it(second);
    first.dispatch_daily(DailyAction::Table(TableAction::Take(take(1))));
    assert!(first.daily.with(|daily| daily.is_won && daily.tries == 2 && daily.table.has_ended()));
}

#[test]
fn an_untouched_or_finished_puzzle_turns_to_the_new_day() {
    let activities = open(&Tab::default(), None);
    wait(DAY);
    // A press that comes before the page has heard of midnight is no try at either day.
    play_one(activities);
    assert!(activities.daily.with(|daily| daily.date == today() && daily.tries == 0));
    win_it(activities);
    wait(DAY);
    assert_eq!((wake(activities), activities.daily_streak()), (today(), 1));
}

#[test]
fn a_try_under_way_is_finished_first_and_counts_for_its_own_day() {
    let (tab, its_day) = (Tab::default(), today());
    let activities = open(&tab, None);
    play_one(activities);
    wait(DAY);
    assert_eq!([wake(activities), open(&tab.beside(), None).daily.get().date], [its_day; 2]);
    assert!(activities.is_daily_late());
    win_it(activities);
    assert_eq!((activities.daily_streak(), wake(activities)), (1, today()));
}

#[test]
fn a_try_under_way_waits_however_long() {
    let (tab, its_day) = (Tab::default(), today());
    play_one(open(&tab, None));
    wait(7 * DAY);
    assert_eq!(open(&tab.beside(), None).daily.get().date, its_day);
}
