use super::{Challenge, ChallengeGame, ChallengeResult, MOST_STARS, Mark, Place, Progress, RUN, Subject, Task};
use crate::platform::text::{message, paragraph, t};
use crate::table::text::{names, rules, status};

pub fn challenge_title(challenge: &Challenge) -> String {
    message(&format!("challenge-{}", challenge.id), &[])
}

pub fn numbered_challenge(challenge: &Challenge) -> String {
    t!("numbered-challenge", number = challenge.number(), title = challenge_title(challenge))
}

pub fn task_title(task: &Task) -> String {
    match &task.subject {
        Subject::Challenge(challenge) => challenge_title(challenge),
        Subject::Game(setup, look) => names::as_told(setup.start(), *look),
    }
}

/// `place` is counted from 0.
pub fn numbered_task(place: usize, task: &Task) -> String {
    t!("numbered-challenge", number = place + 1, title = task_title(task))
}

pub fn task_question(task: &Task) -> String {
    match task.challenge() {
        Some(challenge) => challenge_question(challenge),
        None if task.has_choice() => t!("task-choose-and-win"),
        None => t!("task-win"),
    }
}

/// The same on a card, which has no sign with the rules.
pub fn task_in_full(task: &Task) -> String {
    match &task.subject {
        Subject::Challenge(challenge) => challenge_question(challenge),
        Subject::Game(setup, look) => paragraph([rules::in_full(setup.start(), *look), task_question(task)]),
    }
}

pub fn challenge_question(challenge: &Challenge) -> String {
    message(&format!("challenge-{}.question", challenge.id), &[])
}

pub fn challenge_idea(challenge: &Challenge) -> String {
    message(&format!("challenge-{}.idea", challenge.id), &[])
}

pub fn place_name(place: &Place) -> String {
    message(&format!("place-{}", place.id), &[])
}

/// With the run so far, while that is for the finale or for a star.
pub fn heading(game: &ChallengeGame, place: usize, stars: Option<usize>) -> String {
    let title = numbered_task(place, &game.task);
    let lacks_a_star = stars.is_some_and(|stars| stars < MOST_STARS);
    let is_on_a_run = game.task.wins_needed() > 1 || (game.streak > 0 && lacks_a_star);
    if is_on_a_run { t!("run-so-far", title = title, won = game.streak, needed = RUN) } else { title }
}

/// What decided a finished game. The challenge's idea is named only once it is won. `had` are its stars before.
pub fn moral(game: &ChallengeGame, progress: &Progress, had: usize, keeps_secret: bool) -> String {
    match game.result() {
        None => String::new(),
        Some(ChallengeResult::Won(mark)) => {
            let Some(challenge) = game.task.challenge() else { return t!("challenge-won-in-secret") };
            let idea = if keeps_secret { t!("challenge-won-in-secret") } else { challenge_idea(challenge) };
            let (place, stars) = (Place::of(challenge), progress.stars(challenge.id));
            let news = match place.filter(|place| had == 0 && progress.has_finished(place)) {
                Some(place) => Some(t!("place-just-finished", place = place.id)),
                None if stars == MOST_STARS => (had < stars).then(|| t!("last-star-won")),
                None => (mark == Mark::Alone).then(|| t!("wins-to-last-star", count = RUN.saturating_sub(game.streak))),
            };
            paragraph([idea].into_iter().chain(news))
        }
        Some(ChallengeResult::PracticeWon { streak }) => t!("run-practice", won = streak),
        Some(ChallengeResult::RunGoesOn { won, to_go }) => t!("run-goes-on", won = won, to_go = to_go),
        Some(ChallengeResult::Lost { run_ended }) => {
            let cause = game.table.person_had_no_chance().then(|| t!("starter-decided-it"));
            let run = run_ended.then(|| t!("run-ended"));
            paragraph([status::what_decided_it(&game.table), cause, run].into_iter().flatten())
        }
    }
}
