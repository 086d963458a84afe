//! Games on Play, the form, and two tabs.

use leptos::prelude::*;

use crate::engine::game::notation::Keyword;
use crate::engine::game::{Preset, Side};
use crate::engine::opponent::Level;
use crate::engine::{Edit, Field, Opponent, Table, TableAction};
use crate::features::play::next_steps::{NextStep, next_steps};
use crate::platform::store::{DAY, Kind, SaveError};
use crate::platform::text::Language;
use crate::player::{AppState, Notice, RecordCache, SavedGame};
use crate::route::{Link, Route};
use crate::testing::app::*;
use crate::testing::{Tab, many_records, take};

fn type_in(state: AppState, field: Field, steps: &[&str]) {
    steps.iter().for_each(|&text| state.edit_form(state.form(), Edit::Type(field, text.into())));
}

#[test]
fn a_new_tab_takes_up_the_last_game_or_else_its_setup() {
    let tab = Tab::default();
    let state = opened(&tab, "piles=5&first=2");
    play(state, &[1]);
    assert_eq!(([left(load(&tab)), left(load(&tab.beside()))], under_way(state)), ([4, 4], vec![]));
    play(state, &[1, 3]);
    assert_eq!([left(load(&tab)), left(load(&tab.beside()))], [0, 5]);
    state.review(crate::testing::link("piles=2&moves=2"));
    assert_eq!(left(load(&tab.beside())), 5);
}

#[test]
fn any_start_but_new_game_leaves_a_game_under_way_with_the_way_back() {
    let tab = Tab::default();
    let state = opened(&tab, "vs=friend");
    play(state, &[3, 3, 3, 2]);
    state.start_with(Edit::Preset(&Preset::ALL[1]));
    play(state, &[1]);
    state.start_with(Edit::Preset(&Preset::ALL[0]));
    follow(state, "#/play?piles=2&moves=2");
    assert_eq!(
        (under_way(load(&tab.beside())), state.left_game().unwrap().table.position().pieces()),
        (vec![12, 19], 19)
    );

    let state = load(&tab);
    state.resume(&state.left_game().unwrap().id());
    state.new_game();
    state.new_game();
    assert_eq!((left(state), under_way(state)), (20, vec![12]));
    assert_eq!(bin(load_all(&tab.beside())), ["Sticks · Player 1 and Player 2 · 19 sticks left"]);
    state.resume(&state.left_game().unwrap().id());
    assert_eq!((left(state), under_way(state), bin(load_all(&tab.beside())).len()), (19, vec![12, 19], 0));
}

#[test]
fn the_way_back_is_only_to_the_game_that_was_played_last() {
    let state = opened(&Tab::default(), "vs=friend");
    play(state, &[1]);
    win(state);
    state.new_game();
    assert_eq!((state.left_game(), under_way(state)), (None, vec![22]));
}

#[test]
fn a_finished_game_is_recorded_once_and_leaves_no_other_key() {
    let tab = Tab::default();
    let state = opened(&tab, "piles=2");
    play(state, &[2]);
    let (id, finished) = (state.game.get().id(), now());
    [TableAction::Show(0), TableAction::PlayOn].into_iter().for_each(|action| state.act(action));
    play(state, &[2]);
    state.new_game();
    assert_eq!(
        games(load(&tab.beside())).into_iter().map(|record| (record.id, record.finished)).collect::<Vec<_>>(),
        [(id, finished)]
    );
    assert_eq!(state.store.read().all::<SavedGame>(), [state.game.get()]);
}

#[test]
fn two_tabs_follow_one_match_and_it_has_one_champion() {
    let tab = Tab::default();
    let first = opened(&tab, "piles=3&vs=friend&match=1");
    play(first, &[1]);
    let second = load(&tab.beside());
    play(first, &[2]);
    // It has heard nothing, and its move is for a position that is gone.
    play(second, &[1]);
    assert_eq!([first, second].map(|state| state.table().champion()), [Some(Side::Two); 2]);
    assert_eq!(games(second).len(), 1);
}

#[test]
fn a_tab_that_missed_the_end_of_its_game_cannot_play_it_again() {
    let tab = Tab::default();
    let first = opened(&tab, "piles=3&vs=friend");
    play(first, &[1]);
    let stale = load(&tab.beside());
    play(first, &[2]);
    first.new_game();
    play(stale, &[2]);
    assert_eq!((left(stale), stale.notice.get(), games(stale).len()), (3, Some(Notice::GameGone), 1));
}

#[test]
fn two_tabs_choose_the_same_answer_and_another_game_may_not() {
    let answers: std::collections::HashSet<_> = (0..20)
        .map(|_| {
            let tab = Tab::default();
            let first = opened(&tab, "vs=easy");
            play(first, &[1]);
            let second = load(&tab.beside());
            let answers = [first, second].map(|state| next_move(&state.table()).unwrap());
            first.act(answers[0]);
            second.act(answers[1]);
            assert_eq!((answers[0], second.table().game().moves().len()), (answers[1], 2));
            left(first)
        })
        .collect();
    assert!(answers.len() > 1);
}

#[test]
fn a_hint_in_one_tab_makes_a_win_in_the_other_assisted() {
    let tab = Tab::default();
    let first = opened(&tab, "piles=5");
    play(first, &[1, 1]);
    let second = load(&tab.beside());
    first.act(TableAction::Hint);
    play(second, &[3]);
    assert!(games(first)[0].sheet.assisted);
}

#[test]
fn the_form_changes_nothing_until_it_is_started() {
    let tab = Tab::default();
    let state = load(&tab);
    state.start_with(Edit::Preset(&Preset::ALL[1]));
    let stored = tab.shared.items();
    type_in(state, Field::Piles, &["9", "99", "999"]);
    assert_eq!((state.start_form(&state.form()), left(state), tab.shared.items()), (None, 20, stored));
    state.start_with(Edit::Opponent(Opponent::Computer(Level::Medium)));
    assert_eq!(state.form(), state.table().form());
    type_in(state, Field::Piles, &["31"]);
    assert_eq!([left(state), left(load(&tab.beside()))], [20, 20]);
    state.start_form(&state.form());
    assert_eq!(
        (left(load(&tab.beside())), state.table().sheet.level(), state.draft.get()),
        (31, Some(Level::Medium), None)
    );
}

#[test]
fn names_apply_at_once_to_the_game_and_its_match() {
    let tab = Tab::default();
    let state = opened(&tab, "piles=3&vs=friend&match=2");
    play(state, &[1]);
    state.rename(&["W".repeat(25), "Blue".to_owned()]);
    play(state, &[2]);
    state.next_game();
    play(state, &[3]);
    let names: Vec<_> =
        games(state).into_iter().map(|record| (record.sheet.names[1].clone(), record.decided.is_some())).collect();
    assert_eq!(names, [("Blue".to_owned(), false), ("Blue".to_owned(), true)]);
    assert_eq!(opened(&tab.beside(), "vs=friend").table().sheet.names[1], "Blue");
}

#[test]
fn hints_off_is_a_matter_of_the_tab_alone() {
    let tab = Tab::default();
    let state = opened(&tab, "vs=friend&hints=off");
    play(state, &[1]);
    follow(state, "#/play?piles=5");
    play(state, &[1]);
    let other = load(&tab.beside());
    assert!(load(&tab).has_hints_off() && !other.has_hints_off() && other.table().can_undo());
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
fn the_next_steps_follow_from_what_just_happened() {
    use NextStep::*;
    let state = load(&Tab::default());
    let new_match = NewMatch { swaps_starter: false };
    for (query, amounts, steps) in [
        ("piles=2", &[1, 1][..], &[Review, Rematch, TryLevel(Level::Easy)][..]),
        ("piles=2", &[1, 1], &[Review, Rematch, FirstChallenge]),
        ("piles=2&vs=medium", &[1, 1], &[Review, Rematch, FirstChallenge]),
        ("piles=4&vs=easy", &[1, 3], &[SwapStarter, Review, FirstChallenge]),
        ("piles=2&vs=easy", &[2], &[TryLevel(Level::Medium), Rematch, Review]),
        ("piles=4", &[1, 3], &[SwapStarter, Review, Rematch]),
        ("piles=2", &[2], &[TryRules(&Preset::ALL[1]), Rematch, Review]),
        ("piles=2&vs=easy", &[1, 1], &[Review, Rematch]),
        ("piles=2&vs=friend", &[2], &[Rematch, SwapStarter, Review]),
        ("piles=2&match=2", &[2], &[NextGame, Review]),
        ("piles=2&match=1&vs=medium", &[2], &[TryLevel(Level::Hard), new_match, Review]),
        ("piles=2&match=1&vs=medium", &[1, 1], &[new_match, Review]),
    ] {
        follow(state, &format!("#/play?{query}"));
        play(state, amounts);
        assert_eq!(next_steps(&state.table(), state.records.read().records()), steps, "{query}");
    }
}

#[test]
fn a_first_visit_is_against_easy_and_a_link_that_names_a_game_against_hard() {
    for (fragment, level) in [("", Level::Easy), ("#/play?lang=de", Level::Easy), ("#/play?piles=23", Level::Hard)] {
        let state = load(&Tab::default());
        follow(state, fragment);
        assert_eq!(state.table().sheet.level(), Some(level), "{fragment}");
    }
}

#[test]
fn a_swap_of_who_starts_holds_for_its_rules_only() {
    let state = opened(&Tab::default(), "piles=24");
    state.swap_starter();
    state.start_with(Edit::Opponent(Opponent::Computer(Level::Medium)));
    assert_eq!(state.table().game().to_move(), Side::Two);
    state.start_with(Edit::Preset(&Preset::ALL[1]));
    assert_eq!(state.table().game().setup(), &Preset::ALL[1].setup());
}

#[test]
fn the_gallery_starts_one_game_against_whoever_was_chosen_last() {
    for (query, opponent) in
        [("vs=medium&first=2&match=3", "medium"), ("vs=friend&first=random", "friend"), ("vs=solo", "easy")]
    {
        for preset in Preset::ALL {
            let state = opened(&Tab::default(), query);
            state.review(crate::testing::link("piles=2&moves=2"));
            state.start_preset(preset);
            let Table { sheet, in_match, .. } = state.table();
            assert_eq!((sheet.game.setup(), sheet.options.look, in_match), (&preset.setup(), preset.look, None));
            assert_eq!(sheet.options.opponent.word(), opponent);
        }
    }
}

#[test]
fn a_links_language_lasts_unless_the_player_has_chosen_another() {
    let tab = Tab::default();
    let here_and_in_a_new_tab = || [load(&tab), load(&tab.beside())].map(|state| state.asked_language().unwrap().code);
    for code in ["fr", "de"] {
        follow(load(&tab), &format!("#/learn?lang={code}"));
        assert_eq!(here_and_in_a_new_tab(), [code, code]);
    }
    load(&tab).choose_language(Language::english());
    follow(load(&tab), "#/learn?lang=es");
    assert_eq!(here_and_in_a_new_tab(), ["es", "en"]);
    load(&tab).choose_language(Language::english());
    assert_eq!(here_and_in_a_new_tab(), ["en", "en"]);
}

#[test]
fn a_game_that_found_no_room_outlasts_a_reload_and_is_saved_once_there_is_some() {
    let tab = Tab::default();
    tab.shared.fill(0);
    win(load(&tab));
    let state = load(&tab);
    assert_eq!(
        (state.store.failure.get(), games(state).len(), games(load(&tab.beside())).len()),
        (Some(SaveError::Full), 1, 0)
    );
    tab.shared.make_room();
    state.catch_up();
    assert_eq!((state.store.failure.get(), games(load(&tab.beside())).len()), (None, 1));
}

#[test]
fn many_records_are_read_in_slices_and_few_at_once() {
    for (count, slices) in [(199, 0), (600, 3)] {
        let tab = Tab::default();
        RecordCache::default().import(&tab.store(), many_records(count));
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
fn games_from_a_later_hour_are_not_in_the_future_of_a_tab_left_open() {
    let tab = Tab::default();
    let (old, busy) = (load(&tab.beside()), opened(&tab, "piles=2"));
    play(busy, &[1, 1]);
    wait(DAY / 4);
    busy.new_game();
    play(busy, &[2]);
    assert_eq!(games(old).last().unwrap().sheet.winner(), Some(Side::One));
}

#[test]
fn what_closed_tabs_leave_goes_after_a_day_and_a_game_under_way_never() {
    let tab = Tab::default();
    play(opened(&tab.beside(), "piles=9"), &[1]);
    (0..3).for_each(|_| win(load(&tab.beside())));
    wait(400 * DAY);
    let state = load_all(&tab).app;
    assert_eq!((under_way(state), state.store.read().all::<SavedGame>().len(), games(state).len()), (vec![8], 2, 3));
}

#[test]
fn a_game_by_link_gets_its_record_though_that_found_no_room() {
    let tab = Tab::default();
    let features = load_all(&tab);
    let Route::GameByLink(token) = features.follow_link(Link::parse("#/play?piles=2&vs=away")) else { panic!() };
    let sent = features.correspondence.game_at(&token).unwrap();
    tab.shared.fill(80);
    features.correspondence.change(sent.id, |game| game.play(take(2)));
    assert_eq!([games(load(&tab.elsewhere())).len(), games(load_all(&tab.elsewhere()).app).len()], [0, 1]);
}
