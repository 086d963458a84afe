//! What a link does to the page's state, and what the page says of a bad one.

use leptos::prelude::*;

use crate::app::{Features, Opened};
use crate::engine::solver::Outcome;
use crate::features::learn::{CHALLENGES, SetWork};
use crate::route::{Link, Route};
use crate::table::text::errors;
use crate::testing::app::*;
use crate::testing::{Tab, sample};

#[test]
fn a_bad_link_names_its_fault_and_the_game_on_the_table_stays() {
    let features @ Features { app: state, .. } = visit(load_all(&Tab::default()), "#/play?vs=friend");
    play(state, &[2]);
    let before = state.table();
    for (address, words) in [
        ("#/play?piles=1001", "piles=1001"),
        ("#/play?moves=3,7", "Move 2 cannot be played"),
        (&format!("#/play?piles=5&x={}", "x".repeat(66_000)), "64 KB"),
        ("#/play?match=3&vs=solo", "two players"),
        ("#/play?match=3&vs=away", "single game"),
        ("#/play?match=3&moves=1", "before the first move"),
        ("#/play?take=fibonacci&last=loses", "the first move would decide the game"),
        ("#/play?take=fibonacci&piles=3,4", "needs one pile, not 2"),
        ("#/play?take=fibonacci&piles=1", "at least 2"),
        ("#/play?take=wythoff&piles=3,4,5", "needs two piles"),
        ("#/play?take=any&piles=3,4&moves=ab1", "one pile only"),
        ("#/play?take=half&piles=3,4", "Halves needs one pile, not 2"),
        ("#/learn/strip?take=fibonacci", "amounts that stay the same"),
        ("#/learn/nothing", "nothing"),
        ("#/learn?set=tiny,huge", "huge"),
        ("#/away/0", "cut short"),
        ("#/class/0", "cut short"),
        ("#/learn/machine?piles=3,4", "one pile"),
        ("#/learn/machine?take=1-6", "at most 5 amounts"),
        ("#/learn/machine?piles=0", "legal move"),
        ("#/learn/machine?take=wythoff", "two piles"),
    ] {
        state.notice.set(None);
        visit(features, address);
        let message = errors::notice(&state.notice.get().unwrap());
        assert!(message.contains(words), "{message}");
        assert_eq!(state.table(), before);
    }
}

#[test]
fn what_a_feature_refuses_leads_to_the_nearest_page() {
    let features = load_all(&Tab::default());
    for (address, nearest) in [
        ("#/learn/nothing", Route::Learn),
        ("#/learn/tiny?set=huge", Route::Learn),
        ("#/away/0", Route::Play(None)),
        ("#/class/0", Route::Class(None)),
        ("#/class?piles=0", Route::Class(None)),
        ("#/tasks/0", Route::Learn),
        ("#/learn/strip?piles=1001&look=count", Route::Strip(None)),
        ("#/learn/machine?piles=99", Route::Machine(None)),
    ] {
        assert_eq!(features.follow_link(Link::parse(address)), nearest);
    }
    assert_eq!(features.follow_link(Link::parse(&Route::first_challenge().to_string())), CHALLENGES[0].route());
    assert_eq!(SetWork::from_ids("Marienbad, tiny,marienbad").unwrap().ids().unwrap(), "marienbad,tiny");
}

#[test]
fn the_solver_answers_a_link_exactly_even_where_floats_would_not() {
    let mut fibonacci = vec![1_u64, 2];
    (2..86).for_each(|index| fibonacci.push(fibonacci[index - 1] + fibonacci[index - 2]));
    let (a, b, sevens) = (fibonacci[84], fibonacci[85], 7 * 10_u64.pow(17));
    for (query, outcome) in [
        (format!("take=wythoff&piles={a},{b}"), Outcome::Loss),
        (format!("take=wythoff&piles={},{}", a - 1, b - 1), Outcome::Win),
        (format!("take=fibonacci&piles={b}"), Outcome::Loss),
        (format!("take=fibonacci&piles={}", b + 1), Outcome::Win),
        (format!("take=1,3,4&piles={}", sevens + 2), Outcome::Loss),
        (format!("take=1,3,4&piles={}", sevens + 3), Outcome::Win),
    ] {
        let Route::Solver(Some(position)) = Link::parse(&format!("#/solve?{query}")).route else { panic!("{query}") };
        assert_eq!(position.outcome(), outcome, "{query}");
    }
}

#[test]
fn what_links_bring_before_they_can_be_opened_outlasts_a_reload_and_is_opened_once() {
    let [sent, handed_in] = [sample!("v1-additions/away-link.txt"), sample!("v1-additions/hand-in-link.txt")];
    for (reloads, is_full) in [(true, false), (false, true)] {
        let tab = Tab::default();
        let early = load(&tab);
        if is_full {
            tab.own.fill(0);
        }
        for address in [sent, handed_in, "#/records", sent] {
            early.keep_unopened(&Link::parse(address).route, address);
        }
        let state = Features::open(if reloads { load(&tab) } else { early }, Opened::default());
        for can_open in [|route: &Route| matches!(route, Route::GameByLink(_)), |_: &Route| true] {
            let [link] = <[_; 1]>::try_from(state.app.take_unopened(&can_open)).ok().unwrap();
            state.follow_link(link);
        }
        assert_eq!((state.correspondence.under_way().len(), pupils(state).len()), (1, 1));
        assert_eq!(tab.store().place().unopened, [""; 0]);
    }
}
