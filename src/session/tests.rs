use proptest::prelude::*;
use proptest::sample::select;
use rand::Rng;

use super::*;
use crate::game::{Move, Preset, Side};
use crate::link::Versus;
use crate::opponent::Level;
use crate::records::{Award, Played, Settings, Standing, Stored, Tab};
use crate::solver::{Outcome, Solver};
use crate::study::{CHALLENGES, Challenge};
use crate::testing::{any_link, link, quick_properties, seeded, take};

fn act(play: &mut Play, action: PlayAction) -> Option<Played> {
    play.apply(action, &mut seeded(1))
}

fn opened(query: &str) -> Play {
    let mut play = Play::start(None, &Settings::default(), &mut seeded(1));
    act(&mut play, PlayAction::FollowLink(link(query)));
    play
}

/// Plays moves for whoever is to move, and returns what was to be recorded.
fn moves(play: &mut Play, amounts: &[u64]) -> Vec<Played> {
    let one = |&amount: &u64| {
        let action = if play.table.awaits_person() { Action::Take } else { Action::ComputerTakes };
        act(play, PlayAction::Table(action(take(amount))))
    };
    amounts.iter().filter_map(one).collect()
}

fn edit(play: &mut Play, change: impl FnOnce(&mut Draft)) {
    let mut draft = play.draft.clone();
    change(&mut draft);
    act(play, PlayAction::Edit(draft));
}

fn left(play: &Play) -> u64 {
    play.table.shown().position().pieces()
}

#[test]
fn the_form_applies_at_once_only_before_the_first_move() {
    let mut play = opened("piles=23");
    edit(&mut play, |draft| draft.versus = Versus::Friend);
    assert_eq!(play.table.played.terms.versus, Versus::Friend);
    moves(&mut play, &[3]);
    edit(&mut play, |draft| draft.choose_preset(&Preset::ALL[2]));
    assert_eq!((left(&play), play.has_pending_changes()), (20, true));
    act(&mut play, PlayAction::NewGame);
    assert_eq!((left(&play), play.has_pending_changes()), (7, false));
}

#[test]
fn a_rematch_takes_up_a_change_that_was_waiting() {
    let mut play = opened("piles=4&vs=friend");
    moves(&mut play, &[3]);
    edit(&mut play, |draft| draft.piles = "10".into());
    moves(&mut play, &[1]);
    act(&mut play, PlayAction::Rematch);
    assert_eq!((left(&play), play.has_pending_changes()), (10, false));
}

#[test]
fn a_game_that_typing_passed_through_is_neither_recorded_nor_shelved() {
    let mut play = opened("first=2");
    edit(&mut play, |draft| draft.piles = "2".into());
    assert!(moves(&mut play, &[2]).is_empty());
    edit(&mut play, |draft| draft.piles = "25".into());
    assert_eq!((left(&play), &play.shelf), (25, &None));
}

#[test]
fn sticks_has_its_own_sizes_but_a_link_does_not() {
    let mut sticks = opened("piles=10&look=sticks&last=loses");
    edit(&mut sticks, |draft| draft.piles = "5".into());
    assert_eq!(sticks.draft.game(), Err(vec![(Field::Piles, "5 is too few. Choose from 10 to 100.".into())]));
    assert_eq!(left(&sticks), 10);
    assert!(opened("piles=5&look=sticks&last=loses").draft.game().is_ok());
}

#[test]
fn every_preset_is_recognised_in_the_form() {
    let mut play = opened("piles=1");
    for preset in Preset::ALL {
        edit(&mut play, |draft| draft.choose_preset(preset));
        assert_eq!((play.draft.preset, play.table.game().setup()), (Some(preset), &preset.setup()));
    }
}

#[test]
fn a_displaced_game_comes_back_even_after_browsing_others() {
    let mut play = opened("piles=23");
    moves(&mut play, &[3, 1]);
    act(&mut play, PlayAction::NewGame);
    act(&mut play, PlayAction::NewGame);
    assert_eq!(moves(&mut play, &[3, 3, 3, 3, 3, 3, 3, 2]).len(), 1);
    for action in [
        PlayAction::FollowLink(link("piles=3&moves=3")),
        PlayAction::OpenRecord(link("piles=2&moves=2").into()),
        PlayAction::BringBack,
    ] {
        act(&mut play, action);
    }
    assert_eq!((left(&play), play.table.standing), (19, Standing::Counts));
}

#[test]
fn the_first_result_stands_and_practice_is_never_recorded() {
    let mut play = opened("piles=5");
    assert_eq!(moves(&mut play, &[1, 1, 3]).len(), 1);
    act(&mut play, PlayAction::Table(Action::Undo));
    assert!(moves(&mut play, &[3]).is_empty());
    act(&mut play, PlayAction::Rematch);
    assert!(!moves(&mut play, &[1, 1, 3])[0].assisted);
    assert!(moves(&mut opened("piles=5&moves=1,1"), &[3]).is_empty());
    assert!(moves(&mut opened("piles=3&vs=solo"), &[3]).is_empty());
}

#[test]
fn undo_takes_back_a_move_with_its_reply() {
    let mut play = opened("piles=23&first=2");
    moves(&mut play, &[3, 1, 3, 2]);
    for (action, expected) in
        [(Action::Undo, 16), (Action::Undo, 20), (Action::Undo, 20), (Action::Redo, 16), (Action::Redo, 14)]
    {
        act(&mut play, PlayAction::Table(action));
        assert_eq!(left(&play), expected);
    }
    assert!(play.table.played.assisted && play.table.computer_to_move().is_some());
}

#[test]
fn hints_off_removes_hints_and_undo() {
    let mut play = opened("hints=off");
    moves(&mut play, &[3, 1]);
    let before = play.clone();
    for action in [Action::Hint, Action::Undo, Action::ToggleWhy] {
        act(&mut play, PlayAction::Table(action));
    }
    assert_eq!(play, before);
}

#[test]
fn the_end_says_who_won_why_and_what_decided_it() {
    for (query, status, decided) in [
        (
            "piles=7&moves=1,2,1,3",
            "Sasquatch took the last 3 gems. Sasquatch wins!",
            "You could have won, but move 1 gave it away.",
        ),
        ("piles=4&moves=3,1", "Sasquatch took the last gem. Sasquatch wins!", "You never had a winning move."),
        (
            "piles=2&last=loses&look=sticks&moves=1,1",
            "Computer took the last stick. You win!",
            "You held the win from start to finish.",
        ),
        (
            "piles=3&take=2&vs=friend&moves=2",
            "Player 1 made the last move. Player 1 wins!",
            "Player 2 never had a winning move.",
        ),
        (
            "piles=7&look=count&moves=1,1,2,3",
            "Computer reached 7. Computer wins!",
            "You let the last chance to win slip at move 3.",
        ),
    ] {
        let table = Table::new(link(query).into(), Standing::Practice);
        assert_eq!((table.status().as_str(), table.what_decided_it().unwrap().as_str()), (status, decided));
    }
}

fn any_action() -> impl Strategy<Value = PlayAction> {
    use Action::*;
    let played = || (0..4_usize, 0..4_u64).prop_map(|(pile, amount)| Move { pile: pile / 2, amount });
    let simple = vec![
        Undo,
        Redo,
        Hint,
        ToggleWhy,
        Review,
        Show(1),
        Step(-1),
        Step(1),
        LeaveReview,
        Retry,
        Reveal,
        PlayOn,
        ChoosePile(2),
    ];
    prop_oneof![
        6 => played().prop_map(Take).prop_map(PlayAction::Table),
        6 => played().prop_map(ComputerTakes).prop_map(PlayAction::Table),
        8 => select(simple).prop_map(PlayAction::Table),
        1 => select(vec![PlayAction::NewGame, PlayAction::Rematch, PlayAction::SwapStarter, PlayAction::BringBack]),
    ]
}

proptest! {
    #![proptest_config(quick_properties())]

    #[test]
    fn any_actions_leave_a_state_that_speaks_and_resumes(link in any_link(), actions in prop::collection::vec(any_action(), 60)) {
        let mut play = opened(&link.query());
        for action in actions {
            if let Some(finished) = act(&mut play, action) {
                prop_assert!(finished.winner().is_some());
            }
            prop_assert!(!play.table.status().is_empty() && !play.table.count().is_empty());
            let tab = play.tab();
            prop_assert_eq!(Tab::from_json(&tab.to_json()), Ok(tab));
        }
    }
}

/// Plays one game of a lesson to its end, with a level standing in for the person.
fn play_out(lesson: &mut Lesson, good_choice: bool, rng: &mut impl Rng) {
    let setup = lesson.table.game().setup();
    let first_wins = Solver::for_setup(setup).outcome(&setup.start().piles) == Outcome::Win;
    let starter = if first_wins == good_choice { Side::One } else { Side::Two };
    lesson.apply(LessonAction::Table(Action::ChooseStarter(starter)), rng);
    while let Some(best) = Level::Hard.choose(lesson.table.game(), rng) {
        let action = if lesson.table.awaits_person() { Action::Take } else { Action::ComputerTakes };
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
            assert_eq!(lesson.table.played.winner(), Some(Side::One), "{} {setup:?}", challenge.id);
        }
    }
}

#[test]
fn help_earns_the_lesser_award() {
    let rng = &mut seeded(3);
    let mut lesson = Lesson::start(&CHALLENGES[0], rng);
    lesson.apply(LessonAction::Table(Action::Hint), rng);
    play_out(&mut lesson, true, rng);
    assert_eq!(lesson.award, Some(Award::WithHelp));
    let first = lesson.table.game().setup().clone();
    lesson.apply(LessonAction::NewPosition, rng);
    play_out(&mut lesson, true, rng);
    assert_eq!(lesson.award, Some(Award::Alone));
    assert_ne!(lesson.table.game().setup(), &first);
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
        awards.push(lesson.award);
        lesson.apply(LessonAction::NewPosition, rng);
    }
    assert_eq!(awards.pop(), Some(Some(Award::Alone)));
    assert!(awards.iter().all(Option::is_none));
}
