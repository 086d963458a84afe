//! Deleting and bringing back.

use super::*;
use crate::model::MachineAction;
use crate::storage::What;
use crate::testing::many_records;

fn with_records(tab: &Tab, count: u64) -> Activities {
    RecordCache::default().import(&tab.store(), many_records(count));
    load_all(tab)
}

#[test]
fn a_clearing_in_storage_that_is_nearly_full_comes_back_whole_in_any_tab() {
    let tab = Tab::default();
    let (activities, watcher) = (with_records(&tab, 2_100), load_all(&tab.beside()));
    tab.shared.fill(2_500);
    activities.clear_records();
    assert_eq!((games(watcher.app).len(), bin(watcher)), (0, vec!["2,100 finished games".to_owned()]));
    tab.shared.fill(0);
    bring_back(watcher, 0);
    assert_eq!(games(load(&tab.beside())), many_records(2_100));
}

#[test]
fn one_record_leaves_its_pack_and_comes_back_by_itself() {
    let (activities, all) = (with_records(&Tab::default(), 250), many_records(250));
    activities.delete_record(&all[0]);
    assert_eq!(games(activities.app), all[1..]);
    activities.clear_records();
    bring_back(activities, 1);
    assert_eq!(games(activities.app), all[..1]);
    bring_back(activities, 0);
    assert_eq!(games(activities.app), all);
}

#[test]
fn the_bin_keeps_a_thing_for_30_days() {
    let tab = Tab::default();
    with_records(&tab, 3).clear_records();
    wait(30 * DAY);
    assert_eq!(bin(load_all(&tab)).len(), 1);
    wait(1);
    assert!(bin(load_all(&tab)).is_empty() && !tab.shared.keys().iter().any(|key| key.contains("record")));
}

#[test]
fn without_room_for_a_mark_nothing_goes_until_it_is_deleted_for_good() {
    let tab = Tab::default();
    let activities = with_records(&tab, 201);
    tab.shared.fill(0);
    win(activities.app);
    for (is_all, kept) in [(false, 201), (true, 0)] {
        let before = games(activities.app);
        tab.shared.fill(0);
        if is_all {
            activities.clear_records()
        } else {
            activities.delete_record(&before[0])
        }
        let Some(Deletion::NoRoom(mark)) = activities.deletion.get() else { panic!() };
        assert_eq!(games(activities.app), before);
        activities.delete_for_good(&mark);
        assert_eq!(games(activities.app).len(), kept);
    }
    assert_eq!((games(load_all(&tab).app), activities.app.store.failure.get()), (vec![], None));
}

#[test]
fn rows_and_classes_come_back_each_by_itself_or_by_being_pasted() {
    let activities = load_all(&Tab::default());
    activities.collect(["Ada", "Ben", "Cy"].into_iter().zip(1..).map(|(name, id)| hand_in(id, name)).collect());
    activities.delete_hand_ins(|row| row.name == "Ben");
    activities.delete_hand_ins(|_| true);
    assert_eq!(
        bin(activities),
        ["2 hand-ins (A tiny pile · Mind the gap)", "Hand-in from Ben (A tiny pile · Mind the gap)"]
    );
    bring_back(activities, 1);
    assert_eq!(activities.collect(vec![hand_in(3, "Cy")]).news, 1);
    activities.empty_bin(&activities.app.store.read().bin());
    assert_eq!((pupils(activities), bin(activities).len()), (vec!["Ben".to_owned(), "Cy".to_owned()], 0));
}

#[test]
fn a_memory_or_marks_that_come_back_put_the_newer_ones_in_the_bin() {
    let activities = load_all(&Tab::default());
    let train = |games| (0..games).for_each(|_| activities.dispatch_machine(MachineAction::Train(1)));
    train(5);
    let learned = activities.machine.get().memory;
    activities.forget_machine();
    train(2);
    bring_back(activities, 0);
    assert_eq!(activities.machine.get().memory, learned);
    assert!(matches!(&bin(activities)[..], [only] if only.contains("memory of 2 games")));

    wait(DAY);
    activities.change_strip(|strip| strip.cycle(4));
    let marked = activities.strip.get();
    activities.clear_strip();
    assert!(activities.strip.get().is_blank());
    activities.change_strip(|strip| strip.cycle(5));
    bring_back(activities, 0);
    assert_eq!((activities.strip.get(), bin(activities).len()), (marked, 2));
}

#[test]
fn no_stale_tab_revives_a_game_and_no_waiting_write_does() {
    let tab = Tab::default();
    let stale = opened(&tab.beside(), "vs=friend");
    play(stale, &[1]);
    let waiting = load_all(&tab.beside());
    let tidy = load_all(&tab);
    tidy.delete_game(What::Game, stale.game.get().name());
    play(stale, &[1]);
    assert_eq!((under_way(stale), bin(tidy).len()), (vec![], 1));

    bring_back(tidy, 0);
    tab.shared.fill(0);
    play(waiting.app, &[1]);
    tab.shared.make_room();
    tidy.delete_game(What::Game, waiting.app.game.get().name());
    tidy.empty_bin(&tidy.app.store.read().bin());
    waiting.app.catch_up();
    assert_eq!((under_way(waiting.app), waiting.app.store.failure.get()), (vec![], None));
}

#[test]
fn a_game_by_link_comes_back_with_its_link() {
    let activities = visit(load_all(&Tab::default()), sample!("v1-additions/away-link.txt"));
    activities.delete_game(What::GameByLink, activities.away_games_under_way()[0].name());
    assert_eq!((activities.away_games_under_way().len(), bin(activities).len()), (0, 1));
    visit(activities, sample!("v1-additions/away-link.txt"));
    assert_eq!((activities.away_games_under_way().len(), bin(activities).len()), (1, 0));
}
