use crate::game::notation::NotationError;
use crate::game::{Ending, Position, Preset, Side};
use crate::opponent::Level;
use crate::solver::Outcome;
use crate::study::{Award, CHALLENGES, Challenge, Downfall};
use crate::testing::{link, seeded, subtraction, take};
use rand::Rng;

use super::*;

fn opened(query: &str) -> Table {
    Table::of_link(link(query), &Default::default(), &mut seeded(1))
}

/// Plays moves for whoever is to move, and returns how many of them gave a result that counts.
fn moves(table: &mut Table, amounts: &[u64]) -> usize {
    let one = |&&amount: &&u64| {
        let action = if table.awaits_person() { TableAction::Take } else { TableAction::ComputerTakes };
        table.apply(action(take(amount)))
    };
    amounts.iter().filter(one).count()
}

fn form_after(query: &str, edit: Edit) -> Draft {
    let mut form = opened(query).form(&Default::default());
    form.edit(edit);
    form
}

#[test]
fn sticks_has_its_own_sizes_but_a_link_does_not() {
    let sticks = form_after("piles=10&look=sticks&last=loses", Edit::Type(Field::Piles, "5".into()));
    assert_eq!(sticks.game(), Err(vec![Problem::Piles(NotationError::TooFew("5".into(), 10..=100))]));
    assert!(opened("piles=5&look=sticks&last=loses").form(&Default::default()).game().is_ok());
}

#[test]
fn the_most_to_take_can_be_typed_as_the_sign_has_it() {
    for (text, most) in [("1-5", Some(5)), ("1 to 5", Some(5)), ("1 or 2", Some(2)), ("٥", Some(5)), ("2-5", None)] {
        let sheet = form_after("piles=23", Edit::Type(Field::Takes, text.into())).game().ok();
        assert_eq!(sheet.and_then(|sheet| sheet.game.start().subtraction()?.rules.takes.maximum()), most);
    }
}

#[test]
fn a_preset_is_named_only_while_its_rules_hold() {
    let preset_after = |query, edit| form_after(query, edit).preset.map(|preset| preset.id);
    let size = |text: &str| Edit::Type(Field::Piles, text.into());
    assert_eq!(preset_after("piles=7&take=1-2", size("8")), None);
    assert_eq!(preset_after("piles=23", size("21")), Some("gemstones"));
    assert_eq!(preset_after("piles=20&look=sticks&last=loses", Edit::Ending(Ending::LastWins)), None);
    assert_eq!(preset_after("piles=20&look=sticks", Edit::Ending(Ending::LastLoses)), Some("sticks"));
}

#[test]
fn every_preset_is_recognised_in_the_form_and_keeps_a_chosen_starter() {
    let mut tossed = form_after("piles=23", Edit::First(First::Coin));
    for preset in Preset::ALL.iter() {
        tossed.edit(Edit::Preset(preset));
        let form = form_after("piles=1", Edit::Preset(preset));
        assert_eq!(
            (form.preset, form.game().unwrap().game.setup(), tossed.first),
            (Some(preset), &preset.setup(), First::Coin)
        );
    }
}

#[test]
fn friends_need_different_names() {
    for (name, problems) in [("Red", vec![]), ("player 2", vec![Problem::Name(Side::Two, NameError::Same)])] {
        assert_eq!(form_after("vs=friend", Edit::Type(Field::Name(Side::One), name.into())).problems(), problems);
    }
}

#[test]
fn a_game_from_a_position_keeps_its_piles_letters_and_gives_the_player_the_move() {
    for (piles, expected) in [(vec![0, 2, 7], vec![0, 2, 7]), (vec![0, 0, 7, 0], vec![0, 0, 7]), (vec![4], vec![4])] {
        let rules = subtraction("take=2,3").rules;
        let game = Scoresheet::starting_at(&Position { piles, rules }.into()).unwrap().game;
        assert_eq!((game.position().piles.clone(), game.to_move()), (expected, Side::One));
    }
}

#[test]
fn the_first_result_stands_and_practice_is_never_recorded() {
    let mut table = opened("piles=5");
    assert_eq!(moves(&mut table, &[1, 1, 3]), 1);
    table.apply(TableAction::Undo);
    assert_eq!(moves(&mut table, &[3]), 0);
    assert!(!Table::start(table.as_asked_for(), &mut seeded(1)).sheet.assisted);
    assert_eq!(moves(&mut opened("piles=5&moves=1,1"), &[3]), 0);
    assert_eq!(moves(&mut opened("piles=3&vs=solo"), &[3]), 0);
}

#[test]
fn undo_takes_back_a_move_with_its_reply() {
    let mut table = opened("piles=23&first=2");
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
    let mut table = opened("piles=23").keeping_the_secret();
    moves(&mut table, &[3, 1]);
    let before = table.clone();
    for action in [TableAction::Hint, TableAction::Undo, TableAction::ToggleWhy] {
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

/// Plays one game of a lesson to its end, with a level standing in for the person.
fn play_out(lesson: &mut Lesson, good_choice: bool, rng: &mut impl Rng) {
    let setup = lesson.table.game().setup();
    let first_wins = setup.start().outcome() == Outcome::Win;
    let starter = if first_wins == good_choice { Side::One } else { Side::Two };
    lesson.apply(LessonAction::Table(TableAction::ChooseStarter(starter)), rng);
    while let Some(best) = Level::Hard.choose(lesson.table.game(), rng) {
        let action = if lesson.table.awaits_person() { TableAction::Take } else { TableAction::ComputerTakes };
        lesson.apply(LessonAction::Table(action(best)), rng);
    }
}

#[test]
fn every_variation_of_every_challenge_can_be_won() {
    let mut rng = seeded(2);
    for challenge in CHALLENGES {
        assert_eq!(Challenge::find(challenge.id), Some(challenge));
        assert!(challenge.variations().len() >= 3, "{}", challenge.id);
        for setup in challenge.variations() {
            let mut lesson = Lesson::with_setup(challenge, setup.clone());
            play_out(&mut lesson, true, &mut rng);
            assert_eq!(lesson.table.sheet.winner(), Some(Side::One), "{} {setup:?}", challenge.id);
        }
    }
}

#[test]
fn help_earns_the_lesser_award() {
    let rng = &mut seeded(3);
    let mut lesson = Lesson::start(&CHALLENGES[0], rng);
    lesson.apply(LessonAction::Table(TableAction::Hint), rng);
    play_out(&mut lesson, true, rng);
    assert_eq!(lesson.award(), Some(Award::WithHelp));
    let first = lesson.table.game().setup().clone();
    lesson.apply(LessonAction::NewPosition, rng);
    play_out(&mut lesson, true, rng);
    assert_eq!(lesson.award(), Some(Award::Alone));
    assert_ne!(lesson.table.game().setup(), &first);
}

#[test]
fn a_pile_that_had_help_is_not_won_alone_and_others_come_first() {
    let rng = &mut seeded(5);
    let mut lesson = Lesson::start(&CHALLENGES[0], rng);
    lesson.apply(LessonAction::Table(TableAction::Hint), rng);
    lesson.apply(LessonAction::SamePosition, rng);
    play_out(&mut lesson, true, rng);
    assert_eq!(lesson.award(), Some(Award::WithHelp));
    for _ in 0..10 {
        lesson.apply(LessonAction::NewPosition, rng);
        assert!(!lesson.table.sheet.assisted);
        lesson.apply(LessonAction::Table(TableAction::Hint), rng);
    }
}

#[test]
fn practice_neither_ends_a_run_nor_says_so() {
    let rng = &mut seeded(6);
    let mut lesson = Lesson::start(Challenge::find("finale").unwrap(), rng);
    play_out(&mut lesson, false, rng);
    assert_eq!(lesson.result(), Some(LessonResult::Lost { run_ended: true }));
    for action in [TableAction::Show(0), TableAction::PlayOn] {
        lesson.apply(LessonAction::Table(action), rng);
    }
    play_out(&mut lesson, false, rng);
    assert_eq!(lesson.result(), Some(LessonResult::Lost { run_ended: false }));
}

#[test]
fn the_finale_wants_three_wins_in_a_row() {
    let rng = &mut seeded(4);
    let mut lesson = Lesson::start(Challenge::find("finale").unwrap(), rng);
    let mut awards = Vec::new();
    for game in [Some(true), Some(true), Some(false), Some(true), None, Some(true), Some(true), Some(true)] {
        if let Some(good_choice) = game {
            play_out(&mut lesson, good_choice, rng);
        }
        awards.push(lesson.award());
        lesson.apply(LessonAction::NewPosition, rng);
    }
    assert_eq!(awards.pop(), Some(Some(Award::Alone)));
    assert!(awards.iter().all(Option::is_none));
}
