//! Deleting and bringing back.

use leptos::prelude::*;

use crate::app::features::Features;
use crate::features::correspondence::GAME_BY_LINK;
use crate::features::games::GAME;
use crate::features::machine::MachineAction;
use crate::platform::store::{DAY, KeyValueStore, Kind};
use crate::player::{Deletion, RecordCache};
use crate::testing::app::*;
use crate::testing::{Tab, many_records, sample};

fn with_records(tab: &Tab, count: u64) -> Features {
    RecordCache::default().import(&tab.store(), many_records(count));
    load_all(tab)
}

#[test]
fn a_clearing_in_storage_that_is_nearly_full_comes_back_whole_in_any_tab() {
    let tab = Tab::default();
    let (features, watcher) = (with_records(&tab, 2_100), load_all(&tab.beside()));
    tab.shared.fill(2_500);
    features.records.clear();
    assert_eq!((games(watcher.app).len(), bin(watcher)), (0, vec!["2,100 finished games".to_owned()]));
    tab.shared.fill(0);
    bring_back(watcher, 0);
    assert_eq!(games(load(&tab.beside())), many_records(2_100));
}

#[test]
fn one_record_leaves_its_pack_and_comes_back_by_itself() {
    let (features, all) = (with_records(&Tab::default(), 250), many_records(250));
    features.records.delete(&all[0]);
    assert_eq!(games(features.app), all[1..]);
    features.records.clear();
    bring_back(features, 1);
    assert_eq!(games(features.app), all[..1]);
    bring_back(features, 0);
    assert_eq!(games(features.app), all);
}

#[test]
fn the_bin_keeps_a_thing_for_30_days() {
    let tab = Tab::default();
    with_records(&tab, 3).records.clear();
    wait(30 * DAY);
    assert_eq!(bin(load_all(&tab)).len(), 1);
    wait(1);
    assert!(bin(load_all(&tab)).is_empty() && !tab.shared.keys().iter().any(|key| key.contains("record")));
}

#[test]
fn without_room_for_a_mark_nothing_goes_until_it_is_deleted_for_good() {
    let tab = Tab::default();
    let features = with_records(&tab, 201);
    tab.shared.fill(0);
    win(features.app);
    for (is_all, kept) in [(false, 201), (true, 0)] {
        let before = games(features.app);
        tab.shared.fill(0);
        if is_all {
            features.records.clear()
        } else {
            features.records.delete(&before[0])
        }
        let Some(Deletion::NoRoom(mark)) = features.bin.latest.get() else { panic!() };
        assert_eq!(games(features.app), before);
        features.bin.delete_for_good(&mark);
        assert_eq!(games(features.app).len(), kept);
    }
    assert_eq!((games(load_all(&tab).app), features.app.store.failure.get()), (vec![], None));
}

#[test]
fn rows_and_classes_come_back_each_by_itself_or_by_being_pasted() {
    let features = load_all(&Tab::default());
    features.classroom.collect(["Ada", "Ben", "Cy"].into_iter().zip(1..).map(|(name, id)| hand_in(id, name)).collect());
    features.classroom.delete_hand_ins(vec![hand_in(2, "Ben").name()]);
    features.classroom.delete_hand_ins(features.classroom.tables().into_values().flatten().collect());
    assert_eq!(
        bin(features),
        ["2 hand-ins (A tiny pile · Mind the gap)", "Hand-in from Ben (A tiny pile · Mind the gap)"]
    );
    bring_back(features, 1);
    assert_eq!(features.classroom.collect(vec![hand_in(3, "Cy")]).news, 1);
    features.bin.empty(&features.app.store.read().bin());
    assert_eq!((pupils(features), bin(features).len()), (vec!["Ben".to_owned(), "Cy".to_owned()], 0));
}

#[test]
fn a_memory_or_marks_that_come_back_put_the_newer_ones_in_the_bin() {
    let features = load_all(&Tab::default());
    let train = |games| (0..games).for_each(|_| features.machine.dispatch(MachineAction::Train(1)));
    train(5);
    let learned = features.machine.machine.get().memory;
    features.machine.forget();
    train(2);
    bring_back(features, 0);
    assert_eq!(features.machine.machine.get().memory, learned);
    assert!(matches!(&bin(features)[..], [only] if only.contains("memory of 2 games")));

    wait(DAY);
    _ = features.learn.strip.change(|strip| strip.cycle(4));
    let marked = features.learn.strip.get();
    features.learn.clear_strip();
    assert!(features.learn.strip.get().is_blank());
    _ = features.learn.strip.change(|strip| strip.cycle(5));
    bring_back(features, 0);
    assert_eq!((features.learn.strip.get(), bin(features).len()), (marked, 2));
}

#[test]
fn no_stale_tab_revives_a_game_and_no_waiting_write_does() {
    let tab = Tab::default();
    let stale = opened(&tab.beside(), "vs=friend");
    play(stale, &[1]);
    let waiting = load_all(&tab.beside());
    let tidy = load_all(&tab);
    tidy.bin.delete(tidy.bin.mark(GAME, vec![stale.game.get().name()]));
    play(stale, &[1]);
    assert_eq!((under_way(stale), bin(tidy).len()), (vec![], 1));

    bring_back(tidy, 0);
    tab.shared.fill(0);
    play(waiting.app, &[1]);
    tab.shared.make_room();
    tidy.bin.delete(tidy.bin.mark(GAME, vec![waiting.app.game.get().name()]));
    tidy.bin.empty(&tidy.app.store.read().bin());
    waiting.app.catch_up();
    assert_eq!((under_way(waiting.app), waiting.app.store.failure.get()), (vec![], None));
}

#[test]
fn a_game_by_link_comes_back_with_its_link() {
    let features = visit(load_all(&Tab::default()), sample!("v1-additions/away-link.txt"));
    features.bin.delete(features.bin.mark(GAME_BY_LINK, vec![features.correspondence.under_way()[0].name.clone()]));
    assert_eq!((features.correspondence.under_way().len(), bin(features).len()), (0, 1));
    visit(features, sample!("v1-additions/away-link.txt"));
    assert_eq!((features.correspondence.under_way().len(), bin(features).len()), (1, 0));
}
