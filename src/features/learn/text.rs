use super::{Challenge, ChallengeGame, ChallengeResult, Finding, MOST_STARS, Mark, Place, Progress, RUN, Refutation};
use crate::platform::text::{CATALOGUE, all_of, paragraph, row_of, t};
use crate::table::text::status;

pub fn challenge_title(challenge: &Challenge) -> String {
    CATALOGUE.get(&format!("challenge-{}", challenge.id))
}

pub fn numbered_challenge(challenge: &Challenge) -> String {
    t!("numbered-challenge", number = challenge.number(), title = challenge_title(challenge))
}

pub fn challenge_question(challenge: &Challenge) -> String {
    CATALOGUE.get_attr(&format!("challenge-{}", challenge.id), "question")
}

pub fn challenge_idea(challenge: &Challenge) -> String {
    CATALOGUE.get_attr(&format!("challenge-{}", challenge.id), "idea")
}

pub fn place_name(place: &Place) -> String {
    CATALOGUE.get(&format!("place-{}", place.id))
}

/// With the run so far, while that is for the finale or for a star.
pub fn heading(game: &ChallengeGame, stars: usize) -> String {
    let title = numbered_challenge(game.challenge);
    let is_on_a_run = game.challenge.wins_needed > 1 || (game.streak > 0 && stars < MOST_STARS);
    if is_on_a_run { t!("run-so-far", title = title, won = game.streak, needed = RUN) } else { title }
}

/// What decided a finished game. The challenge's idea is named only once it is won. `had` are its stars before.
pub fn moral(game: &ChallengeGame, progress: &Progress, had: usize, keeps_secret: bool) -> String {
    match game.result() {
        None => String::new(),
        Some(ChallengeResult::Won(mark)) => {
            let idea = if keeps_secret { t!("challenge-won-in-secret") } else { challenge_idea(game.challenge) };
            let (place, stars) = (Place::of(game.challenge), progress.stars(game.challenge.id));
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

pub fn finding(finding: &Finding) -> String {
    match finding {
        Finding::Wrong { size, refutation: why } => {
            paragraph([t!("strip-look-again", size = *size), refutation(*size, why)])
        }
        Finding::Blank(size) => t!("strip-so-far", size = *size),
        Finding::Right { losing_sizes } => t!("strip-right", sizes = row_of(losing_sizes)),
    }
}

fn refutation(size: u64, refutation: &Refutation) -> String {
    match refutation {
        Refutation::NoMoveFits => t!("strip-no-move-fits"),
        Refutation::WinsByTaking(amount) => t!("strip-wins-by-taking", amount = *amount, left = size - amount),
        Refutation::EveryMoveLoses(amounts) => {
            let moves = amounts.iter().map(|&amount| t!("strip-move", amount = amount, left = size - amount));
            t!("strip-every-move-loses", moves = all_of(moves))
        }
    }
}
