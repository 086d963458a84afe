//! What happened at the table, and what comes next.

use super::{matches, names, queen, t_about};
use crate::engine::game::notation::Keyword;
use crate::engine::game::{Game, Look, Move, Position, Side, Turn};
use crate::engine::{
    Attempt, Downfall, Mode, Name, Nudge, Opponent, Retry, Scoresheet, Seat, Selection, Standing, Table,
};
use crate::platform::text::{move_number, paragraph, row_of, sizes, source, t};
use crate::table::{Story, wording};

/// With more piles, listing them all would take room from the board and shift their buttons.
const MOST_PILES_LISTED: usize = 4;

/// The line that a screen reader announces. After a game, the headline follows it.
pub fn status(table: &Table) -> String {
    let (sheet, shown) = (&table.sheet, table.shown());
    match table.mode {
        Mode::ChoosingStarter => t!("who-should-start"),
        Mode::Live if shown.is_over() => last_deed(sheet),
        Mode::Live if shown.moves().is_empty() && table.is_in_mid_match() => {
            paragraph(matches::opening(table).into_iter().chain([turn(sheet)]))
        }
        Mode::Live if shown.moves().is_empty() && sheet.options.coin => {
            paragraph([t_about!(sheet.name(shown.to_move()), "won-toss"), turn(sheet)])
        }
        Mode::Live => {
            let is_new_to_piles = table.awaits_person() && !table.person_has_moved() && shown.pile_count() > 1;
            let sentences =
                [last_move(sheet, &shown), Some(turn(sheet)), is_new_to_piles.then(|| how_to_choose(sheet))];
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

fn how_to_choose(sheet: &Scoresheet) -> String {
    if Story::of(sheet) == Story::Queen { t!("choose-square") } else { t!("choose-pile") }
}

fn turn(sheet: &Scoresheet) -> String {
    let side = sheet.game.to_move();
    match sheet.seat(side) {
        Seat::Person => t_about!(sheet.name(side), "turn"),
        Seat::Away => waiting(sheet),
        Seat::Machine => t!("machine-drawing"),
        Seat::Computer(_) => t!("thinking", name = names::subject(&sheet.name(side))),
    }
}

/// "Sasquatch took 3, leaving 17."
pub fn last_move(sheet: &Scoresheet, shown: &Game) -> Option<String> {
    let &played = shown.moves().last()?;
    let (mover, piles, amount) = (sheet.name(shown.to_move().other()), &shown.position().piles, played.amount);
    let (from, pile) = source(played.from, piles.len());
    if Story::of(sheet) == Story::Queen {
        return Some(t_about!(mover, "queen-moved", square = queen::square(&shown.position())));
    }
    if sheet.options.look == Look::Count {
        let total = sizes(&totals(sheet, played, &shown.position()));
        return Some(t_about!(mover, "added", amount = amount, from = from, pile = pile, total = total));
    }
    let left = if piles.len() > MOST_PILES_LISTED { sizes(&played.from.among(piles)) } else { row_of(piles) };
    Some(t_about!(mover, "took", amount = amount, from = from, pile = pile, left = left))
}

/// Where a move has brought the number tracks that it added to.
fn totals(sheet: &Scoresheet, played: Move, after: &Position) -> Vec<u64> {
    let [start, left] = [sheet.game.start(), after].map(|position| played.from.among(&position.piles));
    start.iter().zip(left).map(|(all, left)| all - left).collect()
}

/// "2. Sasquatch took 3, 17 left".
pub fn history_line(sheet: &Scoresheet, number: usize, Turn { side, played, .. }: Turn, after: &Position) -> String {
    let (number, name, amount) = (move_number(number), names::subject(&sheet.name(side)), played.amount);
    let (from, pile) = source(played.from, sheet.game.pile_count());
    if Story::of(sheet) == Story::Queen {
        t!("queen-history", number = number, name = name, square = queen::square(after))
    } else if sheet.options.look == Look::Count {
        let total = sizes(&totals(sheet, played, after));
        t!("history-added", number = number, name = name, amount = amount, from = from, pile = pile, total = total)
    } else {
        let left = sizes(&played.from.among(&after.piles));
        t!("history-took", number = number, name = name, amount = amount, from = from, pile = pile, left = left)
    }
}

fn retry_status(sheet: &Scoresheet, retry: Retry, line: &Game) -> String {
    let (look, mover) = (Story::of(sheet).word(), sheet.game.mover(retry.index));
    // Where the queen stands after so many moves of the attempt.
    let square = |moves| queen::square(&line.truncated(retry.index + moves).position());
    let keeps_win = |Move { from, amount }| {
        let (from, pile) = source(from, line.pile_count());
        t!("retry-keeps-win", look = look, amount = amount, from = from, pile = pile, square = square(1))
    };
    let loses = |Move { from, amount }| {
        let (from, pile) = source(from, line.pile_count());
        t!("retry-loses", look = look, amount = amount, from = from, pile = pile, square = square(1))
    };
    let answer = |Move { from, amount }| {
        let ((from, pile), name) = (source(from, line.pile_count()), names::subject(&sheet.name(mover.other())));
        t!("retry-answer", look = look, name = name, amount = amount, from = from, pile = pile, square = square(2))
    };
    match retry.attempt {
        Attempt::Asking => t_about!(sheet.name(mover), "retry-asking", number = move_number(retry.index + 1)),
        Attempt::Found(winning) => paragraph([t!("retry-found"), keeps_win(winning)]),
        Attempt::Revealed(winning) => keeps_win(winning),
        Attempt::Punished { tried, reply: None } => paragraph([loses(tried), t!("retry-was-last")]),
        Attempt::Punished { tried, reply: Some(reply) } => {
            let then = if line.is_over() { t!("retry-then-over") } else { t!("retry-then-lost") };
            paragraph([loses(tried), answer(reply), then])
        }
    }
}

/// "You win!"
pub fn headline(table: &Table) -> String {
    matches::headline(table).unwrap_or_else(|| outcome(&table.sheet))
}

/// "You took the last gem."
pub fn last_deed(sheet: &Scoresheet) -> String {
    let (game, start) = (&sheet.game, sheet.game.start());
    let mover = sheet.name(game.to_move().other());
    let amount = game.moves().last().map_or(0, |last| last.amount * last.from.among(&start.piles).len() as u64);
    match (sheet.options.look, &start.piles[..], start.rules.takes.smallest()) {
        _ if Story::of(sheet) == Story::Queen => t_about!(mover, "queen-home"),
        (Look::Count, &[target], _) if game.position().pieces() == 0 => {
            t_about!(mover, "reached-target", target = target)
        }
        (Look::Gems, _, 1) => t_about!(mover, "took-last-gems", count = amount),
        (Look::Sticks, _, 1) => t_about!(mover, "took-last-sticks", count = amount),
        _ => t_about!(mover, "made-last-move"),
    }
}

pub fn outcome(sheet: &Scoresheet) -> String {
    sheet.winner().map_or_else(|| t!("game-over"), |winner| t_about!(sheet.name(winner), "wins"))
}

pub fn what_decided_it(table: &Table) -> Option<String> {
    let (loser, downfall) = table.downfall()?;
    let (name, all) = (table.sheet.name(loser), move_number(table.game().moves().len()));
    Some(match downfall {
        Downfall::NeverHadAWin if !table.sheet.is_person(loser) => t!("held-the-win"),
        Downfall::NeverHadAWin => t_about!(name, "never-had-a-win"),
        Downfall::OnlyMistake(1) => t_about!(name, "lost-at-once"),
        Downfall::OnlyMistake(number) => t_about!(name, "winning-until", number = move_number(number), all = all),
        Downfall::LastOfSeveralMistakes(number) => {
            t_about!(name, "last-chance", number = move_number(number), all = all)
        }
    })
}

/// How a match stands or what decided a game, and how that counts where it is not as usual.
pub fn moral(table: &Table) -> String {
    let has_beaten_computer = table.sheet.level().is_some() && table.sheet.winner() == Some(Side::One);
    let won_with_help = table.standing == Standing::Recorded && table.sheet.assisted && has_beaten_computer;
    let how_it_counts = match table.standing {
        Standing::Practice if !table.person_has_moved() => Some(t!("never-moved")),
        _ => won_with_help.then(|| t!("counts-with-help")),
    };
    let story = match &table.in_match {
        Some(state) if state.champion().is_some() => None,
        Some(_) => matches::standing(table),
        None => what_decided_it(table).filter(|_| !won_with_help),
    };
    paragraph(story.into_iter().chain(how_it_counts))
}

pub fn badge(table: &Table) -> String {
    match (table.mode, table.standing) {
        (Mode::Review(_), _) => t!("badge-review"),
        (Mode::Retry(_), _) | (_, Standing::Practice) => t!("badge-practice"),
        _ if table.sheet.assisted => t!("badge-with-help"),
        _ if table.sheet.options.opponent == Opponent::Solo => t!("opponent-solo"),
        _ => matches::badge(table).unwrap_or_default(),
    }
}

pub fn retry_button(table: &Table) -> String {
    t!("retry-move", number = move_number(table.mistake().map_or(0, |index| index + 1)))
}

/// What to do with the pieces that have been touched.
pub fn picking(table: &Table, selection: &Selection) -> String {
    let (story, position) = (Story::of(&table.sheet), table.position());
    let look = story.word();
    match (selection.nudge, selection.wanted()) {
        (Some(Nudge::AtMost(most)), _) => t!("pick-at-most", most = most),
        (Some(Nudge::NoMoveInPile), _) => t!("pick-no-move"),
        (None, Some(wanted))
            if story != Story::Queen
                && [0, 1]
                    .iter()
                    .all(|more| position.after(Move { amount: wanted.amount + more, ..wanted }).is_ok()) =>
        {
            t!("pick-press-or-more", look = look, amount = wanted.amount.to_string())
        }
        (None, Some(wanted)) if position.after(wanted).is_ok() => {
            t!("pick-press", look = look, amount = wanted.amount.to_string())
        }
        (None, Some(_)) => t!("pick-more", amounts = wording(&position.rules.takes).short_rule()),
        (None, None) => String::new(),
    }
}

/// Sasquatch's word on a finished game. Which one depends only on its length, and so gives nothing away.
pub fn quip(sheet: &Scoresheet) -> Option<String> {
    let winner = sheet.winner().filter(|_| sheet.name(Side::Two) == Name::Sasquatch)?;
    let which = (sheet.game.start().pieces() + sheet.game.moves().len() as u64 / 2) % 4;
    Some(if winner == Side::One { t!("quip-beaten", which = which) } else { t!("quip-victorious", which = which) })
}

pub fn waiting(sheet: &Scoresheet) -> String {
    let (friend, name) = names::friend(sheet);
    t!("by-link-waiting", friend = friend, name = name)
}
