use proptest::prelude::*;

use super::records::{Record, pack, unpack};
use super::*;
use crate::engine::{Standing, Table, TableAction};
use crate::platform::store::{KeyValueStore, Kind, NoRoom, Player, StoredBin};
use crate::testing::{
    Tab, any_edits, any_game, any_records, any_table_actions, corrupted, link, many_records, quick_properties, record,
    sample, take,
};

fn stored_games(tab: &Tab) -> Vec<Record> {
    let store = tab.beside().store();
    let mut games: Vec<_> = store.record_names().iter().flat_map(|name| store.records(name)).flatten().collect();
    games.sort_by_key(|record| record.finished);
    games
}

fn set_aside(tab: &Tab) -> Vec<String> {
    tab.shared.items().into_iter().filter(|(key, _)| key.starts_with("nim-game.aside.")).map(|(_, text)| text).collect()
}

#[test]
fn what_cannot_be_read_is_set_aside_before_its_key_is_written() {
    for bad in ["{\"version\":1,\"th", "null", "{\"version\":2}"] {
        let tab = Tab::default();
        let store = tab.store();
        store.merge_texts_with(|_, _, _| None);
        tab.shared.set("nim-game.settings", bad).unwrap();
        tab.shared.fill(0);
        assert_eq!(store.put(&Settings::default()), Err(NoRoom));
        assert_eq!(tab.shared.get("nim-game.settings").unwrap(), bad);

        tab.shared.make_room();
        tab.shared.set("nim-game.record.1", bad).unwrap();
        store.retry();
        store.put(&record(1, "piles=1&moves=1")).unwrap();
        assert_eq!(set_aside(&tab), [bad; 2]);
        assert!(tab.beside().store().get::<Settings>("").is_some() && stored_games(&tab).len() == 1);
    }
}

#[test]
fn single_games_move_into_packs_and_none_is_lost() {
    let (tab, games) = (Tab::default(), many_records(450));
    tab.shared.set("nim-game.record.0cut", "{").unwrap();
    tab.store().add(games.clone());
    tab.shared.fill(0);
    assert_eq!(tab.store().pack_single_records(), Err(NoRoom));
    assert_eq!(stored_games(&tab), games);

    tab.shared.make_room();
    tab.store().pack_single_records().unwrap();
    assert_eq!((stored_games(&tab), tab.shared.keys().len()), (games, 2 + 50 + 1));
}

#[test]
fn a_damaged_pack_gives_up_its_whole_games_and_outlives_clearing() {
    let (tab, games) = (Tab::default(), many_records(200));
    let store = tab.store();
    store.add_records(&games);
    let (key, text) = tab.shared.items().remove(0);
    let cut = text.trim_end_matches(",2");
    tab.shared.set(&key, cut).unwrap();
    assert_eq!(stored_games(&tab), games[..199]);

    store.destroy(&store.mark("records", store.names_to_clear(), 0));
    assert_eq!((stored_games(&tab), set_aside(&tab)), (vec![], vec![cut.to_owned()]));
}

#[test]
fn a_key_belongs_to_one_player_or_to_none() {
    for (key, owner) in [
        ("nim-game.record.1", Some(("nim-game.", "record.1"))),
        ("nim-game.player.5.record.1", Some(("nim-game.player.5.", "record.1"))),
        ("nim-game.slate.5.local.nim-game.pupil", Some(("nim-game.slate.5.local.nim-game.", "pupil"))),
        ("nim-game.slate.5.tab.nim-game.tab", None),
        ("nim-game.slate.changed", None),
        ("nim-game.player", None),
        ("nim-game.bin", None),
        ("another-site", None),
    ] {
        assert_eq!(Player::split(key), owner, "{key}");
    }
    assert_eq!(Player::from_json(r#"{"version":1,"prefix":"another-site."}"#), None);
    assert!(
        StoredBin::from_json(
            r#"{"version":1,"marks":[{"time":0,"what":"game","player":"","names":["another-site"]}]}"#
        )
        .is_none()
    );
}

#[test]
fn of_two_copies_of_a_game_a_result_stands_and_help_is_never_unset() {
    let copy = |actions: &[TableAction], now| {
        let mut game = SavedGame::new(Table::new(link("piles=5&vs=friend"), Standing::Counts), 0);
        actions.iter().for_each(|&action| game.change(now, |table| table.apply(action)));
        game
    };
    let [one, two, three] = [1, 2, 3].map(|amount| TableAction::Take(take(amount)));
    let (finished, hinted, later) = (copy(&[two, three], 10), copy(&[TableAction::Hint], 20), copy(&[one], 30));
    for (a, b) in [(&finished, &later), (&later, &finished)] {
        assert_eq!(a.clone().merge(b.clone()), finished);
    }
    for (a, b) in [(&hinted, &later), (&later, &hinted)] {
        let sheet = a.clone().merge(b.clone()).table.sheet;
        assert_eq!((sheet.game.position().pieces(), sheet.assisted), (4, true));
    }
}

proptest! {
    #![proptest_config(quick_properties())]

    #[test]
    fn any_table_is_saved_whole(sheet in any_game(), actions in any_table_actions(), id: u64) {
        let mut game = SavedGame::new(Table::new(sheet, Standing::Counts), 0);
        game.table.id = id;
        for action in actions {
            game.change(5, |table| table.apply(action));
            let read = SavedGame::from_json(&game.to_json()).unwrap();
            let kept = |game: &SavedGame| (game.id(), game.table.sheet.clone(), game.table.standing, game.table.redo_moves(), game.unrecorded.clone());
            prop_assert_eq!(kept(&read), kept(&game));
            prop_assert_eq!(read.table.is_studying(), game.table.is_studying());
        }
    }

    #[test]
    fn a_pack_holds_its_games_exactly(games in any_records()) {
        let twice = [games.clone(), games].concat();
        prop_assert_eq!(unpack(&pack(&twice)).into_iter().flatten().collect::<Vec<_>>(), twice);
    }

    #[test]
    fn a_corrupted_pack_yields_only_whole_games_and_all_that_were_not_touched(edits in any_edits()) {
        let whole = sample!("v1/pack.txt").trim_end();
        let damaged = corrupted(whole, edits);
        let (games, read) = (unpack(whole), unpack(&damaged));
        let [before, after] = [whole, &damaged].map(|text| text.split('\n').collect::<Vec<_>>());
        // The sample's short lines 2 and 3 are like its full lines 0 and 1.
        for (line, like) in [(0, 0), (1, 1), (2, 0), (3, 1)] {
            if [line, like].iter().all(|&line| after.get(line) == before.get(line)) {
                prop_assert!(read[line].is_some() && read[line] == games[line], "line {line}");
            }
        }
        prop_assert!(read.iter().flatten().all(|record| record.sheet.game.is_over()));
    }
}
