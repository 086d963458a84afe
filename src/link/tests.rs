use proptest::prelude::*;

use super::*;
use crate::game::Side;
use crate::testing::{any_link, quick_properties};

fn game(fragment: &str) -> Result<GameLink, LinkError> {
    parse(fragment)?.1.game()
}

#[test]
fn absent_keys_mean_gemstones_against_hard() {
    assert_eq!(game("#/play?first=1"), Ok(GameLink::default()));
    assert!(parse("#/play?utm_source=chat").unwrap().1.is_empty());
}

#[test]
fn pages_are_found_whatever_the_case_or_punctuation() {
    for (fragment, page) in [
        ("", Page::Play),
        ("#/", Page::Play),
        ("#/Records).", Page::Records),
        ("#%2Fsolve", Page::Solve),
        ("#/learn/", Page::Ladder),
        ("#/learn/strip?piles=9", Page::Strip),
        ("#/learn/Two-Piles!", Page::Challenge("two-piles".into())),
    ] {
        assert_eq!(parse(fragment).unwrap().0, page, "{fragment}");
    }
    assert_eq!(parse("#/nowhere"), Err(LinkError::NoSuchPage("nowhere".into())));
}

#[test]
fn spelling_makes_no_difference() {
    let expected = game("#/play?piles=3,5,7&take=any&last=loses&first=2&moves=a2,c1").unwrap();
    assert_eq!(expected.game.position().piles, [1, 5, 6]);
    assert_eq!(expected.game.setup().first(), Side::Two);
    for fragment in [
        "#/PLAY?PILES=3,5,7&Take=ANY&last=Loses&first=2&moves=A2,C1",
        "#/play?moves=a2,c1&first=2&last=loses&take=any&piles=3,5,7",
        "#/play?piles= 3 5 7 &take= any&last=loses%20&first=+2&moves=a2 c1",
        "#/play?piles=3%2C5%2C7&take=%61ny&last=loses&first=2&moves=a2%2cc1",
        "#/play?x=a%26piles%3D9&piles=3,5,7&take=any&last=loses&first=2&moves=a2,c1&fbclid=1",
        "#/play?piles=3,5,7&take=any&first=2&moves=a2,c1&last=loses).",
        "#/play?piles=3,5,7&take=any&last=loses&first=2&moves=a2,c1%E2%80%9D!",
        "#/play?piles=3,5,7&amp;take=any&amp;last=loses&amp;first=2&amp;moves=a2,c1&first=2&",
        "#%2Fplay%3Fpiles%3D3%2C5%2C7%26take%3Dany%26last%3Dloses%26first%3D2%26moves%3Da2%2Cc1",
    ] {
        assert_eq!(game(fragment).as_ref(), Ok(&expected), "{fragment}");
    }
}

#[test]
fn a_bad_value_is_named_with_its_reason() {
    for (query, reason) in [
        ("piles=0", "too few"),
        ("piles=1001", "1 to 1,000"),
        ("piles=2.5", "not a whole number"),
        ("piles=", "empty"),
        ("piles=1,1,1,1,1,1,1,1,1", "The most is 8"),
        ("take=1-1001", "1 to 1,000"),
        ("take=1-", "not a range"),
        ("take=24", "no legal first move"),
        ("last=maybe", "wins or loses"),
        ("vs=expert", "easy, medium, hard, friend or solo"),
        ("first=3", "1, 2 or random"),
        ("look=coins", "gems, sticks or count"),
        ("hints=no", "on or off"),
        ("moves=3,4", "Move 2 cannot be played"),
        ("moves=b1", "no such pile"),
        ("moves=-1", "not a move"),
    ] {
        let message = game(&format!("#/play?{query}")).unwrap_err().to_string();
        assert!(message.contains(query) && message.contains(reason), "{message}");
    }
    assert_eq!(game("#/play?piles=3&piles=4"), Err(LinkError::Repeated("piles")));
    assert!(game("#/play?piles=3,4&moves=1").unwrap_err().to_string().contains("a3"));
}

#[test]
fn a_link_holds_64_kb_and_so_the_longest_game() {
    let moves: Vec<_> = ('a'..='h').flat_map(|pile| vec![format!("{pile}1"); 1_000]).collect();
    let mut longest = format!("#/play?piles={}&moves={}&pad=", ["1000"; 8].join(","), moves.join(","));
    longest += &"x".repeat(MAX_BYTES - longest.len());
    assert!(game(&longest).unwrap().game.is_over());
    assert_eq!(game(&format!("{longest}x")), Err(LinkError::TooLong));
}

#[test]
fn the_solver_has_its_own_limits() {
    let piles = |query| Query::parse(query).unwrap().position().map(|position| position.piles);
    assert_eq!(piles("piles=0,1000000000000000000&take=any"), Ok(vec![0, 10_u64.pow(18)]));
    assert_eq!(piles("piles=10&moves=3"), Ok(vec![7]));
    assert!(piles("piles=1000000000000000001").is_err());
    assert!(piles("piles=1001&take=1,3,4").unwrap_err().to_string().contains("0 to 1,000"));
}

proptest! {
    #![proptest_config(quick_properties())]

    #[test]
    fn links_round_trip(mut link in any_link()) {
        let read = game(&format!("#/play?{}", link.query()));
        link.terms.coin &= link.game.moves().is_empty();
        prop_assert_eq!(read, Ok(link));
    }

    #[test]
    fn any_text_gives_a_game_or_a_short_message(
        fragment in r"#/play\?((piles|take|moves|last|\PC)=([-0-9,a-c%+ ]{0,8}|\PC{0,90})&?){0,4}",
    ) {
        match game(&fragment) {
            Ok(link) => prop_assert_eq!(game(&format!("#/play?{}", link.query())), Ok(link)),
            Err(error) => prop_assert!(error.to_string().chars().count() < 200),
        }
    }
}
