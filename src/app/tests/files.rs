//! Export and import.

use leptos::prelude::*;
use proptest::prelude::*;
use serde_json::Value;

use crate::app::transfer::Part;
use crate::features::machine::MachineAction;
use crate::platform::store::{KeyValueStore, Kind};
use crate::player::{RecordCache, Theme};
use crate::testing::app::*;
use crate::testing::{Tab, any_records, many_records, quick_properties, sample};

#[test]
fn an_import_brings_every_part_of_the_file_and_costs_nothing_here() {
    let tab = Tab::default();
    let features = visit(load_all(&tab), "#/play?piles=9");
    play(features.app, &[1]);
    features.app.change_settings(&|settings| settings.theme = Theme::Light);
    let report = import(features, sample!("v1/export.json"));
    assert_eq!(
        (
            report.count(Part::Record, |added| added.news),
            report.count(Part::Game, |added| added.news),
            report.unreadable
        ),
        (2, 2, 1)
    );

    let later = load_all(&tab.beside());
    assert_eq!((games(later.app).len(), left(later.app), under_way(later.app)), (2, 8, vec![5, 8, 19]));
    assert_eq!(later.learn.progress.get().stars("tiny"), 2);
    assert!(later.app.settings.with(|settings| settings.instant && settings.theme == Theme::Light));
    let field = |text: &str| serde_json::from_str::<Value>(text).unwrap()["games"].clone();
    assert_eq!(field(&export(later)), field(sample!("v1/export.json")));
}

#[test]
fn an_export_has_a_game_begun_in_another_tab_and_its_import_revives_none_that_has_ended() {
    let tab = Tab::default();
    let (exporter, player) = (load_all(&tab), opened(&tab.beside(), "piles=3&vs=friend"));
    play(player, &[1]);
    let (file, elsewhere) = (export(exporter), load_all(&Tab::default()));
    import(elsewhere, &file);
    assert_eq!(under_way(elsewhere.app), [2]);
    play(player, &[2]);
    player.new_game();
    import(exporter, &file);
    assert_eq!((under_way(player), games(player).len()), (vec![], 1));
}

#[test]
fn a_game_that_was_finished_on_another_device_is_no_longer_under_way_here() {
    let (here, there) = (visit(load_all(&Tab::default()), "#/play?piles=3&vs=friend"), load_all(&Tab::default()));
    play(here.app, &[1]);
    import(there, &export(here));
    there.app.resume(&here.app.game.get().id());
    play(there.app, &[2]);
    RecordCache::default().import(&there.app.store.read(), many_records(199));
    import(here, &export(there));
    assert_eq!((under_way(here.app), here.app.table().sheet.winner()), (vec![], Some(crate::game::Side::Two)));
}

#[test]
fn an_import_claims_just_what_is_there_after_a_restart() {
    let source = load_all(&Tab::default());
    import(source, sample!("v1-additions/whole-export.json"));
    let file = export(source);
    for spare in (0..6_000).step_by(150) {
        let tab = Tab::default();
        let features = load_all(&tab);
        tab.shared.fill(spare);
        let first = import(features, &file);
        assert_eq!(features.app.store.failure.get(), None);
        // The copy comes after the start, whose tidying would make up for some of what was refused.
        let other = Tab::default();
        let restarted = load_all(&other);
        tab.shared.items().iter().for_each(|(key, text)| other.shared.set(key, text).unwrap());
        let again = import(restarted, &file);
        for ((_, first), (_, again)) in first.added.iter().zip(again.added) {
            assert_eq!((first.news, first.refused), (again.known, again.news), "{spare}");
        }
    }
}

#[test]
fn an_import_takes_things_out_of_the_bin_and_puts_in_the_memory_that_it_replaces() {
    let (source, target) = (load_all(&Tab::default()), load_all(&Tab::default()));
    for (features, games) in [(source, 3), (target, 2)] {
        (0..games).for_each(|_| features.machine.dispatch(MachineAction::Train(1)));
    }
    RecordCache::default().import(&source.app.store.read(), many_records(203));
    let file = export(source);
    import(target, &file);
    target.records.delete(&games(target.app)[0]);
    target.records.clear();
    assert_eq!(import(target, &file).count(Part::Record, |added| added.news), 203);
    assert!(bin(target).concat().contains("memory of 2 games") && target.unreadable().is_empty());
    assert_eq!((games(target.app).len(), target.machine.machine.get().memory.games), (203, 3));
}

proptest! {
    #![proptest_config(quick_properties())]

    #[test]
    fn export_then_import_changes_nothing_and_twice_is_once(records in any_records()) {
        let (source, other) = (load_all(&Tab::default()), load_all(&Tab::default()));
        source.learn.progress.change(|progress| progress.grant("tiny", 3)).unwrap();
        records.iter().for_each(|record| source.app.record(record.clone()).unwrap());
        let file = export(source);
        import(other, &file);
        for features in [source, other] {
            let report = import(features, &file);
            prop_assert!(report.added.iter().all(|(_, added)| added.news == 0) && report.count(Part::Record, |added| added.known) == records.len());
            prop_assert_eq!(&export(features), &file);
        }
    }
}
