mod damage;
mod links;
mod outcomes;

use proptest::prelude::*;

use super::*;
use crate::model::{DailyAction, Edit, LessonAction, Opponent};
use crate::opponent::Level;
use crate::records::{NextStep, Record, next_steps};
use crate::storage::{Imported, KeyValueStore, WayBack};
use crate::study::{Award, Date};
use crate::testing::{Tab, any_records, many_records, quick_properties, sample, seeded, take};
use crate::variant::{MENU, Variant};

const NOW: u64 = 1_800_000_000_000;

/// Loads the page in a tab, as a first visit or a reload does.
fn load(tab: &Tab) -> AppState {
    AppState::open(tab.storage(), || NOW)
}

fn load_all(tab: &Tab) -> Activities {
    Activities::open(load(tab))
}

fn follow(state: AppState, fragment: &str) -> Route {
    state.follow_link(Link::parse(fragment), |route| route)
}

fn opened(tab: &Tab, query: &str) -> AppState {
    let state = load(tab);
    follow(state, &format!("#/play?{query}"));
    state
}

/// Plays moves for whoever is to move.
fn play(state: AppState, amounts: &[u64]) {
    for &amount in amounts {
        let action =
            if state.session.get().table.awaits_person() { TableAction::Take } else { TableAction::ComputerTakes };
        state.dispatch(SessionAction::Table(action(take(amount))));
    }
}

fn left(state: AppState) -> u64 {
    state.session.get().table.position().pieces()
}

fn games(state: AppState) -> Vec<Record> {
    state.records.read().records().games().cloned().collect()
}

#[test]
fn a_move_is_saved_for_a_reload_and_offered_to_a_new_tab() {
    let tab = Tab::default();
    let state = opened(&tab, "piles=5");
    play(state, &[1, 1]);
    assert_eq!([left(load(&tab)), left(load(&tab.beside()))], [3, 3]);
    play(state, &[3]);
    assert_eq!([left(load(&tab)), left(load(&tab.beside()))], [0, 23]);
}

#[test]
fn a_finished_game_is_recorded_once_with_its_time() {
    let tab = Tab::default();
    let state = opened(&tab, "piles=2");
    play(state, &[2]);
    state.dispatch(SessionAction::Table(TableAction::Undo));
    play(state, &[2]);
    assert_eq!(games(state).iter().map(|record| record.finished).collect::<Vec<_>>(), [NOW]);
    assert_eq!(games(load(&tab.beside())), games(state));
}

#[test]
fn the_form_is_remembered_but_a_link_is_not() {
    let tab = Tab::default();
    let state = opened(&tab, "piles=9");
    assert_eq!(left(load(&tab.beside())), 23);
    state.dispatch(SessionAction::Edit(Edit::Opponent(Opponent::Friend)));
    assert_eq!(load(&tab.beside()).session.get().table, state.session.get().table);
}

#[test]
fn a_bad_link_leaves_the_game_and_its_notice_goes_with_the_players_next_move() {
    let state = opened(&Tab::default(), "piles=9");
    play(state, &[1]);
    assert_eq!(follow(state, "#/play?piles=0"), Route::Play(None));
    play(state, &[1]);
    assert!(matches!(state.notice.get(), Some(Notice::BadLink(..))));
    play(state, &[1]);
    assert_eq!((left(state), state.notice.get()), (6, None));
}

#[test]
fn the_main_next_step_follows_from_what_just_happened() {
    use NextStep::*;
    let state = load(&Tab::default());
    for (query, amounts, main) in [
        ("piles=2", &[1, 1][..], SeeMistake),
        ("piles=2", &[1, 1], TryLevel(Level::Easy)),
        ("piles=2&vs=easy", &[1, 1], FirstChallenge),
        ("piles=2&vs=easy", &[2], TryLevel(Level::Medium)),
        ("piles=4", &[1, 3], SwapStarter),
        ("piles=2", &[2], TryRules(&MENU[1])),
        ("piles=2&vs=friend", &[2], Rematch),
    ] {
        // The clock stands still, so earlier games are given earlier times.
        let earlier =
            games(state).into_iter().zip(1..).map(|(record, finished)| Record { finished, ..record }).collect();
        state.clear_records().unwrap();
        state.add_records(earlier);
        follow(state, &format!("#/play?{query}"));
        play(state, amounts);
        let steps = next_steps(&state.session.get().table, state.records.read().records());
        assert!(steps[0] == main && steps.len() <= 3, "{query}: {steps:?}");
    }
}

fn win_daily(state: Activities, date: &str, today: &str) {
    state.open_daily(Date::parse(date).unwrap(), Date::parse(today).unwrap());
    while let Some(best) = Level::Hard.choose_at(state.daily.get().table.game().position(), &mut seeded(1)) {
        let action =
            if state.daily.get().table.awaits_person() { TableAction::Take } else { TableAction::ComputerTakes };
        state.dispatch_daily(DailyAction::Table(action(best)));
    }
}

#[test]
fn the_daily_streak_counts_days_won_on_their_day_and_travels_in_an_export() {
    let tab = Tab::default();
    for (date, today) in [
        ("2028-02-26", "2028-02-26"),
        ("2028-02-27", "2028-02-28"),
        ("2028-02-28", "2028-02-28"),
        ("2028-02-29", "2028-02-29"),
        ("2028-03-01", "2028-03-01"),
    ] {
        win_daily(load_all(&tab.beside()), date, today);
    }
    let elsewhere = load_all(&Tab::default());
    assert_eq!(elsewhere.import(load_all(&tab).export().to_json().as_bytes()).unwrap().days, 4);
    for (today, streak) in [("2028-03-01", 3), ("2028-03-02", 3), ("2028-03-03", 0)] {
        assert_eq!(elsewhere.daily_streak(Date::parse(today).unwrap()), streak);
    }
}

#[test]
fn starting_the_daily_puzzle_again_is_another_try_until_it_is_won() {
    let (tab, today) = (Tab::default(), Date::parse("2027-03-08").unwrap());
    let state = load_all(&tab);
    state.open_daily(today, today);
    state.dispatch_daily(DailyAction::Table(TableAction::Take(take(1))));
    for _ in 0..2 {
        state.dispatch_daily(DailyAction::StartAgain);
        win_daily(load_all(&tab.beside()), "2027-03-08", "2027-03-08");
    }
    assert!(tab.storage().daily(today, false).is_some_and(|daily| daily.is_won && daily.tries == 2));
}

#[test]
fn a_game_that_storage_refused_is_saved_with_the_next_one() {
    let tab = Tab::default();
    let state = opened(&tab, "piles=1");
    for (full, failure, saved) in [(true, Some(SaveError::Full), 0), (false, None, 2)] {
        tab.shared.full.set(full);
        play(state, &[1]);
        assert_eq!((state.save_failure.get(), games(load(&tab.beside())).len()), (failure, saved));
        state.dispatch(SessionAction::Rematch);
    }
}

#[test]
fn many_records_are_read_in_slices_and_few_at_once() {
    for (count, slices) in [(199, 0), (600, 3)] {
        let tab = Tab::default();
        tab.storage().save_records(&mut many_records(count)).unwrap();
        let state = load(&tab);
        for _ in 0..slices {
            assert!(!state.records.read().is_loaded());
            state.read_some_records();
        }
        assert!(state.records.read().is_loaded());
        assert_eq!(games(state), many_records(count));
    }
}

#[test]
fn another_tabs_games_and_its_clearing_are_followed() {
    let tab = Tab::default();
    let (watcher, player) = (load(&tab.beside()), opened(&tab, "piles=1"));
    play(player, &[1]);
    let key = tab.storage().record_keys().pop();
    let catch_up = || {
        watcher.note_changed_records(key.clone());
        watcher.read_some_records();
        games(watcher).len()
    };
    assert_eq!(catch_up(), 1);
    assert_eq!(player.clear_records(), Ok((1, WayBack::ForDays)));
    assert_eq!(catch_up(), 0);
    assert_eq!(load(&tab.beside()).undo_clear(), 1);
    assert_eq!(catch_up(), 1);
}

#[test]
fn an_import_brings_every_part_of_the_file() {
    let tab = Tab::default();
    let report = load_all(&tab).import(sample!("v1/export.json").as_bytes());
    let games_added = Imported { added: 2, ..Imported::default() };
    let rest = ImportReport { settings: ImportedSettings::Taken, unfinished_kept: 2, ..ImportReport::default() };
    assert_eq!(report, Ok(ImportReport { games: games_added, unreadable: 1, challenges: 2, ..rest }));

    let state = load(&tab.beside());
    state.dispatch(SessionAction::BringBack);
    assert_eq!((games(state).len(), left(state)), (2, 19));
    assert_eq!(
        (Activities::open(state).progress.get().award("tiny"), state.settings.get().instant),
        (Some(Award::Alone), true)
    );
}

#[test]
fn an_import_into_full_storage_adds_nothing_and_says_so() {
    let tab = Tab::default();
    let state = load(&tab);
    tab.shared.full.set(true);
    let report = Activities::open(state).import(sample!("v1/export.json").as_bytes()).unwrap();
    assert_eq!((report.games, games(state).len()), (Imported { refused: 2, ..Imported::default() }, 0));
    assert_eq!((report.failure, report.other_parts_unsaved), (Some(SaveError::Full), true));
}

#[test]
fn an_import_costs_no_unfinished_game() {
    let state = opened(&Tab::default(), "piles=9");
    for amounts in [[1, 1], [2, 2]] {
        state.dispatch(SessionAction::NewGame);
        play(state, &amounts);
    }
    let before = state.session.with(SavedSession::of);
    assert_eq!(Activities::open(state).import(sample!("v1/export.json").as_bytes()).unwrap().unfinished_left_out, 2);
    assert_eq!(state.session.with(SavedSession::of), before);
}

#[test]
fn a_game_finished_in_one_tab_is_offered_from_no_other() {
    let tab = Tab::default();
    let first = opened(&tab, "piles=5");
    play(first, &[1, 1]);
    follow(first, "#/play?piles=9");
    play(first, &[1, 1]);
    let second = load(&tab.beside());
    second.dispatch(SessionAction::BringBack);
    play(second, &[3]);
    first.follow_other_tab();

    let third = load(&tab.beside());
    assert_eq!((left(third), third.session.get().shelf), (7, None));
}

#[test]
fn a_tab_that_was_left_open_takes_up_a_challenge_and_a_strip_begun_in_another() {
    let tab = Tab::default();
    let (stale, busy) = (load_all(&tab.beside()), load_all(&tab));
    let open = |activities: Activities| {
        ["#/learn/tiny", "#/learn/strip"].map(|page| activities.follow_link(Link::parse(page)))
    };
    open(busy);
    busy.dispatch_lesson(LessonAction::Table(TableAction::Hint));
    busy.change_strip(|strip| strip.cycle(4));
    open(stale);
    assert_eq!((stale.lesson.get().helped.len(), stale.strip.get().is_blank()), (1, false));
}

proptest! {
    #![proptest_config(quick_properties())]

    #[test]
    fn export_then_import_changes_nothing_and_twice_is_once(records in any_records()) {
        let (source, other) = (load_all(&Tab::default()), load_all(&Tab::default()));
        source.progress.write().grant("tiny", Award::Alone);
        source.app.add_records(records.clone());
        let file = source.export().to_json();
        let nothing_new = Ok(ImportReport { games: Imported { known: records.len(), ..Imported::default() }, ..ImportReport::default() });
        prop_assert_eq!(&source.import(file.as_bytes()), &nothing_new);
        prop_assert_eq!(&source.export().to_json(), &file);

        other.import(file.as_bytes()).unwrap();
        prop_assert_eq!(other.import(file.as_bytes()), nothing_new);
        prop_assert_eq!(other.export().to_json(), file);
    }
}
