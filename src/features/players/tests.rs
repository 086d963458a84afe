//! Several players on one device.

use leptos::prelude::*;

use crate::platform::store::{DAY, Player};
use crate::testing::Tab;
use crate::testing::app::*;

#[test]
fn changing_player_is_one_write_and_each_has_their_own() {
    let tab = Tab::default();
    let features = visit(load_all(&tab), "#/learn?set=tiny&lang=de");
    features.players.rename("Zoë".into());
    features.classroom.collect(vec![hand_in(1, "Ada")]);
    features.app.change_settings(&|settings| settings.instant = true);
    win(features.app);
    follow(features.app, "#/play?piles=9");
    play(features.app, &[1]);
    let (stored, file, first) = (tab.shared.items(), export(features), features.players.profile.get());

    features.players.add();
    assert_eq!(tab.shared.items().into_iter().filter(|(key, _)| key != "nim-game.player").collect::<Vec<_>>(), stored);
    for state in [features, load_all(&tab), load_all(&tab.beside())] {
        assert!(games(state.app).is_empty() && pupils(state).is_empty() && !state.app.settings.get().instant);
        assert_eq!(
            (left(state.app), state.app.left_game(), state.app.asked_language().unwrap().code),
            (23, None, "de")
        );
        assert!(state.players.profile.get().id != first.id && !export(state).contains("Zoë"));
    }
    wait(400 * DAY);
    features.players.change_to(&Player::default());
    assert_eq!((left(features.app), export(features)), (8, file));
}

#[test]
fn a_tab_that_has_heard_nothing_writes_under_the_player_that_it_shows() {
    let tab = Tab::default();
    let stale = opened(&tab.beside(), "vs=friend");
    play(stale, &[1]);
    let next = load_all(&tab);
    next.players.add();
    play(stale, &[1]);
    stale.catch_up();
    assert_eq!((under_way(next.app), left(stale)), (vec![], 23));
    next.players.change_to(&Player::default());
    assert_eq!(under_way(next.app), [21]);
}

#[test]
fn a_deleted_player_comes_back_or_goes_alone() {
    let tab = Tab::default();
    let features = load_all(&tab);
    features.players.rename("Zoë".into());
    win(features.app);
    features.players.add();
    win(features.app);
    let count = || features.app.store.read().players().len();
    features.players.delete(Player::default());
    assert_eq!((count(), bin(features)), (1, vec!["Zoë, with all their games and work".to_owned()]));
    bring_back(features, 0);
    assert_eq!(count(), 2);
    features.players.delete(Player::default());
    features.bin.empty(&features.app.store.read().bin());
    assert_eq!((count(), games(load(&tab.beside())).len()), (1, 1));
    assert!(!tab.shared.items().iter().any(|(_, text)| text.contains("Zoë")));
}
