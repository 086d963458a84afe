use super::*;
use crate::engine::game::{Position, Side};
use crate::engine::opponent::Level;
use crate::engine::study::Downfall;
use crate::testing::{link, seeded, subtraction, table_of, take};

/// Plays moves for whoever is to move, and returns how many of them gave a result that counts.
fn moves(table: &mut Table, amounts: &[u64]) -> usize {
    let one = |&&amount: &&u64| {
        let action = if table.awaits_person() { TableAction::Take } else { TableAction::ComputerTakes };
        table.apply(action(take(amount)))
    };
    amounts.iter().filter(one).count()
}

#[test]
fn a_game_from_a_position_keeps_its_piles_letters_and_gives_the_player_the_move() {
    for (piles, expected) in [(vec![0, 2, 7], vec![0, 2, 7]), (vec![0, 0, 7, 0], vec![0, 0, 7]), (vec![4], vec![4])] {
        let rules = subtraction("take=2,3").rules;
        let game = Scoresheet::starting_at(&Position { piles, rules }).unwrap().game;
        assert_eq!((game.position().piles.clone(), game.to_move()), (expected, Side::One));
    }
}

#[test]
fn the_first_result_stands_and_practice_is_never_recorded() {
    let mut table = table_of("piles=5");
    assert_eq!(moves(&mut table, &[1, 1, 3]), 1);
    assert!(!table.can_undo());
    for action in [TableAction::Show(2), TableAction::PlayOn] {
        table.apply(action);
    }
    assert_eq!((moves(&mut table, &[3]), table.game().is_over()), (0, true));
    assert!(!Table::start(table.as_asked_for(), &mut seeded(1)).sheet.assisted);
    assert_eq!(moves(&mut table_of("piles=5&moves=1,1"), &[3]), 0);
    assert_eq!(moves(&mut table_of("piles=3&vs=solo"), &[3]), 0);
}

#[test]
fn undo_takes_back_a_move_with_its_reply() {
    let mut table = table_of("piles=23&first=2");
    moves(&mut table, &[3, 1, 3, 2]);
    for (action, expected) in [
        (TableAction::Undo, 16),
        (TableAction::Undo, 20),
        (TableAction::Undo, 20),
        (TableAction::Redo, 16),
        (TableAction::Redo, 14),
    ] {
        table.apply(action);
        assert_eq!(table.position().pieces(), expected);
    }
    assert!(table.sheet.assisted && table.awaits_computer());
}

#[test]
fn hints_off_removes_hints_and_undo() {
    let mut table = table_of("piles=23");
    table.sheet.options.hints = false;
    moves(&mut table, &[3, 1]);
    let before = table.clone();
    for action in [TableAction::Hint, TableAction::Undo, TableAction::Why] {
        table.apply(action);
    }
    assert_eq!(table, before);
}

#[test]
fn a_finished_game_knows_what_cost_the_loser_it() {
    for (query, downfall) in [
        ("piles=7&moves=1,2,1,3", Some((Side::One, Downfall::OnlyMistake(1)))),
        ("piles=4&moves=3,1", Some((Side::One, Downfall::NeverHadAWin))),
        ("piles=2&last=loses&moves=1,1", Some((Side::Two, Downfall::NeverHadAWin))),
        ("piles=7&moves=1,1,2,3", Some((Side::One, Downfall::LastOfSeveralMistakes(3)))),
        ("piles=3&vs=solo&moves=3", None),
        ("piles=7&moves=1", None),
    ] {
        assert_eq!(Table::new(link(query), Standing::Practice).downfall(), downfall, "{query}");
    }
}

#[test]
fn the_opponent_fills_the_seats() {
    for (query, seat, names) in [
        ("vs=easy", Seat::Computer(Level::Easy), [Name::You, Name::Sasquatch]),
        ("look=sticks", Seat::Computer(Level::Hard), [Name::You, Name::Computer]),
        ("vs=friend", Seat::Person, [Name::Numbered(Side::One), Name::Numbered(Side::Two)]),
        ("vs=solo", Seat::Person, [Name::You, Name::You]),
    ] {
        let (sheet, sides) = (link(query), [Side::One, Side::Two]);
        assert_eq!(sides.map(|side| sheet.seat(side)), [Seat::Person, seat]);
        assert_eq!(sides.map(|side| sheet.name(side)), names);
    }
}
