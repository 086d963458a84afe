//! Lessons, set work and the class's results.

use super::catalogue::CATALOGUE;
use super::status::move_number;
use super::{date_and_time, isolated, names, t};
use crate::browser::clock;
use crate::records::{Assignment, ClassWork, Effort, HandIn, Mark, Progress, Pupil};
use crate::route::TokenError;
use crate::route::hand_in::{MAX_PASTED_BYTES, MAX_PASTED_LINKS, PasteError};
use crate::storage::{Store, as_text};
use crate::study::{CHALLENGES, Plan, Step};

const FAULTS_LISTED: usize = 30;

/// Its title, and what it is about.
pub fn plan(plan: &Plan) -> (String, String) {
    let key = format!("plan-{}", plan.id);
    (CATALOGUE.get(&key), CATALOGUE.get_attr(&key, "about"))
}

pub fn step(step: &Step) -> String {
    CATALOGUE.get(&format!("step-{}", step.id))
}

pub fn step_question(step: &Step) -> String {
    CATALOGUE.get_attr(&format!("step-{}", step.id), "question")
}

pub fn step_answer(step: &Step) -> String {
    CATALOGUE.get_attr(&format!("step-{}", step.id), "answer")
}

pub fn assignment(assignment: &Assignment) -> String {
    assignment.tasks().iter().map(|task| names::challenge(task)).collect::<Vec<_>>().join(" · ")
}

pub fn pupil(name: &str) -> String {
    isolated(name)
}

pub fn mark(mark: Mark) -> String {
    match mark {
        Mark::NotStarted => t!("mark-not-started"),
        Mark::Tried => t!("tried"),
        Mark::WithHelp => t!("mark-with-help"),
        Mark::Alone => t!("mark-alone"),
    }
}

pub fn tries(effort: &Effort) -> String {
    match effort.mark() {
        Mark::NotStarted => String::new(),
        Mark::Tried if effort.had_help => t!("class-tries-with-help", count = effort.tries),
        _ => t!("class-tries", count = effort.tries),
    }
}

pub fn sticking_point(work: &ClassWork) -> String {
    work.sticking_point().map_or_else(
        || t!("class-nobody-stuck"),
        |task| {
            t!(
                "class-stuck",
                title = names::challenge(work.assignment.tasks()[task]),
                count = work.count(task, &[Mark::Tried])
            )
        },
    )
}

pub fn faults(faults: &[(usize, TokenError)]) -> Vec<String> {
    let line = |&(line, why): &(usize, TokenError)| match why {
        TokenError::CutShort | TokenError::Damaged => t!("class-damaged", line = move_number(line)),
        TokenError::Unknown => t!("class-unknown", line = move_number(line)),
        TokenError::FalseWin => t!("class-false-win", line = move_number(line)),
    };
    let others = faults.get(FAULTS_LISTED..).filter(|others| !others.is_empty());
    faults
        .iter()
        .take(FAULTS_LISTED)
        .map(line)
        .chain(others.map(|others| t!("class-more-faults", count = others.len())))
        .collect()
}

pub fn paste_error(why: PasteError) -> String {
    match why {
        PasteError::TooLong => t!("class-too-long", most = MAX_PASTED_BYTES),
        PasteError::TooMany => t!("class-too-many", most = MAX_PASTED_LINKS),
        PasteError::NoLinks => t!("class-no-links"),
    }
}

/// What a paste left unsaved, if anything.
pub fn unsaved(refused: usize, is_blocked: bool) -> Option<String> {
    if is_blocked { Some(t!("class-blocked")) } else { (refused > 0).then(|| t!("class-unsaved", count = refused)) }
}

/// The name of a store's player, as typed.
pub fn name_of(store: &Store) -> String {
    store.get::<Pupil>("").map(|pupil| pupil.name).unwrap_or_default()
}

pub fn player(store: &Store) -> String {
    match (name_of(store), store.player.made()) {
        (name, _) if !name.is_empty() => isolated(&name),
        (_, Some(time)) => t!("player-unnamed", time = date_and_time(clock::local_time(time))),
        (_, None) => t!("player-first"),
    }
}

pub fn progress(store: &Store) -> String {
    let progress = store.get::<Progress>("").unwrap_or_default();
    let won = CHALLENGES.iter().filter(|challenge| progress.award(challenge.id).is_some()).count();
    t!("player-progress", won = won, all = CHALLENGES.len())
}

pub fn spreadsheet(work: &ClassWork, write_time: fn(u64) -> String) -> Vec<Vec<String>> {
    let titles = work.assignment.tasks().iter().map(|task| names::challenge(task));
    let columns = titles.flat_map(|title| [title.clone(), t!("csv-tries", title = title)]);
    let row = |hand_in: &HandIn| {
        let cells = hand_in.efforts.iter().flat_map(|effort| [mark(effort.mark()), effort.tries.to_string()]);
        [as_text(&hand_in.name), write_time(u64::from(hand_in.time) * 1_000)].into_iter().chain(cells).collect()
    };
    let header = [t!("class-pupil"), t!("csv-handed-in")].into_iter().chain(columns).collect();
    [header].into_iter().chain(work.rows.iter().map(row)).collect()
}
