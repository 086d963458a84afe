//! Lessons, set work and the class's results.

use super::{ClassResults, HandIn, MAX_PASTED_BYTES, MAX_PASTED_LINKS, PasteError, Plan, Step};
use crate::features::learn::{Mark, SetWork, Work, challenge_title};
use crate::platform::as_text;
use crate::platform::link_token::TokenError;
use crate::platform::text::{CATALOGUE, move_number, t};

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

pub fn set_work(set_work: &SetWork) -> String {
    set_work.tasks().iter().map(|task| challenge_title(task)).collect::<Vec<_>>().join(" · ")
}

pub fn mark(mark: Mark) -> String {
    match mark {
        Mark::NotStarted => t!("mark-not-started"),
        Mark::Tried => t!("tried"),
        Mark::WithHelp => t!("mark-with-help"),
        Mark::Alone => t!("mark-alone"),
    }
}

pub fn tries(result: &Work) -> String {
    match result.mark() {
        Mark::NotStarted => String::new(),
        Mark::Tried if result.had_help => t!("class-tries-with-help", count = result.tries),
        _ => t!("class-tries", count = result.tries),
    }
}

pub fn sticking_point(work: &ClassResults) -> String {
    let Some(task) = work.sticking_point() else { return t!("class-nobody-stuck") };
    t!("class-stuck", title = challenge_title(work.set_work.tasks()[task]), count = work.count(task, &[Mark::Tried]))
}

pub fn faults(faults: &[(usize, TokenError)]) -> Vec<String> {
    let line = |&(line, why): &(usize, TokenError)| match why {
        TokenError::CutShort | TokenError::Damaged => t!("class-damaged", line = move_number(line)),
        TokenError::Unknown => t!("class-unknown", line = move_number(line)),
        TokenError::FalseWin => t!("class-false-win", line = move_number(line)),
    };
    let others = faults.get(FAULTS_LISTED..).filter(|others| !others.is_empty());
    let more = others.map(|others| t!("class-more-faults", count = others.len()));
    faults.iter().take(FAULTS_LISTED).map(line).chain(more).collect()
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

pub fn spreadsheet(work: &ClassResults, write_time: fn(u64) -> String) -> Vec<Vec<String>> {
    let titles = work.set_work.tasks().iter().map(|task| challenge_title(task));
    let columns = titles.flat_map(|title| [title.clone(), t!("csv-tries", title = title)]);
    let row = |hand_in: &HandIn| {
        let cells = hand_in.results.iter().flat_map(|result| [mark(result.mark()), result.tries.to_string()]);
        [as_text(&hand_in.name), write_time(u64::from(hand_in.time) * 1_000)].into_iter().chain(cells).collect()
    };
    let header = [t!("class-pupil"), t!("csv-handed-in")].into_iter().chain(columns).collect();
    [header].into_iter().chain(work.rows.iter().map(row)).collect()
}
