//! The rules and their notation.

mod common;

use common::{game, quick_properties, take};
use nim::game::Ending::{LastLoses, LastWins};
use nim::game::notation::*;
use nim::game::{Game, Move, MoveError, Position, Rules, Setup, SetupError, Side, Source, Takes, TakesError};
use proptest::prelude::*;

#[test]
fn an_illegal_amount_is_refused_and_keeps_the_turn() {
    let mut twelve = game(&[12], "1-3", LastWins);
    assert_eq!(twelve.play(take(0)), Err(MoveError::Nothing));
    assert_eq!(twelve.play(take(4)).unwrap_err().to_string(), "4 is not allowed: a move is 1 to 3.");
    assert_eq!(twelve.play(Move::from_pile(1, 1)), Err(MoveError::NoSuchPile));
    assert_eq!(twelve, game(&[12], "1-3", LastWins));
    assert_eq!(game(&[2], "1-3", LastWins).play(take(3)), Err(MoveError::NotEnough { amount: 3, left: 2 }));
}

#[test]
fn the_ending_decides_the_winner() {
    for (ending, winner) in [(LastWins, Side::One), (LastLoses, Side::Two)] {
        let mut played = game(&[10], "1-3", ending);
        for amount in [3, 2, 3, 1, 1] {
            assert_eq!(played.winner(), None);
            played.play(take(amount)).unwrap();
        }
        assert_eq!(played.winner(), Some(winner));
        assert_eq!(played.turns().iter().map(|turn| turn.left).collect::<Vec<_>>(), [7, 5, 2, 1, 0]);
        assert_eq!(played.play(take(1)), Err(MoveError::GameOver));
    }
}

#[test]
fn a_set_without_one_can_end_with_pieces_left() {
    let mut played = game(&[3], "2,5", LastWins);
    played.play(take(2)).unwrap();
    assert_eq!((played.position().piles, played.winner()), (vec![1], Some(Side::One)));
}

#[test]
fn setups_outside_the_limits_are_refused() {
    let setup = |piles: &[u64], takes| {
        Setup::new(piles.to_vec(), Rules { takes: parse_takes(takes).unwrap(), ending: LastWins }, Side::One)
    };
    assert_eq!(setup(&[], "1-3"), Err(SetupError::PileCount(0)));
    assert_eq!(setup(&[1; 9], "1-3"), Err(SetupError::PileCount(9)));
    assert_eq!(setup(&[3, 0], "1-3"), Err(SetupError::PileSize(0)));
    assert_eq!(setup(&[1_001], "1-3"), Err(SetupError::PileSize(1_001)));
    assert_eq!(setup(&[2, 3], "4,5"), Err(SetupError::NoFirstMove(4)));
    assert!(setup(&[1_000; 8], "1-1000").is_ok());
    assert_eq!(Takes::up_to(0), Err(TakesError::OutOfRange(0)));
    assert_eq!(Takes::listed(&[1, 1_001]), Err(TakesError::OutOfRange(1_001)));
}

#[test]
fn a_game_refuses_a_start_that_it_does_not_have() {
    let refusal = |piles: &[u64], takes, ending| Position::new(piles.to_vec(), Rules { takes, ending }).unwrap_err();
    assert_eq!(refusal(&[1, 2, 3], Takes::WYTHOFF, LastWins).to_string(), "Wythoff’s game is not played with 3 piles.");
    assert_eq!(refusal(&[1], Takes::FIBONACCI, LastWins).to_string(), "Fibonacci Nim needs more pieces.");
    assert_eq!(refusal(&[9], Takes::FIBONACCI, LastLoses).to_string(), "Fibonacci Nim has the other ending.");
}

#[test]
fn a_replay_names_its_first_illegal_move() {
    let error = Game::replay(Setup::default(), vec![take(3), take(9)]).unwrap_err();
    assert_eq!(error.number, 2);
}

#[test]
fn each_bad_number_gets_its_own_message() {
    for (text, message) in [
        ("", "This is empty."),
        ("2.5", "“2.5” is not a whole number."),
        ("-10", "-10 is too few."),
        ("5", "5 is too few."),
        ("999", "999 is too many."),
        ("1,001", "1,001 is too many."),
        ("99999999999999999999999", "99999999999999999999999 is too many."),
    ] {
        assert_eq!(parse_count(text, 10..=100).unwrap_err().to_string(), format!("{message} Choose from 10 to 100."));
    }
    assert_eq!(parse_count(" 15 ", 10..=100), Ok(15));
    assert_eq!(parse_count("1,000", 1..=1_000), Ok(1_000));
}

#[test]
fn take_sets_are_read_as_people_type_them() {
    for text in
        ["1,3,4", "1 3 4", "4; 1; 3", " 1, 3-4, 4,", "1, 3 – 4", "1, 3 to 4", "1, 3 or 4", "1 OR 3 To 4", "١، ٣، ٤"]
    {
        assert_eq!(parse_takes(text).unwrap().list(), Some(&[1, 3, 4][..]), "{text}");
    }
    assert_eq!(parse_takes("1-3, 7").unwrap().list(), Some(&[1, 2, 3, 7][..]));
    assert_eq!(parse_takes("1-2,100").unwrap().list(), Some(&[1, 2, 100][..]));
    assert_eq!(parse_takes("3 2 1"), Ok(Takes::ONE_TO_THREE));
    assert_eq!(parse_takes(" ANY "), Ok(Takes::ANY));
    for text in ["", "0", "3-1", "1-", "-1", "1-1001", "1--3", "one", "1.5"] {
        assert!(parse_takes(text).is_err(), "{text}");
    }
}

#[test]
fn a_group_with_a_leading_zero_continues_its_number() {
    for (text, piles) in [
        ("1,024", &[1_024][..]),
        ("1 000", &[1_000]),
        ("1\u{202f}000, 5", &[1_000, 5]),
        ("123,456,789,012,344", &[123_456_789_012_344]),
        ("7, 12,345,067 and 9", &[7, 12_345_067, 9]),
        ("3,05,07", &[3, 5, 7]),
        ("1,500", &[1, 500]),
        ("1,000,500", &[1_000, 500]),
        ("1,000,1,000", &[1_000, 1_000]),
        ("٢٣，２３", &[23, 23]),
    ] {
        assert_eq!(parse_piles(text, 0..=u64::MAX).as_deref(), Ok(piles), "{text}");
    }
    assert_eq!(parse_count("１ ０００", 1..=1_000), Ok(1_000));
    assert_eq!(parse_takes("1 to 1,000"), Takes::up_to(1_000).map_err(Into::into));
}

proptest! {
    #![proptest_config(quick_properties())]

    #[test]
    fn notation_round_trips(
        piles in prop::collection::vec(1..=1_000_u64, 1..=8),
        amounts in prop::collection::vec(prop_oneof![1..9_u64, 1..=1_000_u64], 1..12),
    ) {
        let takes = Takes::listed(&amounts).unwrap();
        let moves: Vec<_> = amounts.iter().map(|&amount| Move::from_pile(amount as usize % piles.len(), amount)).collect();
        prop_assert_eq!(parse_takes(&write_takes(&takes)), Ok(takes));
        prop_assert_eq!(parse_moves(&write_moves(&moves, piles.len()), piles.len()), Ok(moves));
        prop_assert_eq!(parse_piles(&write_piles(&piles), 1..=1_000), Ok(piles));
    }

    #[test]
    fn whatever_is_read_is_within_the_limits(text in "[-0-9a-c ,;.é–]{0,12}") {
        if let Ok(piles) = parse_piles(&text, 1..=1_000) {
            prop_assert!(Setup::new(piles, Rules::default(), Side::One).is_ok());
        }
        if let Ok(takes) = parse_takes(&text) {
            prop_assert!(takes.smallest() >= 1 && takes.largest() <= 1_000);
        }
        if let Ok(moves) = parse_moves(&text, 3) {
            prop_assert!(moves.iter().all(|played| matches!(played.from, Source::Pile(0..3) | Source::Both)));
        }
    }
}
