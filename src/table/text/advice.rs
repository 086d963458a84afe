//! Hints, explanations, and the answers of the solver and the number strip.

use super::{queen, t_about};
use crate::engine::game::notation::Keyword;
use crate::engine::game::{Game, Move, Position};
use crate::engine::solver::Outcome;
use crate::engine::{HINT_STEPS, Hint, Mode, Name, Repeat, Table, hint};
use crate::platform::text::{number, paragraph, row_of, sizes, source, t};
use crate::table::{Story, teaching};

/// The hint on show, or whose move "Why?" is about.
pub fn advice(table: &Table) -> String {
    let shown = table.shown();
    if table.why.is_some() && !shown.is_over() {
        let mover = table.sheet.name(shown.to_move());
        let follows_mistake = table.mistake().is_some_and(|index| table.mode == Mode::Review(index + 1));
        return if follows_mistake { t_about!(mover, "why-a-mistake") } else { t_about!(mover, "why-whose-move") };
    }
    if table.hint == 0 {
        return String::new();
    }
    let (position, story) = (shown.position(), Story::of(&table.sheet));
    let words = match (hint(&position, table.hint), table.mode == Mode::ChoosingStarter) {
        (Hint::HopeForASlip, true) => t!("hint-go-second"),
        (Hint::FollowAfterASlip, true) => {
            paragraph([t!("hint-go-second"), hint_in_words(Hint::FollowMethod, &shown, story)])
        }
        (given, true) => paragraph([t!("suppose-you-start"), hint_in_words(given, &shown, story)]),
        (Hint::NoWinningMove, _) if table.could_undo_a_mistake() => {
            paragraph([t!("hint-no-winning-move"), t!("hint-undo")])
        }
        (given, _) => hint_in_words(given, &shown, story),
    };
    t!("hint-step", step = table.hint, steps = HINT_STEPS, hint = words)
}

fn hint_in_words(hint: Hint, game: &Game, story: Story) -> String {
    let (position, (from, pile)) = (&game.position(), source(hint.source().unwrap_or_default(), game.pile_count()));
    let words = teaching(&position.rules.takes);
    match hint {
        Hint::Ask => paragraph([t!("you-can-win"), words.question(position, story)]),
        Hint::Leave { .. } if story == Story::Queen => {
            let goal = position.advised_move().and_then(|advised| position.after(advised).ok());
            t!("queen-hint-square", square = goal.as_ref().map(queen::square).unwrap_or_default())
        }
        Hint::Play(Move { from, amount }) if story == Story::Queen => {
            t!("queen-hint-move", way = queen::way(from), count = amount)
        }
        Hint::Leave { from: piles, left } if story.is_counting() => {
            let totals: Vec<_> =
                piles.among(&game.start().piles).iter().zip(left).map(|(all, left)| all - left).collect();
            t!("hint-total", from = from, pile = pile, total = sizes(&totals))
        }
        Hint::Leave { left, .. } => match left[..] {
            [count] if game.pile_count() == 1 => t!("hint-leave", look = story.word(), count = count),
            [count] => t!("hint-leave-in-pile", look = story.word(), count = count, pile = pile),
            _ => t!("hint-leave-in-both", sizes = sizes(&left)),
        },
        Hint::Play(Move { amount, .. }) => {
            t!("hint-move", look = story.word(), amount = amount, from = from, pile = pile)
        }
        Hint::FollowMethod => words.method(position, story),
        Hint::FollowAfterASlip => paragraph([t!("hint-after-a-slip"), words.method(position, story)]),
        Hint::NoWinningMove => t!("hint-no-winning-move"),
        Hint::NothingSafeToLeave => t!("hint-nothing-safe"),
        Hint::HopeForASlip => t!("hint-hope-for-a-slip"),
    }
}

/// The first answer to "Why?": what can happen next, with nothing of the pattern.
pub fn what_comes_next(table: &Table) -> String {
    let (shown, position) = (table.shown(), table.position());
    if position.is_over() {
        return game_over(&position);
    }
    let [mover, other] = [shown.to_move(), shown.to_move().other()].map(|side| table.sheet.name(side));
    let Some((amount, left)) = position.advised_move().and_then(|best| Some((best.amount, position.after(best).ok()?)))
    else {
        return no_way_out(&position, &other);
    };
    let winning_move = match (Story::of(&table.sheet), &left.piles[..]) {
        (Story::Queen, _) => t_about!(mover, "why-can-move", square = queen::square(&left)),
        (Story::Track { target }, _) => t_about!(mover, "why-can-add", amount = amount, total = target - left.pieces()),
        (_, &[left]) => t_about!(mover, "why-can-take", amount = amount, left = left),
        (story, piles) => t_about!(mover, "why-can-leave", look = story.word(), sizes = row_of(piles)),
    };
    paragraph([winning_move, if left.is_over() { t!("retry-then-over") } else { no_way_out(&left, &mover) }])
}

/// Why the player to move is lost.
fn no_way_out(position: &Position, winner: &Name) -> String {
    if position.is_decided() {
        t!("why-forced")
    } else if position.legal_moves().flat_map(|played| position.after(played)).all(|left| left.has_win_at_once()) {
        t_about!(winner, "why-finishes")
    } else {
        t_about!(winner, "why-has-answers")
    }
}

fn game_over(position: &Position) -> String {
    t!("why-game-over", ending = position.rules.ending.word())
}

/// The second answer, in paragraphs: the method, and what it makes of the position.
pub fn pattern(position: &Position, story: Story) -> Vec<String> {
    if position.is_over() {
        return vec![game_over(position)];
    }
    // With one pile or a queen, the conclusion names the move.
    let advised = position.advised_move().filter(|_| position.piles.len() > 1 && story != Story::Queen);
    let the_move = advised.map(|advised| {
        let ((from, pile), left) =
            (source(advised.from, position.piles.len()), sizes(&advised.leaves(&position.piles)));
        t!("why-advised", look = story.word(), amount = number(advised.amount), from = from, pile = pile, left = left)
    });
    let words = teaching(&position.rules.takes);
    [words.whole_method(position, story), words.conclusion(position, story)].into_iter().chain(the_move).collect()
}

pub fn repeat(&Repeat { size, like, period }: &Repeat) -> String {
    let rounds = number((size - like) / period);
    t!("pile-repeats", size = number(size), like = like, rounds = rounds, period = period)
}

/// W or L, for the player to move.
pub fn outcome_letter(outcome: Outcome) -> String {
    match outcome {
        Outcome::Win => t!("letter-win"),
        Outcome::Loss => t!("letter-loss"),
    }
}
