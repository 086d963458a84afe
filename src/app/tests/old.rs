//! What each release stored or exported opens whole, also if its migration is interrupted or finds no room.

use std::collections::BTreeMap;

use leptos::prelude::*;
use serde_json::Value;

use crate::app::features::Features;
use crate::engine::Mode;
use crate::features::games::GAME;
use crate::features::learn::{ChallengeGame, Strip};
use crate::features::puzzles::Daily;
use crate::platform::store::{KeyValueStore, Kind, Player};
use crate::player::Deletion;
use crate::testing::app::*;
use crate::testing::{Tab, sample, take};

const FIRST: &str = sample!("v1/whole-storage.json");
const SECOND: &str = sample!("v1-additions/whole-storage.json");

fn browser_with(sample: &str) -> Tab {
    let (tab, areas): (_, BTreeMap<String, BTreeMap<String, String>>) =
        (Tab::default(), serde_json::from_str(sample).unwrap());
    for (area, name) in [(&tab.shared, "local"), (&tab.own, "session")] {
        areas[name].iter().for_each(|(key, text)| area.set(key, text).unwrap());
    }
    tab
}

fn with(key: &str, text: &str) -> Tab {
    let tab = Tab::default();
    (if key == "tab" { &tab.own } else { &tab.shared }).set(&format!("nim-game.{key}"), text).unwrap();
    tab
}

fn marked(strips: Vec<Strip>) -> Vec<usize> {
    strips.iter().flat_map(|strip| (1..=100).filter(|&size| strip.marks[size].is_some())).collect()
}

/// All that every player has, and has in the bin.
fn everything(tab: &Tab) -> Vec<(Value, Vec<String>)> {
    let features = load_all(tab);
    let of_player = |player: &Player| {
        features.players.change_to(player);
        features.tidy();
        let mut in_bin = bin(features);
        in_bin.sort();
        (serde_json::from_str(&export(features)).unwrap(), in_bin)
    };
    features.app.store.read().players().iter().map(of_player).collect()
}

#[test]
fn a_browser_of_the_first_release_opens_whole() {
    let features = load_all(&browser_with(FIRST));
    let store = features.app.store.read();
    assert_eq!((left(features.app), under_way(features.app), games(features.app).len()), (27, vec![14, 27], 1));
    assert_eq!((features.learn.progress.get().stars("tiny"), marked(store.all())), (2, vec![5]));
    assert_eq!(store.get::<ChallengeGame>("full-game").unwrap().table.game().moves().len(), 2);
    assert_eq!((bin(features), features.unreadable()), (vec!["2 finished games".to_owned()], vec![]));
    assert!(features.app.settings.get().instant);
}

/// What the current player has in the later samples.
fn assert_has_sams_things(features: Features) {
    let store = features.app.store.read();
    assert_eq!(
        (features.players.profile.get().name, pupils(features)),
        ("Sam".to_owned(), vec!["Ada".to_owned(), "Ben".to_owned()])
    );
    assert_eq!((features.learn.progress.get().stars("tiny"), marked(store.all())), (2, vec![5]));
    assert_eq!(store.get::<ChallengeGame>("full-game").unwrap().table.game().moves().len(), 2);
    assert_eq!((features.days.streak(), store.get::<Daily>("2027-01-04.practice").unwrap().tries), (1, 1));
    assert_eq!((features.machine.machine.get().memory.games, features.correspondence.under_way().len()), (1, 1));
    assert!(features.app.settings.with(|settings| settings.sound && settings.instant));
    assert!(["memory of 10 games", "by link"].iter().all(|words| bin(features).concat().contains(words)));
    assert_eq!(features.unreadable(), []);
}

#[test]
fn a_browser_of_the_second_release_opens_whole_and_its_slate_is_a_player() {
    let tab = browser_with(SECOND);
    let features = load_all(&tab);
    assert_has_sams_things(features);
    assert_eq!((left(features.app), under_way(features.app)), (27, vec![0, 14, 27]));
    assert_eq!((games(features.app).len(), bin(features).len()), (4, 3));
    bring_back(features, 2);
    assert_eq!(games(features.app).len(), 6);

    features.players.change_to(&features.app.store.read().players()[1]);
    features.tidy();
    assert_eq!(
        (features.players.profile.get().name, left(features.app), games(features.app).len()),
        ("Zoë".to_owned(), 7, 1)
    );
    assert_eq!(
        (marked(features.app.store.read().all()), pupils(features), features.unreadable()),
        (vec![4], vec![], vec![])
    );
    assert!(
        !tab.shared
            .keys()
            .iter()
            .any(|key| ["unfinished", "shelf", ".tab.", "cleared", "sound"].iter().any(|old| key.contains(old)))
    );
}

#[test]
fn a_browser_with_players_a_bin_and_a_waiting_write_opens_whole_and_so_does_its_export() {
    let features = load_all(&browser_with(sample!("v1-players/whole-storage.json")));
    assert_has_sams_things(features);
    assert_eq!((left(features.app), under_way(features.app), games(features.app).len()), (27, vec![0, 14, 27], 2));
    assert_eq!((bin(features).len(), features.app.left_game().unwrap().table.position().pieces()), (3, 14));

    let elsewhere = load_all(&Tab::default());
    assert_eq!(import(elsewhere, sample!("v1-players/whole-export.json")).unreadable, 0);
    assert_eq!(export(elsewhere), export(features));
    features.players.change_to(&Player::default());
    assert_eq!((features.players.profile.get().name, games(features.app).len()), ("Zoë".to_owned(), 1));
}

#[test]
fn the_exports_of_both_releases_open_whole_and_twice_is_once() {
    let features = load_all(&Tab::default());
    import(features, sample!("v1/whole-export.json"));
    assert_eq!((under_way(features.app), games(features.app).len()), (vec![14, 27], 1));

    let features = load_all(&Tab::default());
    for _ in 0..2 {
        assert_eq!(import(features, sample!("v1-additions/whole-export.json")).unreadable, 0);
        assert_has_sams_things(features);
        assert_eq!((under_way(features.app), games(features.app).len(), bin(features).len()), (vec![14, 27], 3, 2));
    }
    import(features, sample!("v1-additions/export.json"));
    assert_eq!(features.app.store.read().get::<ChallengeGame>("tiny").unwrap().helped.len(), 1);
}

#[test]
fn every_old_form_of_a_game_is_under_way_as_it_stood() {
    let state = load(&with("tab", sample!("v1/tab.json")));
    assert_eq!(
        (state.table().redo_moves(), state.left_game().unwrap().table.position().pieces()),
        (vec![take(3), take(2)], 5)
    );
    assert_eq!(load(&with("tab", sample!("v1/tab-in-review.json"))).table().mode, Mode::Review(1));
    assert_eq!(left(load(&with("tab", sample!("v1-additions/tab-with-next.json")))), 19);
    assert_eq!(left(load(&with("unfinished", sample!("v1/unfinished.json")))), 19);
    assert_eq!(under_way(load(&with("unfinished.newer", sample!("v1-additions/unfinished-newer.json")))), [8]);
    assert_eq!(under_way(load_all(&with("shelf", sample!("v1-additions/shelf.json"))).app), [19]);
    let table = load_all(&with("shelf", sample!("v1-additions/shelf-in-match.json")))
        .app
        .store
        .read()
        .games_under_way()
        .remove(0)
        .table;
    assert!(table.has_next_game() && table.in_match.is_some_and(|state| state.wins == [1, 2] && state.assisted));
    assert!(load_all(&with("sound", sample!("v1-additions/sound.json"))).app.settings.get().sound);
}

#[test]
fn an_old_tab_does_not_revive_a_game_that_has_ended_since() {
    let old = browser_with(SECOND);
    let new = load(&old.beside());
    play(new, &[3; 9]);
    new.new_game();
    assert_eq!(under_way(load_all(&old).app), [0, 14]);
}

#[test]
fn a_migration_that_is_interrupted_or_finds_no_room_loses_nothing() {
    for sample in [FIRST, SECOND] {
        let whole = everything(&browser_with(sample));
        for writes in 0..80 {
            let tab = browser_with(sample);
            tab.writes_left.set(Some(writes));
            everything(&tab);
            // As after a crash, from which the browser brings the tab back with its first keys.
            let restored = Tab { own: browser_with(sample).own, ..tab.beside() };
            tab.shared.remove("nim-game.player");
            assert_eq!(everything(&restored), whole, "closed after {writes} writes");
        }
        for spare in (0..3_000).step_by(100) {
            let tab = browser_with(sample);
            tab.shared.fill(spare);
            assert_eq!(under_way(load_all(&tab).app).len(), whole[0].0["under_way"].as_array().unwrap().len());
            assert_eq!(load_all(&tab).unreadable(), []);
            tab.shared.make_room();
            assert_eq!(everything(&tab), whole, "with {spare} bytes to spare");
        }
    }
}

#[test]
fn a_game_that_found_no_room_at_the_upgrade_can_be_deleted_for_good() {
    for sample in [FIRST, SECOND] {
        let tab = browser_with(sample);
        tab.shared.fill(0);
        let features = load_all(&tab);
        let mut games = features.app.store.read().games_under_way();
        while let Some(game) = games.pop() {
            features.bin.delete_for_good(&features.app.store.read().mark(GAME.what, vec![game.name()], START));
            assert_eq!(under_way(load_all(&tab).app).len(), games.len());
        }
        tab.shared.make_room();
        assert_eq!(under_way(load_all(&tab.beside()).app), [0; 0]);
    }
}

#[test]
fn cleared_games_need_no_room_to_wait_in_the_bin_and_can_be_destroyed() {
    let tab = with("cleared.1800000000000.1", sample!("v1/pack.txt").trim_end());
    tab.shared.fill(200);
    let features = load_all(&tab);
    bring_back(features, 0);
    assert_eq!(
        (features.bin.latest.get(), bin(features)),
        (Some(Deletion::Stuck), vec!["4 finished games".to_owned()])
    );
    features.bin.empty(&features.app.store.read().bin());
    assert!(bin(load_all(&tab)).is_empty() && !tab.shared.keys().concat().contains("cleared"));
}
