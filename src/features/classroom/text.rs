//! Lessons, set work and the class's results.

use super::{ClassResults, Fault, HandIn, MAX_PASTED_BYTES, MAX_PASTED_LINKS, PasteError, Plan, Step};
use crate::features::learn::{MAX_TASKS, Mark, SetWork, TaskError, TaskResult, task_title};
use crate::platform::as_text;
use crate::platform::browser::clock;
use crate::platform::link_token::TokenError;
use crate::platform::text::{date_and_time, isolated, message, move_number, paragraph, t};

const FAULTS_LISTED: usize = 30;
const TASKS_NAMED: usize = 3;

/// Its title, and what it is about.
pub fn plan(plan: &Plan) -> (String, String) {
    let key = format!("plan-{}", plan.id);
    (message(&key, &[]), message(&format!("{key}.about"), &[]))
}

pub fn step(step: &Step) -> String {
    message(&format!("step-{}", step.id), &[])
}

pub fn step_question(step: &Step) -> String {
    message(&format!("step-{}.question", step.id), &[])
}

pub fn step_answer(step: &Step) -> String {
    message(&format!("step-{}.answer", step.id), &[])
}

/// Its title, or else its first tasks.
pub fn set_work(set_work: &SetWork) -> String {
    let (title, tasks) = (set_work.title.trim(), set_work.tasks());
    let named =
        tasks.iter().take(TASKS_NAMED).map(task_title).chain((tasks.len() > TASKS_NAMED).then(|| "…".to_owned()));
    match (title, tasks) {
        ("", []) => t!("work-untitled"),
        ("", _) => named.collect::<Vec<_>>().join(" · "),
        _ => isolated(title),
    }
}

/// With enough to tell two classes apart, even under one title.
pub fn results_of(sample: &HandIn, count: usize) -> String {
    t!("results-of", title = set_work(&sample.set_work), count = count, first = isolated(&sample.name))
}

pub fn time(seconds: u32) -> String {
    date_and_time(clock::local_time(u64::from(seconds) * 1_000))
}

pub fn task_error(why: TaskError) -> String {
    match why {
        TaskError::Twice => t!("task-twice"),
        TaskError::TooMany => t!("task-too-many", most = MAX_TASKS),
        TaskError::TooLong => t!("task-too-long"),
    }
}

/// "Done alone (2 tries)."
pub fn result(result: &TaskResult) -> String {
    match result.mark() {
        Mark::NotStarted => mark(Mark::NotStarted),
        other => t!("mark-and-tries", mark = mark(other), tries = tries(result)),
    }
}

pub fn mark(mark: Mark) -> String {
    match mark {
        Mark::NotStarted => t!("mark-not-started"),
        Mark::Tried => t!("tried"),
        Mark::WithHelp => t!("mark-with-help"),
        Mark::Alone => t!("mark-alone"),
    }
}

pub fn tries(result: &TaskResult) -> String {
    match result.mark() {
        Mark::NotStarted => String::new(),
        Mark::Tried if result.had_help => t!("class-tries-with-help", count = result.tries),
        _ => t!("class-tries", count = result.tries),
    }
}

pub fn sticking_point(work: &ClassResults) -> String {
    let Some(task) = work.sticking_point() else { return t!("class-nobody-stuck") };
    t!("class-stuck", title = task_title(&work.set_work.tasks()[task]), count = work.count(task, &[Mark::Tried]))
}

pub fn faults(faults: &[Fault]) -> Vec<String> {
    let line = |Fault { line, why, name }: &Fault| {
        let fault = match why {
            TokenError::CutShort | TokenError::Damaged => t!("class-damaged", line = move_number(*line)),
            TokenError::Unknown => t!("class-unknown", line = move_number(*line)),
            TokenError::FalseWin => t!("class-false-win", line = move_number(*line)),
        };
        paragraph([fault].into_iter().chain(name.iter().map(|name| t!("class-fault-name", name = isolated(name)))))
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
    let SetWork { title, questions, .. } = &work.set_work;
    let titles = work.set_work.tasks().iter().map(task_title);
    let columns = titles.flat_map(|title| [title.clone(), t!("csv-tries", title = title)]);
    let row = |hand_in: &HandIn| {
        let cells = hand_in.results.iter().flat_map(|result| [mark(result.mark()), result.tries.to_string()]);
        let typed = hand_in.answers.texts.iter().chain([title]).map(|text| as_text(text));
        [as_text(&hand_in.name), write_time(u64::from(hand_in.time) * 1_000)]
            .into_iter()
            .chain(cells)
            .chain(typed)
            .collect()
    };
    let typed = questions.iter().map(|question| as_text(question)).chain([t!("class-which-work")]);
    let header = [t!("class-pupil"), t!("csv-handed-in")].into_iter().chain(columns).chain(typed).collect();
    [header].into_iter().chain(work.rows.iter().map(row)).collect()
}
