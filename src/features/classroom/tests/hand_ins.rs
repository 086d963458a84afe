use leptos::prelude::*;

use super::*;
use crate::engine::Table;
use crate::engine::{Name, Options, Scoresheet};
use crate::features::classroom::{ClassResults, text};
use crate::features::learn::{CHALLENGES, Mark, TaskResult};
use crate::platform::link_token::TokenError;
use crate::platform::store::Kind;
use crate::platform::text::{Words, t};
use crate::player::Notice;
use crate::route::{Link, Route};
use crate::table::text::status;
use crate::testing::{link, sample, take};

fn results(teacher: Features) -> Vec<ClassResults> {
    let read = |names: Vec<String>| names.iter().filter_map(|name| teacher.app.store.read().read(name)).collect();
    teacher.classroom.tables().into_values().map(read).filter_map(ClassResults::of).collect()
}

fn read(link: &str) -> HandIn {
    HandIn::from_token(link.trim_start_matches("#/class/")).unwrap()
}

#[test]
fn the_form_of_a_token_is_for_good() {
    let frozen = sample!("v1-tasks/hand-in-link.txt").trim_end();
    let hand_in = read(frozen);
    assert_eq!(Route::Class(Some(hand_in.to_token())).to_string(), frozen);
    assert_eq!(hand_in.set_work.route().to_string(), sample!("v1-tasks/work-link.txt").trim_end());
    assert_eq!((&*hand_in.name, hand_in.answers.text(0)), ("Zoë", "Land on 3, 8, 13"));
    let results: Vec<_> = hand_in.results.iter().map(|result| (result.mark(), result.game().is_some())).collect();
    assert_eq!(results, [(Mark::Alone, true), (Mark::Tried, true), (Mark::NotStarted, false)]);
}

#[test]
fn a_hand_in_in_the_first_format_opens_whole_and_shares_its_row_with_a_later_one() {
    let first = read(sample!("v1-additions/hand-in-link.txt"));
    let won = TaskResult {
        tries: 2,
        win: Some(link("piles=5&moves=1,2,2").game),
        ..TaskResult::new((&CHALLENGES[0]).into())
    };
    assert_eq!(
        first.results,
        [won, TaskResult { tries: 3, had_help: true, ..TaskResult::new((&CHALLENGES[6]).into()) }]
    );
    assert_eq!((first.pupil, &*first.name, first.time), (7, "Zoë", 1_798_150_000));
    let pupil = pupil_at(&Tab::default(), &SetWork::from_ids("tiny,mind-the-gap").unwrap(), "Zoë");
    assert_eq!(HandIn { pupil: 7, ..sent(pupil, &first.set_work) }.name(), first.name());
}

#[test]
fn a_game_counts_only_if_it_is_a_win_at_that_task() {
    for game in
        ["5&moves=2,3", "5&moves=1", "3&moves=3", "5&moves=2,1,2", "5&first=2&moves=2,3", "5&take=1-2&moves=2,1,2"]
    {
        for work in [SetWork::from_ids("tiny").unwrap(), work_of(&["piles=5"])] {
            let mut hand_in = sent(pupil_at(&Tab::default(), &work, "Sam"), &work);
            hand_in.results[0].win = Some(link(&format!("piles={game}")).game);
            assert_eq!(HandIn::from_token(&hand_in.to_token()), Err(TokenError::FalseWin), "{game}");
        }
    }
}

#[test]
fn a_task_that_is_not_won_carries_its_last_game_which_is_reviewed_under_the_name() {
    let work = work_of(&["piles=25&take=1-4&look=count"]);
    let pupil = pupil_at(&Tab::default(), &work, "Sam");
    let last = || sent(pupil, &work).results[0].clone();
    open_task(pupil, &work, 0);
    play_out(pupil, false);
    let lost = pupil.learn.game.get().table.game().clone();
    [TableAction::Show(2), TableAction::PlayOn, TableAction::Take(take(1))]
        .into_iter()
        .for_each(|action| act(pupil, action));
    pupil.learn.dispatch(ChallengeAction::SamePosition);
    assert_eq!((last().reach(), last().last_try), ((Mark::Tried, 1), Some(lost)));

    [TableAction::ChooseStarter(Side::One), TableAction::Take(take(2))]
        .into_iter()
        .for_each(|action| act(pupil, action));
    let mut table = Table::of_another("Sam".into(), Scoresheet::new(last().last_try.unwrap(), Options::default()));
    assert_eq!((last().tries, status::status(&table)), (2, "Move 1: Sam took 2, leaving 23.".to_owned()));
    table.apply(TableAction::Step(-1));
    assert!(
        table.position().pieces() == 25
            && table.seat_to_move().is_none()
            && table.sheet.name(Side::Two) == Name::Sasquatch
    );

    pupil.learn.dispatch(ChallengeAction::SamePosition);
    play_out(pupil, true);
    assert_eq!((last().reach(), last().last_try), ((Mark::Alone, 3), None));
}

#[test]
fn the_further_work_and_the_later_answers_stand_whatever_the_order_or_the_clock() {
    let work = work_of(&[RACE]);
    let pupil = pupil_at(&Tab::default(), &work, "Sam");
    answer(pupil, "Luck");
    let earlier = HandIn { time: u32::MAX, ..sent(pupil, &work) };
    answer(pupil, " Fives,\nfrom 3 ");
    let answered = sent(pupil, &work);
    open_task(pupil, &work, 0);
    play_out(pupil, true);
    let played = HandIn { answers: earlier.answers.clone(), ..sent(pupil, &work) };
    for order in [[0, 1, 2], [2, 1, 0], [1, 2, 0], [2, 0, 1]] {
        let teacher = load_all(&Tab::default());
        teacher.classroom.collect(order.map(|place| [&earlier, &answered, &played][place].clone()).to_vec());
        let [table] = &results(teacher)[..] else { panic!() };
        assert_eq!(
            (table.count(0, &[Mark::Alone]), table.answers_to(0)),
            (1, vec![("Sam".into(), "Fives, from 3".into())])
        );
    }
}

#[test]
fn an_answer_that_is_too_long_is_kept_and_not_handed_in() {
    let (tab, work) = (Tab::default(), work_of(&[RACE]));
    answer(pupil_at(&tab, &work, "Sam"), &"é".repeat(281));
    let pupil = pupil_at(&tab.beside(), &work, "Sam");
    assert_eq!(
        (pupil.classroom.hand_in(&work, Vec::new()), pupil.classroom.answers.get().text(0).len()),
        (None, 2 * 281)
    );
    answer(pupil, &"é".repeat(280));
    assert_eq!(sent(pupil, &work).answers.text(0).len(), 2 * 280);
}

#[test]
fn pupils_on_one_tablet_keep_their_own_answers() {
    let work = work_of(&[RACE]);
    let tablet = pupil_at(&Tab::default(), &work, "Sam");
    let first = tablet.app.player.get();
    answer(tablet, "Fives");
    tablet.players.add();
    assert_eq!(tablet.classroom.answers.get().text(0), "");
    answer(tablet, "Luck");
    tablet.players.change_to(&first);
    assert_eq!(sent(tablet, &work).answers.text(0), "Fives");
}

#[test]
fn two_classes_with_the_same_tasks_stay_two_tables_in_any_browser() {
    let teacher = teacher_of(&Tab::default(), &[RACE]);
    let first = being_set(teacher);
    teacher.classroom.begin(first.clone());
    let elsewhere = load_all(&Tab::default());
    for work in [&first, &being_set(teacher), &first] {
        elsewhere.classroom.collect(vec![sent(pupil_at(&Tab::default(), work, "Sam"), work)]);
    }
    let mut sizes: Vec<_> = results(elsewhere).iter().map(|table| table.rows.len()).collect();
    sizes.sort_unstable();
    assert_eq!(sizes, [1, 2]);
}

#[test]
fn a_pupils_own_hand_in_is_shown_and_not_collected() {
    let work = work_of(&[RACE]);
    let pupil = pupil_at(&Tab::default(), &work, "Sam");
    let route = Route::Class(Some(sent(pupil, &work).to_token()));
    assert_eq!((pupil.follow_link(Link::parse(&route.to_string())), pupils(pupil)), (route.clone(), vec![]));
    pupil.players.add();
    let classmate = visit(pupil, &work.route().to_string());
    assert_eq!(pupils(visit(classmate, &route.to_string())), [""; 0]);
    // A teacher may be a player of the same tablet.
    pupil.players.add();
    assert_eq!(pupils(visit(pupil, &route.to_string())), ["Sam"]);
}

#[test]
fn a_name_typed_over_work_that_was_begun_is_in_doubt_though_nothing_was_handed_in() {
    let (tab, work) = (Tab::default(), work_of(&[RACE]));
    let is_in_doubt = || visit(load_all(&tab), &work.route().to_string()).players.profile.get().may_not_be("Ben");
    let pupil = pupil_at(&tab, &work, "Ada");
    assert!(!is_in_doubt());
    answer(pupil, "Fives");
    assert!(is_in_doubt());
}

#[test]
fn typed_text_stays_text_in_the_spreadsheet() {
    let mut work = work_of(&[RACE]);
    (work.title, work.questions) = ("=A1".into(), vec!["@home?".into()]);
    let pupil = pupil_at(&Tab::default(), &work, "+Sam");
    answer(pupil, "\t-5\n=1");
    let table = ClassResults::of(vec![sent(pupil, &work)]).unwrap();
    assert_eq!(
        text::spreadsheet(&table, |_| "now".into()),
        [
            ["Pupil", "Handed in", "Race to 23", "Tries: Race to 23", "'@home?", "Work"],
            ["'+Sam", "now", "Not started", "0", "'-5 =1", "'=A1"]
        ]
    );
}

#[test]
fn hand_ins_with_different_names_never_replace_each_other() {
    let features = load_all(&Tab::default());
    features.classroom.collect(vec![hand_in(7, "Zoë"), hand_in(7, "Sam"), hand_in(7, "SAM"), hand_in(8, "Sam")]);
    assert_eq!(pupils(features), ["Sam", "Sam", "Zoë"]);
}

#[test]
fn a_paste_reports_what_was_stored() {
    let tab = Tab::default();
    let features = load_all(&tab);
    tab.shared.fill(5_000);
    let added = features.classroom.collect((0..100).map(|id| hand_in(id, "Sam")).collect());
    assert!(added.news > 0 && added.refused > 0 && added.news + added.refused == 100);
    assert_eq!([pupils(features).len(), pupils(load_all(&tab)).len()], [added.news; 2]);
    let link = sample!("v1-additions/hand-in-link.txt");
    assert!(matches!(features.follow_link(Link::parse(link)), Route::Class(Some(_))));
    assert_eq!(features.app.notice.get(), Some(Notice::Other(Words::new(|| t!("class-opened-unsaved", name = "Zoë")))));
}
