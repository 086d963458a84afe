mod hand_ins;
mod paste;
mod set_work;

use leptos::prelude::*;

use super::{HandIn, PLANS};
use crate::app::Features;
use crate::engine::TableAction;
use crate::engine::game::Side;
use crate::engine::solver::Outcome;
use crate::features::learn::{ChallengeAction, SetWork};
use crate::testing::Tab;
use crate::testing::app::*;

const RACE: &str = "piles=23&take=1-4&look=count";

fn teacher_of(tab: &Tab, games: &[&str]) -> Features {
    games.iter().fold(load_all(tab), |teacher, query| visit(teacher, &format!("#/class?{query}")))
}

fn being_set(teacher: Features) -> SetWork {
    teacher.classroom.work_being_set().typed.ready().unwrap()
}

/// These games, with a title and one question.
fn work_of(games: &[&str]) -> SetWork {
    let teacher = teacher_of(&Tab::default(), games);
    teacher.classroom.change_work(|work| (work.title, work.questions) = ("Races".into(), vec!["Your rule?".into()]));
    being_set(teacher)
}

fn pupil_at(tab: &Tab, work: &SetWork, name: &str) -> Features {
    let pupil = visit(load_all(tab), &work.route().to_string());
    pupil.players.rename(name.into());
    pupil
}

fn open_task(pupil: Features, work: &SetWork, place: usize) {
    visit(pupil, &work.route_of(&work.tasks()[place]).to_string());
}

fn act(pupil: Features, action: TableAction) {
    pupil.learn.dispatch(ChallengeAction::Table(action));
}

/// Plays the open task as well as can be, after the right or the wrong choice of who starts.
fn play_out(pupil: Features, chooses_well: bool) {
    let first_wins = pupil.learn.game.get().table.game().start().outcome() == Outcome::Win;
    act(pupil, TableAction::ChooseStarter(if first_wins == chooses_well { Side::One } else { Side::Two }));
    while let Some(action) = next_move(&pupil.learn.game.get().table) {
        act(pupil, action);
    }
}

fn answer(pupil: Features, text: &str) {
    _ = pupil.classroom.answers.change(|answers| answers.write(0, text.into()));
}

/// As the teacher gets it.
fn sent(pupil: Features, work: &SetWork) -> HandIn {
    HandIn::from_token(&pupil.classroom.hand_in(work, pupil.classroom.results(work)).unwrap().to_token()).unwrap()
}

#[test]
fn every_lesson_lasts_30_minutes_and_its_links_work() {
    for plan in PLANS {
        assert_eq!(plan.steps.iter().map(|step| step.minutes).sum::<u64>(), 30);
        plan.steps
            .iter()
            .for_each(|step| assert_eq!(visit(load_all(&Tab::default()), step.link).app.notice.get(), None));
    }
}
