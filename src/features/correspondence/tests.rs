use leptos::prelude::*;

use super::{GameByLink, LinkStatus, text};
use crate::app::Features;
use crate::engine::game::Side;
use crate::platform::store::Kind;
use crate::route::{Link, Route};
use crate::testing::app::*;
use crate::testing::{Tab, take};

/// A copy of the game that ends in another release must get the same record, or an import would count it twice.
#[test]
fn the_id_of_a_record_is_for_good() {
    let features = visit(load_all(&Tab::default()), "#/play?piles=2&vs=away");
    let id = features.app.store.read().all::<GameByLink>()[0].id;
    features.correspondence.change(id, |game| game.play(take(2)));
    assert_eq!(games(features.app)[0].id, format!("away-{id}"));
}

fn browser() -> Features {
    load_all(&Tab::default())
}

fn game_at(own: Features, route: Route) -> GameByLink {
    let Route::GameByLink(token) = route else { panic!("{route}") };
    own.correspondence.game_at(&token).unwrap()
}

fn open(own: Features, address: &impl ToString) -> GameByLink {
    game_at(own, own.follow_link(Link::parse(&address.to_string())))
}

fn answer(own: Features, sent: &GameByLink, amount: u64) -> GameByLink {
    own.correspondence.change(open(own, &sent.route()).id, |game| game.play(take(amount)));
    own.correspondence.game(sent.id).unwrap()
}

/// Red starts and Blue wins. Returns their browsers, and their copies.
fn first_game() -> ([Features; 2], [GameByLink; 2]) {
    let [red, blue] = [browser(), browser()];
    let start = open(red, &"#/play?piles=3&vs=away");
    red.correspondence.rename(start.id, "Red");
    let first = answer(red, &start, 1);
    blue.correspondence.rename(open(blue, &first.route()).id, "Blue");
    let last = answer(blue, &first, 2);
    blue.correspondence.change(last.id, |game| game.is_unsent = false);
    ([red, blue], [open(red, &last.route()), last])
}

#[test]
fn what_is_sent_says_who_took_what_and_whose_move_it_is() {
    let ([red, _], [_, last]) = first_game();
    let unnamed = browser();
    for (game, words) in [
        (
            answer(unnamed, &open(unnamed, &"#/play?vs=away"), 3),
            "Nim: Your friend took 3, leaving 20. It is your move.",
        ),
        (open(red, &"#/play?vs=away&first=2"), "Nim: Red invites you to a game. It is your move."),
        (last, "Nim: Blue took the last 2 gems. Blue wins!"),
    ] {
        assert_eq!(text::message(&game).replace(['\u{2068}', '\u{2069}'], ""), words);
    }
}

#[test]
fn a_rematch_is_one_game_with_both_names_and_the_score_whoever_presses_it() {
    for red_presses_too in [false, true] {
        let ([red, blue], [reds, blues]) = first_game();
        let opening = answer(blue, &game_at(blue, blue.correspondence.rematch(&blues)), 1);
        if red_presses_too {
            let invitation = game_at(red, red.correspondence.rematch(&reds));
            assert_eq!((open(blue, &invitation.route()), blue.app.notice.get()), (opening.clone(), None));
        }
        assert_eq!(open(red, &opening.route()).sheet.names, ["Red", "Blue"]);
        assert_eq!([red, blue].map(|own| own.correspondence.under_way().len()), [1, 1]);
        let last = answer(red, &opening, 2);
        assert_eq!([blue, browser()].map(|own| open(own, &last.route()).wins()), [[1, 1]; 2]);
        for own in [red, blue] {
            let pairs: Vec<_> = own
                .app
                .records
                .read()
                .records()
                .head_to_heads(last.sheet.game.start())
                .map(|score| score.wins)
                .collect();
            assert_eq!(pairs, [[1, 1]]);
        }
    }
}

#[test]
fn a_rematch_from_the_records_is_the_next_game_with_that_friend() {
    let red = browser();
    let play_against = |name: &str| {
        let (friend, first) = (browser(), answer(red, &open(red, &"#/play?piles=3&vs=away"), 1));
        friend.correspondence.rename(open(friend, &first.route()).id, name);
        wait(1);
        (friend, open(red, &answer(friend, &first, 2).route()))
    };
    let copies = ["Green", "Blue", "Gold"].map(play_against);
    for ((friend, copy), record) in copies.into_iter().zip(games(red.app)) {
        let second = game_at(red, red.correspondence.rematch_of_record(record.sheet.clone()));
        assert_eq!(second.id, copy.rematch_id());
        open(red, &answer(friend, &second, 3).route());
        assert_eq!(game_at(red, red.correspondence.rematch_of_record(record.sheet)).id, second.rematch_id());
    }
}

#[test]
fn saying_that_a_link_is_ones_own_can_be_taken_back_and_an_import_corrects_a_guess() {
    let [red, other] = [browser(), browser()];
    let sent = answer(red, &open(red, &"#/play?vs=away"), 1);
    let status = || other.correspondence.game(sent.id).unwrap().status();
    let guess = open(other, &sent.route());
    for expected in [LinkStatus::Waiting, LinkStatus::OwnMove] {
        other.correspondence.change(sent.id, GameByLink::change_sides);
        assert_eq!(status(), expected);
    }
    assert_eq!(other.correspondence.game(sent.id), Some(guess));
    import(other, &export(red));
    assert_eq!(status(), LinkStatus::Unsent);
}

#[test]
fn a_stored_invitation_is_the_hosts_though_it_does_not_say_so() {
    let invitation = open(browser(), &"#/play?vs=away&first=2");
    let text = invitation.to_json().replace(r#""moved_here":true,"#, "");
    assert!(!text.contains("moved_here"));
    assert_eq!(GameByLink::from_json(&text), Some(invitation));
}

#[test]
fn a_strange_browser_records_a_finished_game_once_it_is_told_the_side() {
    let (_, [_, blues]) = first_game();
    for side in [Side::One, Side::Two] {
        let stranger = browser();
        assert!(open(stranger, &blues.route()).asks_for_side());
        stranger.tidy();
        assert_eq!((games(stranger.app), stranger.correspondence.under_way().len()), (vec![], 1));
        stranger.correspondence.change(blues.id, |game| game.settle_side(side));
        assert_eq!(games(stranger.app).iter().map(|record| record.sheet.options.own_side).collect::<Vec<_>>(), [side]);
    }
}

#[test]
fn an_address_shared_before_the_first_move_does_not_swap_the_players() {
    let [red, blue] = [browser(), browser()];
    let start = open(red, &"#/play?vs=away");
    let guest = open(blue, &start.route());
    assert_eq!((guest.sheet.options.own_side, guest.status()), (Side::Two, LinkStatus::Waiting));
    assert!(blue.correspondence.invitation().is_none());
    assert_eq!(open(blue, &answer(red, &start, 1).route()).sheet.options.own_side, Side::Two);
    assert!(blue.correspondence.invitation().is_some());

    let ([red, blue], [_, blues]) = first_game();
    let rematch = blue.correspondence.rematch(&blues);
    assert_eq!([red, browser()].map(|own| open(own, &rematch).sheet.options.own_side), [Side::One; 2]);
}
