//! What happened at the table, and what comes next.

use super::{letter, names, paragraph, rules, t, t_about};
use crate::game::notation::{Keyword, joined};
use crate::game::{Game, Look, Move, Side, Turn};
use crate::model::{Lesson, LessonResult, Mode, Name, Nudge, Opponent, Scoresheet, Seat, Selection, Standing, Table};
use crate::study::{Attempt, Downfall, Retry};

/// With more piles, listing them all would take room from the board and shift their buttons.
const MOST_PILES_LISTED: usize = 4;

/// The line that a screen reader announces.
pub fn status(table: &Table) -> String {
    let (sheet, shown) = (&table.sheet, table.shown());
    match table.mode {
        Mode::ChoosingStarter => t!("who-should-start"),
        Mode::Live if shown.is_over() => result(sheet),
        Mode::Live if shown.moves().is_empty() && sheet.options.coin => {
            paragraph([t_about!(sheet.name(shown.to_move()), "won-toss"), turn(sheet)])
        }
        Mode::Live => {
            let is_new_to_piles = table.awaits_person() && !table.person_has_moved() && pile_count(&shown) > 1;
            let sentences = [last_move(sheet, &shown), Some(turn(sheet)), is_new_to_piles.then(|| t!("choose-pile"))];
            paragraph(sentences.into_iter().flatten())
        }
        Mode::Review(0) => {
            let holder = sheet.review().map(|review| t_about!(sheet.name(review.holders[0]), "could-force-a-win"));
            paragraph([t!("review-start")].into_iter().chain(holder))
        }
        Mode::Review(count) => {
            let verdict = sheet.review().map(|review| review.verdicts[count - 1]);
            let verdict = verdict.map(|verdict| t!("verdict-explained", verdict = verdict.word()));
            let end = shown.is_over().then(|| outcome(sheet));
            let what_happened = paragraph([last_move(sheet, &shown), verdict, end].into_iter().flatten());
            t!("review-move", number = move_number(count), what_happened = what_happened)
        }
        Mode::Retry(retry) => retry_status(sheet, retry, &shown),
    }
}

/// A move's number is a label, and so has no separator for thousands.
pub fn move_number(number: usize) -> String {
    number.to_string()
}

fn pile_count(game: &Game) -> usize {
    game.setup().start().piles.len()
}

fn turn(sheet: &Scoresheet) -> String {
    let side = sheet.game.to_move();
    match sheet.seat(side) {
        Seat::Person => t_about!(sheet.name(side), "turn"),
        Seat::Computer(_) => t!("thinking", name = names::player(&sheet.name(side))),
    }
}

/// "Sasquatch took 3, leaving 17."
fn last_move(sheet: &Scoresheet, shown: &Game) -> Option<String> {
    let &Move { pile, amount } = shown.moves().last()?;
    let (mover, piles) = (sheet.name(shown.to_move().other()), shown.position().piles);
    let total = shown.setup().start().piles[pile] - piles[pile];
    let left = joined(if piles.len() > MOST_PILES_LISTED { &piles[pile..=pile] } else { &piles }, ", ");
    Some(match (sheet.options.look, piles.len()) {
        (Look::Count, 1) => t_about!(mover, "added", amount = amount, total = total),
        (Look::Count, _) => t_about!(mover, "added-to-pile", amount = amount, pile = letter(pile), total = total),
        (_, 1) => t_about!(mover, "took", amount = amount, left = left),
        _ => t_about!(mover, "took-from-pile", amount = amount, pile = letter(pile), left = left),
    })
}

/// "2. Sasquatch took 3, 17 left".
pub fn history_line(sheet: &Scoresheet, number: usize, Turn { side, played, left }: Turn) -> String {
    let (number, name, start) = (move_number(number), names::player(&sheet.name(side)), sheet.game.setup().start());
    let (piles, pile, amount) = (start.piles.len(), letter(played.pile), played.amount);
    if sheet.options.look == Look::Count {
        let total = start.piles[played.pile] - left;
        t!("history-added", number = number, name = name, amount = amount, piles = piles, pile = pile, total = total)
    } else {
        t!("history-took", number = number, name = name, amount = amount, piles = piles, pile = pile, left = left)
    }
}

fn retry_status(sheet: &Scoresheet, retry: Retry, line: &Game) -> String {
    let (look, piles, mover) = (sheet.options.look.word(), pile_count(line), sheet.game.mover(retry.index));
    let keeps_win =
        |Move { pile, amount }| t!("retry-keeps-win", look = look, piles = piles, amount = amount, pile = letter(pile));
    match retry.attempt {
        Attempt::Asking => t_about!(sheet.name(mover), "retry-asking", number = move_number(retry.index + 1)),
        Attempt::Found(winning) => paragraph([t!("retry-found"), keeps_win(winning)]),
        Attempt::Revealed(winning) => keeps_win(winning),
        Attempt::Punished { tried: Move { pile, amount }, reply: None } => {
            t!("retry-last-move-loses", look = look, piles = piles, amount = amount, pile = letter(pile))
        }
        Attempt::Punished { tried, reply: Some(reply) } => t!(
            "retry-answered",
            look = look,
            piles = piles,
            amount = tried.amount,
            pile = letter(tried.pile),
            name = names::player(&sheet.name(mover.other())),
            reply = reply.amount,
            reply_pile = letter(reply.pile),
            then = if line.is_over() { "over" } else { "lost" }
        ),
    }
}

/// "You win!"
pub fn headline(sheet: &Scoresheet) -> String {
    sheet.winner().map_or_else(|| t!("game-over-headline"), |winner| t_about!(sheet.name(winner), "wins"))
}

/// Who made the last move, and who won by it.
fn result(sheet: &Scoresheet) -> String {
    let (game, start) = (&sheet.game, sheet.game.setup().start());
    let (mover, amount) = (sheet.name(game.to_move().other()), game.moves().last().map_or(0, |last| last.amount));
    let deed = match (sheet.options.look, &start.piles[..], start.rules.takes.smallest()) {
        (Look::Count, &[target], _) if game.position().pieces() == 0 => {
            t_about!(mover, "reached-target", target = target)
        }
        (Look::Gems, _, 1) => t_about!(mover, "took-last-gems", count = amount),
        (Look::Sticks, _, 1) => t_about!(mover, "took-last-sticks", count = amount),
        _ => t_about!(mover, "made-last-move"),
    };
    paragraph([deed, outcome(sheet)])
}

fn outcome(sheet: &Scoresheet) -> String {
    if sheet.winner().is_some() { headline(sheet) } else { t!("game-over") }
}

fn what_decided_it(table: &Table) -> Option<String> {
    let (loser, downfall) = table.downfall()?;
    let name = table.sheet.name(loser);
    Some(match downfall {
        Downfall::NeverHadAWin if !table.sheet.is_person(loser) => t!("held-the-win"),
        Downfall::NeverHadAWin => t_about!(name, "never-had-a-win"),
        Downfall::OnlyMistake(1) => t_about!(name, "lost-at-once"),
        Downfall::OnlyMistake(number) => t_about!(name, "winning-until", number = move_number(number)),
        Downfall::LastOfSeveralMistakes(number) => t_about!(name, "last-chance", number = move_number(number)),
    })
}

/// What decided a finished game, and why a second ending leaves the score as it was.
pub fn moral(table: &Table) -> String {
    let why_uncounted = match table.standing {
        Standing::Practice if !table.person_has_moved() => Some(t!("never-moved")),
        Standing::Practice if table.sheet.assisted => Some(t!("practice-keeps-score")),
        _ => None,
    };
    paragraph(what_decided_it(table).into_iter().chain(why_uncounted))
}

/// The same for a challenge, whose idea is named only once it is won.
pub fn lesson_moral(lesson: &Lesson) -> String {
    match lesson.result() {
        None => String::new(),
        Some(LessonResult::Won(_)) => names::challenge_idea(lesson.challenge),
        Some(LessonResult::PracticeWon { streak }) => t!("run-practice", won = streak),
        Some(LessonResult::RunGoesOn { won, to_go }) => t!("run-goes-on", won = won, to_go = to_go),
        Some(LessonResult::Lost { run_ended }) => {
            let cause = lesson.table.person_had_no_chance().then(|| t!("starter-decided-it"));
            let run = run_ended.then(|| t!("run-ended"));
            paragraph([what_decided_it(&lesson.table), cause, run].into_iter().flatten())
        }
    }
}

pub fn badge(table: &Table) -> String {
    match (table.mode, table.standing) {
        (Mode::Review(_), _) => t!("badge-review"),
        (Mode::Retry(_), _) | (_, Standing::Practice) => t!("badge-practice"),
        _ if table.sheet.assisted => t!("badge-assisted"),
        _ if table.sheet.options.opponent == Opponent::Solo => t!("opponent-solo"),
        _ => String::new(),
    }
}

pub fn retry_button(table: &Table) -> String {
    t!("retry-move", number = move_number(table.mistake().map_or(0, |index| index + 1)))
}

/// What to do with the pieces that have been touched.
pub fn picking(table: &Table, selection: &Selection) -> String {
    let (look, position) = (table.sheet.options.look.word(), table.position());
    match (selection.nudge, selection.wanted()) {
        (Some(Nudge::AtMost(most)), _) => t!("pick-at-most", most = most),
        (Some(Nudge::NoMoveInPile), _) => t!("pick-no-move"),
        (None, Some(wanted))
            if [0, 1].iter().all(|more| position.check(Move { amount: wanted.amount + more, ..wanted }).is_ok()) =>
        {
            t!("pick-press-or-more", look = look, amount = wanted.amount.to_string())
        }
        (None, Some(wanted)) if position.check(wanted).is_ok() => {
            t!("pick-press", look = look, amount = wanted.amount.to_string())
        }
        (None, Some(_)) => t!("pick-more", amounts = rules::amounts(&position.rules.takes)),
        (None, None) => String::new(),
    }
}

/// Sasquatch's word on a finished game. Which one depends only on its length, and so gives nothing away.
pub fn quip(sheet: &Scoresheet) -> Option<String> {
    let (winner, which) =
        (sheet.winner().filter(|_| sheet.name(Side::Two) == Name::Sasquatch)?, sheet.game.moves().len() / 2 % 4);
    Some(if winner == Side::One { t!("quip-beaten", which = which) } else { t!("quip-victorious", which = which) })
}
