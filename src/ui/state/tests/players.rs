//! Several players on one device, and set work.

use super::*;

#[test]
fn changing_player_is_one_write_and_each_has_their_own() {
    let tab = Tab::default();
    let activities = visit(load_all(&tab), "#/learn?set=tiny&lang=de");
    activities.rename_pupil("Zoë".into());
    activities.collect(vec![hand_in(1, "Ada")]);
    activities.app.change_settings(&|settings| settings.instant = true);
    win(activities.app);
    follow(activities.app, "#/play?piles=9");
    play(activities.app, &[1]);
    let (stored, file, first) = (tab.shared.items(), export(activities), activities.pupil.get());

    activities.new_player();
    assert_eq!(tab.shared.items().into_iter().filter(|(key, _)| key != "nim-game.player").collect::<Vec<_>>(), stored);
    for state in [activities, load_all(&tab), load_all(&tab.beside())] {
        assert!(games(state.app).is_empty() && pupils(state).is_empty() && !state.app.settings.get().instant);
        assert_eq!((left(state.app), state.app.left_game(), state.app.language.get().unwrap().code), (23, None, "de"));
        assert!(state.pupil.get().id != first.id && !export(state).contains("Zoë"));
    }
    wait(400 * DAY);
    activities.change_player(&Player::default());
    assert_eq!((left(activities.app), export(activities)), (8, file));
}

#[test]
fn a_tab_that_has_heard_nothing_writes_under_the_player_that_it_shows() {
    let tab = Tab::default();
    let stale = opened(&tab.beside(), "vs=friend");
    play(stale, &[1]);
    let next = load_all(&tab);
    next.new_player();
    play(stale, &[1]);
    stale.catch_up();
    assert_eq!((under_way(next.app), left(stale)), (vec![], 23));
    next.change_player(&Player::default());
    assert_eq!(under_way(next.app), [21]);
}

#[test]
fn a_deleted_player_comes_back_or_goes_alone() {
    let tab = Tab::default();
    let activities = load_all(&tab);
    activities.rename_pupil("Zoë".into());
    win(activities.app);
    activities.new_player();
    win(activities.app);
    let count = || activities.app.store.read().players().len();
    activities.delete_player(Player::default());
    assert_eq!((count(), bin(activities)), (1, vec!["Zoë, with all their games and work".to_owned()]));
    bring_back(activities, 0);
    assert_eq!(count(), 2);
    activities.delete_player(Player::default());
    activities.empty_bin(&activities.app.store.read().bin());
    assert_eq!((count(), games(load(&tab.beside())).len()), (1, 1));
    assert!(!tab.shared.items().iter().any(|(_, text)| text.contains("Zoë")));
}

#[test]
fn hand_ins_with_different_names_never_replace_each_other() {
    let activities = load_all(&Tab::default());
    activities.collect(vec![hand_in(7, "Zoë"), hand_in(7, "Sam"), hand_in(7, "SAM"), hand_in(8, "Sam")]);
    assert_eq!(pupils(activities), ["Sam", "Sam", "Zoë"]);
}

#[test]
fn a_paste_reports_what_was_stored() {
    let tab = Tab::default();
    let activities = load_all(&tab);
    tab.shared.fill(5_000);
    let added = activities.collect((0..100).map(|id| hand_in(id, "Sam")).collect());
    assert!(added.news > 0 && added.refused > 0 && added.news + added.refused == 100);
    assert_eq!([pupils(activities).len(), pupils(load_all(&tab)).len()], [added.news; 2]);
    let link = sample!("v1-additions/hand-in-link.txt");
    assert!(matches!(activities.follow_link(Link::parse(link)), Route::Class(Some(_))));
    assert_eq!(activities.app.notice.get(), Some(Notice::NotCollected("Zoë".into())));
}

#[test]
fn set_work_has_hints_as_its_link_says_whatever_was_played_before() {
    let tab = Tab::default();
    let activities = visit(load_all(&tab), "#/play?hints=off");
    play(activities.app, &[1]);
    visit(activities, "#/learn?set=tiny");
    let has_hints = |page| !visit(load_all(&tab.beside()), page).app.keeps_secret();
    assert!(has_hints("#/learn?set=tiny") && !visit(activities, "#/learn?set=tiny&hints=on").app.keeps_secret());
    assert!(
        !has_hints("#/learn?set=tiny&hints=off") && !has_hints("#/learn?set=tiny") && has_hints("#/learn?set=finale")
    );
}
