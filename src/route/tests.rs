use proptest::prelude::*;

use super::*;
use crate::engine::game::notation::NotationError;
use crate::engine::game::{Misfit, MoveError, Preset, ReplayError, Rules, SetupError, Side, Takes};
use crate::testing::{any_game, link, quick_properties, subtraction};

fn game(fragment: &str) -> Result<Scoresheet, LinkError> {
    match Route::parse(fragment) {
        (_, Some(error)) => Err(error),
        (Route::Play(sheet), None) => Ok(sheet.unwrap_or_default()),
        (other, None) => panic!("{other} is no game"),
    }
}

fn position(query: &str) -> Position {
    Query::parse(query).unwrap().position().unwrap()
}

#[test]
fn absent_keys_mean_gemstones_against_hard() {
    assert_eq!(game("#/play?first=1"), Ok(Scoresheet::default()));
    assert_eq!(Route::parse("#/play?utm_source=chat"), (Route::Play(None), None));
}

#[test]
fn pages_are_found_whatever_the_case_or_punctuation() {
    for (fragment, route) in [
        ("", Route::Play(None)),
        ("#/", Route::Play(None)),
        ("#/Records).", Route::Records),
        ("#%2Fsolve", Route::Solver(None)),
        ("#/solve?piles=3,0", Route::Solver(Some(position("piles=3,0")))),
        ("#/learn/", Route::Learn),
        ("#/daily?date=2027-03-14.", Route::Daily(Date::from_ymd_opt(2027, 3, 14))),
        ("#/play?date=soon", Route::Play(None)),
        ("#/learn/strip?piles=9", Route::Strip(Some((subtraction("piles=9"), Look::Gems)))),
        ("#/learn/strip?piles=9&look=count", Route::Strip(Some((subtraction("piles=9"), Look::Count)))),
        ("#/class?piles=25&take=1-4&look=count", Route::NewTask(link("piles=25&take=1-4&look=count"))),
        ("#/class?hints=off", Route::Class(None)),
        ("#/tasks/0K5/2.", Route::Tasks("0k5".into(), Some(2))),
        ("#/learn/Two-Piles!", Route::Challenge("two-piles".into(), None)),
        ("#/learn?set=Marienbad,%20tiny.", Route::SetWork("Marienbad, tiny".into())),
    ] {
        assert_eq!(Route::parse(fragment), (route.clone(), None), "{fragment}");
        assert_eq!(Route::parse(&route.to_string()), (route, None));
    }
}

#[test]
fn a_faulty_address_leads_to_the_nearest_page() {
    assert_eq!(Route::parse("#/nowhere"), (Route::Play(None), Some(LinkError::NoSuchPage("nowhere".into()))));
    assert!(matches!(Route::parse("#/solve?piles=x"), (Route::Solver(None), Some(LinkError::BadValue { .. }))));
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
        "#/play?piles=3,5,7&amp;amp;take=any&#38;last=loses&#x26;first=2&#038;moves=a2,c1?fbclid=abc",
        "#/play%E2%80%8B?piles=٣,５,7&take=any\u{200b}&\u{200e}last=loses&first=２&moves=a2,c1%E2%80%8B",
        "#%2Fplay%3Fpiles%3D3%2C5%2C7%26take%3Dany%26last%3Dloses%26first%3D2%26moves%3Da2%2Cc1",
    ] {
        assert_eq!(game(fragment).as_ref(), Ok(&expected), "{fragment}");
    }
}

#[test]
fn a_bad_value_is_named_with_its_reason() {
    use NotationError::*;
    let (sizes, one_of) = (|| 1..=1_000, |words: &[&'static str]| BadValue::NotOneOf(words.to_vec()));
    let illegal = |number, reason| ReplayError { number, reason }.into();
    for (key, value, reason) in [
        ("piles", "0", TooFew("0".into(), sizes()).into()),
        ("piles", "1001", TooMany("1001".into(), sizes()).into()),
        ("piles", "2.5", NotWhole("2.5".into(), sizes()).into()),
        ("piles", "", Empty(sizes()).into()),
        ("piles", "1,1,1,1,1,1,1,1,1", TooManyPiles(9).into()),
        ("take", "1-1001", TooMany("1001".into(), sizes()).into()),
        ("take", "1-", BadRange("1-".into()).into()),
        ("take", "24", SetupError::NoFirstMove(24).into()),
        ("last", "maybe", one_of(&["wins", "loses"])),
        ("vs", "expert", one_of(&["easy", "medium", "hard", "friend", "solo", "away"])),
        ("match", "0", TooFew("0".into(), 1..=9).into()),
        ("match", "10", TooMany("10".into(), 1..=9).into()),
        ("vary", "yes", one_of(&["on", "off"])),
        ("first", "3", one_of(&["1", "2", "random"])),
        ("look", "coins", one_of(&["gems", "sticks", "count"])),
        ("hints", "no", one_of(&["on", "off"])),
        ("moves", "3,4", illegal(2, MoveError::NotAllowed { amount: 4, takes: Rules::default().takes })),
        ("moves", "b1", illegal(1, MoveError::NoSuchPile)),
        ("moves", "-1", BadMove("-1".into()).into()),
    ] {
        assert_eq!(
            game(&format!("#/play?{key}={value}")),
            Err(LinkError::BadValue { key, value: value.into(), reason })
        );
    }
    assert_eq!(game("#/play?piles=3&piles=4"), Err(LinkError::Repeated("piles")));
    assert!(matches!(game("#/play?piles=3,4&moves=1"), Err(LinkError::BadValue { key: "moves", .. })));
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
    let piles = |query| Query::parse(query).unwrap().position().map(|position| position.piles.clone());
    assert_eq!(piles("piles=0,1000000000000000000&take=any"), Ok(vec![0, 10_u64.pow(18)]));
    assert_eq!(piles("piles=10&moves=3"), Ok(vec![7]));
    assert!(piles("piles=1000000000000000001").is_err());
    assert_eq!(piles("piles=1000000000000000000&take=1,3,4"), Ok(vec![10_u64.pow(18)]));
    let reason = SetupError::TooLargeToSolve { most: 200_000 }.into();
    assert_eq!(
        piles("piles=200001&take=60,240,721,961"),
        Err(LinkError::BadValue { key: "piles", value: "200001".into(), reason })
    );
}

#[test]
fn a_match_needs_two_sides_at_one_screen_from_the_start() {
    for (query, clash) in [
        ("match=3&vs=solo", Clash::MatchAndSolo),
        ("match=3&vs=away", Clash::MatchAndAway),
        ("match=3&moves=1", Clash::MatchAndMoves),
        ("vs=away&moves=1", Clash::AwayAndMoves),
    ] {
        assert_eq!(game(&format!("#/play?{query}")), Err(LinkError::Clash(clash)));
    }
    assert!(game_query(&game("#/play?vary=on&match=9").unwrap()).ends_with("&match=9&vary=on"));
}

#[test]
fn a_game_says_what_it_needs() {
    let misfit = |takes, why| SetupError::Misfit { game: Preset::named_after(&takes).unwrap(), why };
    for (query, key, value, why) in [
        ("take=fibonacci&piles=3,4", "piles", "3,4", misfit(Takes::FIBONACCI, Misfit::PileCount(2))),
        ("take=fibonacci&piles=1", "piles", "1", misfit(Takes::FIBONACCI, Misfit::TooFewPieces)),
        ("take=Fibonacci&last=loses", "last", "loses", misfit(Takes::FIBONACCI, Misfit::Ending)),
        ("take=wythoff&piles=5", "piles", "5", misfit(Takes::WYTHOFF, Misfit::PileCount(1))),
    ] {
        let error = LinkError::BadValue { key, value: value.into(), reason: why.into() };
        assert_eq!(game(&format!("#/play?{query}")), Err(error.clone()));
        assert_eq!(Route::parse(&format!("#/solve?{query}")).1, Some(error));
    }
    assert_eq!(game("#/play?take=wythoff&moves=AB3").unwrap().game.position().piles, [5, 3]);
}

proptest! {
    #![proptest_config(quick_properties())]

    #[test]
    fn links_round_trip(mut link in any_game()) {
        let read = game(&format!("#/play?{}", game_query(&link)));
        link.options.coin &= link.game.moves().is_empty();
        prop_assert_eq!(read, Ok(link));
    }

    #[test]
    fn a_solver_link_keeps_the_whole_position(sheet in any_game()) {
        let route = Route::Solver(Some(sheet.game.position().clone()));
        prop_assert_eq!(Route::parse(&route.to_string()), (route, None));
    }

    #[test]
    fn any_text_gives_a_refusal_or_a_game_that_can_be_written(
        fragment in r"#/play\?((piles|take|moves|last|\PC)=([-0-9,a-c%+ ]{0,8}|\PC{0,90})&?){0,4}",
    ) {
        if let Ok(sheet) = game(&fragment) {
            prop_assert_eq!(game(&Route::Play(Some(sheet.clone())).to_string()), Ok(sheet));
        }
    }
}
