use leptos::prelude::*;
use proptest::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc};

use super::*;
use crate::engine::Mode;
use crate::engine::game::{Game, Move};
use crate::features::classroom::{Answers, KeptWork, text};
use crate::features::learn::{CHALLENGES, MAX_TASKS, Mark, Task, TaskError, TaskResult, task_title};
use crate::platform::link_token::TokenError;
use crate::platform::text::Words;
use crate::player::Notice;
use crate::route::{Link, LinkError, Route};
use crate::testing::{link, quick_properties, sample};

fn titles(work: &SetWork) -> Vec<String> {
    work.tasks().iter().map(task_title).collect()
}

#[test]
fn a_link_adds_its_game_once_in_any_tab_and_the_teacher_orders_them() {
    let tab = Tab::default();
    teacher_of(&tab, &[RACE, "hints=off", "lang=de"]);
    let teacher =
        teacher_of(&tab.beside(), &["piles=25&take=1-4&look=count&vs=friend&match=3", "piles=3,4,5&take=any", RACE]);
    assert_eq!(teacher.app.notice.get(), Some(Notice::Other(Words::new(|| text::task_error(TaskError::Twice)))));
    teacher.classroom.add_task((&CHALLENGES[0]).into()).unwrap();
    let tasks = being_set(teacher).tasks().to_vec();
    teacher.classroom.change_work(|work| [(3, -9), (0, 1)].map(|(place, by)| work.shift(&tasks[place], by)));
    assert_eq!(
        titles(&being_set(load_all(&tab))),
        ["A tiny pile", "Reach 25; add 1 to 4", "Race to 23", "Classic Nim"]
    );
}

#[test]
fn work_past_a_limit_is_refused_and_what_was_typed_is_kept() {
    let teacher = load_all(&Tab::default());
    let add = |query: String| teacher.classroom.add_task(Task::of(&link(&query)));
    let added: Vec<_> = (1..=MAX_TASKS + 1).map(|size| add(format!("piles={size}"))).collect();
    assert_eq!((added[MAX_TASKS - 1], added[MAX_TASKS]), (Ok(()), Err(TaskError::TooMany)));
    let is_ready = |title: usize, question: usize| {
        let typed = ("é".repeat(title), vec![String::new(), format!(" {}\n", "🎲".repeat(question))]);
        teacher.classroom.change_work(|work| (work.title, work.questions) = typed.clone());
        let kept = teacher.classroom.work_being_set().typed;
        assert_eq!((&kept.title, &kept.questions), (&typed.0, &typed.1));
        kept.ready().is_some_and(|ready| ready.questions == ["🎲".repeat(question)])
    };
    assert_eq!([is_ready(40, 100), is_ready(41, 100), is_ready(40, 101)], [true, false, false]);
}

#[test]
fn the_longest_games_that_can_be_set_still_fit_a_link() {
    let teacher = load_all(&Tab::default());
    let add = |last| teacher.classroom.add_task(Task::of(&link(&format!("piles={}{last}&take=1", "1000,".repeat(7)))));
    assert_eq!([999, 997, 995, 993].map(add), [Ok(()), Ok(()), Ok(()), Err(TaskError::TooLong)]);
    teacher.classroom.change_work(|work| (work.title, work.questions) = ("🎲".repeat(40), vec!["🎲".repeat(100); 3]));
    let work = being_set(teacher);
    let played_out = |task: &Task| {
        let setup = task.variations().remove(0);
        let moves = setup
            .start()
            .piles
            .iter()
            .enumerate()
            .flat_map(|(pile, &size)| (0..size).map(move |_| Move::from_pile(pile, 1)));
        let game = Game::replay(setup.clone(), moves.collect()).unwrap();
        TaskResult { tries: u64::MAX, win: Some(game), ..TaskResult::new(task.clone()) }
    };
    let answers = Answers { texts: vec!["🎲".repeat(280); 3], ..Answers::to(&work) };
    let results = work.tasks().iter().map(played_out).collect();
    let hand_in = HandIn { pupil: 1, name: "🎲".repeat(24), time: u32::MAX, set_work: work, results, answers };
    let link = Link::parse(&Route::Class(Some(hand_in.to_token())).to_string());
    assert!(matches!(link.route, Route::Class(Some(token)) if HandIn::from_token(&token) == Ok(hand_in)));
}

#[test]
fn changing_work_that_was_given_out_or_handed_in_makes_one_copy() {
    for is_given in [true, false] {
        let teacher = teacher_of(&Tab::default(), &[RACE]);
        let given = being_set(teacher);
        if is_given {
            teacher.classroom.give_out();
        } else {
            teacher.classroom.collect(vec![sent(pupil_at(&Tab::default(), &given, "Sam"), &given)]);
        }
        visit(teacher, &format!("#/class?{RACE}"));
        assert_eq!(teacher.classroom.kept_work().len(), 1);
        ["R", "Ra"].into_iter().for_each(|title| teacher.classroom.change_work(|work| work.title = title.into()));
        let [copy, kept] = &teacher.classroom.kept_work()[..] else { panic!() };
        assert!(kept.typed == given && copy.typed.id != given.id && copy.typed.title == "Ra" && !copy.is_given);
        teacher.classroom.reopen(given.id);
        assert_eq!(being_set(teacher), given);
    }
}

#[test]
fn kept_work_and_answers_travel_and_come_back_from_the_bin() {
    let teacher = teacher_of(&Tab::default(), &[RACE, "take=wythoff&first=random"]);
    teacher.classroom.change_work(|work| (work.questions, work.hints_off) = (vec!["Why?".into()], true));
    let work = being_set(teacher);
    [work.clone(), SetWork::default(), SetWork::default()]
        .into_iter()
        .for_each(|work| _ = teacher.classroom.begin(work));
    answer(visit(teacher, &work.route().to_string()), "Because");
    let elsewhere = load_all(&Tab::default());
    import(elsewhere, &export(teacher));
    assert_eq!(
        (elsewhere.classroom.kept_work().len(), elsewhere.classroom.kept_work()),
        (3, teacher.classroom.kept_work())
    );
    assert_eq!(visit(elsewhere, &work.route().to_string()).classroom.answers.get().text(0), "Because");
    teacher.classroom.delete_work(work.id);
    assert_eq!(bin(teacher), ["Set work (Race to 23 · Wythoff’s game)"]);
    bring_back(teacher, 0);
    assert!(teacher.classroom.kept_work().iter().any(|KeptWork { typed, .. }| *typed == work));
}

#[test]
fn an_import_keeps_both_versions_of_work_that_was_changed_in_two_places() {
    let (school, home) = (teacher_of(&Tab::default(), &[RACE]), load_all(&Tab::default()));
    import(home, &export(school));
    visit(school, "#/class?piles=9");
    wait(1_000);
    home.classroom.give_out();
    [(); 2].into_iter().for_each(|()| _ = import(school, &export(home)));
    let sizes: Vec<_> = school.classroom.kept_work().iter().map(|kept| kept.typed.tasks().len()).collect();
    assert_eq!((sizes, being_set(school)), (vec![1, 2], being_set(home)));
}

#[test]
fn the_frozen_export_opens_whole() {
    let features = load_all(&Tab::default());
    assert_eq!(import(features, sample!("v1-tasks/export.json")).unreadable, 0);
    let kept = features.classroom.work_being_set();
    assert!(kept.is_given && kept.typed.tasks()[0].has_choice() && being_set(features).questions == ["Why?"]);
    let work = features.players.profile.get().set_work.unwrap();
    open_task(features, &work, 0);
    let hand_in = sent(features, &work);
    assert_eq!(
        (hand_in.answers.text(0), hand_in.results[0].game()),
        ("Fives", Some(features.learn.game.get().table.game()))
    );
    let strip = visit(features, "#/learn/strip").learn.strip.get();
    assert_eq!(
        (strip.target, strip.row, strip.is_blank(), pupils(features)),
        (Some(23), Some(10), false, vec!["Zoë".into()])
    );
}

#[test]
fn five_tasks_a_title_and_a_question_fit_57_modules() {
    let games =
        [RACE, "piles=100&take=1-10", "piles=3,5,7&take=any&last=loses", "piles=20&take=1,3,4", "take=fibonacci"];
    let mut work = work_of(&games);
    (work.title, work.questions) = ("W".repeat(40), vec!["What is your rule? Say why.".into()]);
    let link = format!("https://a-school-name.github.io/nim/{}?lang=de", work.route());
    assert!(QrCode::encode_text(&link, QrCodeEcc::Low).unwrap().size() <= 57, "{}", link.len());
}

#[test]
fn the_form_of_its_token_is_for_good_and_one_cut_or_changed_is_refused() {
    let frozen = sample!("v1-tasks/work-link.txt").trim_end();
    let Route::Tasks(token, None) = Link::parse(frozen).route else { panic!() };
    let work = SetWork::from_token(&token).unwrap();
    assert_eq!(work.route().to_string(), frozen);
    assert_eq!((&*work.title, &work.questions[..], work.hints_off), ("Races", &["Your rule?".to_owned()][..], true));
    assert_eq!(titles(&work), ["Race to 23", "Piles of 3, 5; take 1, 3 or 4; last loses", "A tiny pile"]);
    assert_eq!(work.tasks().iter().map(Task::has_choice).collect::<Vec<_>>(), [false, true, true]);
    for place in 0..token.len() {
        let changed = format!(
            "{}{}{}",
            &token[..place],
            if &token[place..=place] == "g" { "0" } else { "g" },
            &token[place + 1..]
        );
        assert!(
            SetWork::from_token(&changed).is_err() && SetWork::from_token(&token[..place]) == Err(TokenError::CutShort)
        );
    }
    let pupil = load_all(&Tab::default());
    assert_eq!(pupil.follow_link(Link::parse(&frozen[..40])), Route::Learn);
    assert!(matches!(pupil.app.notice.get(), Some(Notice::BadLink(LinkError::BadToken(TokenError::CutShort), _))));
}

#[test]
fn a_game_won_after_its_help_was_seen_stays_won_with_help_and_earns_no_star() {
    let work = work_of(&[RACE]);
    let pupil = pupil_at(&Tab::default(), &work, "Sam");
    open_task(pupil, &work, 0);
    act(pupil, TableAction::Hint);
    for _ in 0..2 {
        pupil.learn.dispatch(ChallengeAction::NewPosition);
        play_out(pupil, true);
    }
    assert_eq!((sent(pupil, &work).results[0].reach(), pupil.learn.progress.get().total()), ((Mark::WithHelp, 2), 0));
}

#[test]
fn a_challenge_can_ask_for_the_choice_too() {
    let teacher = load_all(&Tab::default());
    teacher.classroom.add_task(Task::from(&CHALLENGES[0]).with_choice(true)).unwrap();
    let work = being_set(teacher);
    let pupil = pupil_at(&Tab::default(), &work, "Sam");
    open_task(pupil, &work, 0);
    assert_eq!(pupil.learn.game.get().table.mode, Mode::ChoosingStarter);
    play_out(pupil, true);
    assert_eq!((sent(pupil, &work).results[0].mark(), pupil.learn.progress.get().stars("tiny")), (Mark::Alone, 2));
}

#[test]
fn a_token_turns_hints_off_or_on_in_any_tab() {
    let (tab, mut work) = (Tab::default(), work_of(&[RACE]));
    let has_hints = |tab: &Tab, route: Route| !visit(load_all(tab), &route.to_string()).app.has_hints_off();
    let with_hints = work.route();
    work.hints_off = true;
    assert!(!has_hints(&tab, work.route()) && !has_hints(&tab.beside(), work.route_of(&work.tasks()[0])));
    assert!(has_hints(&tab, with_hints.clone()));
    visit(load_all(&tab), &format!("{with_hints}?hints=off"));
    assert!(!has_hints(&tab, with_hints));
}

#[test]
fn set_work_has_hints_as_its_link_says_whatever_was_played_before() {
    let tab = Tab::default();
    let features = visit(load_all(&tab), "#/play?hints=off");
    play(features.app, &[1]);
    visit(features, "#/learn?set=tiny");
    let has_hints = |page| !visit(load_all(&tab.beside()), page).app.has_hints_off();
    assert!(has_hints("#/learn?set=tiny") && !visit(features, "#/learn?set=tiny&hints=on").app.has_hints_off());
    assert!(
        !has_hints("#/learn?set=tiny&hints=off") && !has_hints("#/learn?set=tiny") && has_hints("#/learn?set=finale")
    );
}

proptest! {
    #![proptest_config(quick_properties())]

    #[test]
    fn any_game_can_be_set_won_alone_and_handed_in(
        piles in prop::collection::vec(1..9_u64, 1..4),
        take in prop::sample::select(vec!["1", "1-3", "2,3", "any", "fibonacci", "wythoff"]),
        rest in prop::sample::select(vec!["", "last=loses", "look=count&first=2", "last=loses&look=sticks&first=random"]),
    ) {
        let piles = piles.iter().map(u64::to_string).collect::<Vec<_>>().join(",");
        let teacher = teacher_of(&Tab::default(), &[&format!("piles={piles}&take={take}&{rest}")]);
        let Some(work) = teacher.classroom.work_being_set().typed.ready() else {
            prop_assert!(matches!(teacher.app.notice.get(), Some(Notice::BadLink(..))));
            return Ok(());
        };
        let tab = Tab::default();
        open_task(pupil_at(&tab, &work, "Sam"), &work, 0);
        let pupil = load_all(&tab);
        open_task(pupil, &work, 0);
        play_out(pupil, true);
        let hand_in = sent(visit(load_all(&tab), &work.route().to_string()), &work);
        prop_assert_eq!((hand_in.results[0].reach(), hand_in.set_work), ((Mark::Alone, 1), work));
    }
}
