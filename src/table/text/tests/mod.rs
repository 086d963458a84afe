mod explanations;

use proptest::prelude::*;

use super::*;
use crate::engine::game::Look;
use crate::engine::{Standing, Table};
use crate::route::Route;
use crate::table::Story;
use crate::testing::{any_game, any_table_actions, link, quick_properties};

#[test]
fn the_end_says_who_won_why_and_what_decided_it() {
    for (query, result, moral) in [
        (
            "piles=7&moves=1,2,1,3",
            "Sasquatch took the last 3 gems. Sasquatch wins!",
            "You could have won, but move 1 was a mistake.",
        ),
        (
            "piles=2&last=loses&look=sticks&moves=1,1",
            "The computer took the last stick. You win!",
            "You made no mistake.",
        ),
        (
            "piles=3&take=2&vs=friend&moves=2",
            "Player 1 made the last move. Player 1 wins!",
            "Player 2 never had a winning move.",
        ),
        (
            "piles=7&look=count&moves=1,1,2,3",
            "The computer reached 7. The computer wins!",
            "Your last chance to win was move 3 of 4.",
        ),
    ] {
        let table = Table::new(link(query), Standing::Practice);
        let said = format!("{} {}", status::status(&table), status::headline(&table));
        assert_eq!([said, status::moral(&table)], [result, moral]);
    }
}

#[test]
fn large_numbers_are_grouped_and_exact() {
    let (Route::Solver(Some(position)), _) = Route::parse("#/solve?piles=999999999999999999&take=1-1000") else {
        panic!()
    };
    assert_eq!(
        advice::pattern(&position, Story::new(&position, Look::Gems))[1],
        "Here that makes 999,000,999,000,999 full groups and nothing left over. \
         Whoever moves now must start a group, and never gets the last gem."
    );
    assert_eq!(rules::in_full(&position, Look::Gems), "Take 1 to 1,000. The last gem wins.");
}

proptest! {
    #![proptest_config(quick_properties())]

    #[test]
    fn any_table_is_described_in_whole_sentences(sheet in any_game(), actions in any_table_actions()) {
        let mut table = Table::new(sheet, Standing::Counts);
        for action in actions {
            table.apply(action);
            let why = advice::pattern(&table.position(), Story::of(&table.sheet)).join(" ");
            let next = advice::what_comes_next(&table);
            for text in [status::status(&table), status::moral(&table), advice::advice(&table), why, next] {
                prop_assert!(text.is_empty() || text.ends_with(['.', '!', '?', '…']), "{text}");
                prop_assert!(!text.contains(['{', '\n']) && !text.contains("  "), "{text}");
            }
        }
    }

    #[test]
    fn any_bad_link_gets_a_short_message(fragment in r"#/(play|\PC{0,90})\?((piles|take|moves|last)=\PC{0,90}&?){0,3}") {
        if let (_, Some(error)) = Route::parse(&fragment) {
            prop_assert!(errors::link(&error).chars().count() < 200);
        }
    }
}
