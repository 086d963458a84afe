//! Hints, explanations, and the answers of the solver and the number strip.

use super::t_about;
use crate::engine::game::notation::Keyword;
use crate::engine::game::{Game, Look, Move, Position};
use crate::engine::solver::Outcome;
use crate::engine::{HINT_STEPS, Hint, Mode, Table, hint};
use crate::platform::text::{number, paragraph, sizes, source, t};
use crate::table::teaching;

/// The hint on show, or whose move "Why?" is about.
pub fn advice(table: &Table) -> String {
    let shown = table.shown();
    if table.why && !shown.is_over() {
        let mover = table.sheet.name(shown.to_move());
        let follows_mistake = table.mistake().is_some_and(|index| table.mode == Mode::Review(index + 1));
        return if follows_mistake { t_about!(mover, "why-a-mistake") } else { t_about!(mover, "why-whose-move") };
    }
    if table.hint == 0 {
        return String::new();
    }
    let supposing = (table.mode == Mode::ChoosingStarter).then(|| t!("suppose-you-start"));
    let given = hint(&shown.position(), table.hint);
    let way_back = (given == Hint::NoWinningMove && table.could_undo_a_mistake()).then(|| t!("hint-undo"));
    let words = hint_in_words(given, &shown, table.sheet.options.look);
    t!(
        "hint-step",
        step = table.hint,
        steps = HINT_STEPS,
        hint = paragraph(supposing.into_iter().chain([words]).chain(way_back))
    )
}

fn hint_in_words(hint: Hint, game: &Game, look: Look) -> String {
    let (position, (from, pile)) = (&game.position(), source(hint.source().unwrap_or_default(), game.pile_count()));
    let words = teaching(&position.rules.takes);
    match hint {
        Hint::Ask => paragraph([t!("you-can-win"), words.question(position, look)]),
        Hint::Leave { from: piles, left } if look == Look::Count => {
            let totals: Vec<_> =
                piles.among(&game.start().piles).iter().zip(left).map(|(all, left)| all - left).collect();
            t!("hint-total", from = from, pile = pile, total = sizes(&totals))
        }
        Hint::Leave { left, .. } => match left[..] {
            [count] if game.pile_count() == 1 => t!("hint-leave", look = look.word(), count = count),
            [count] => t!("hint-leave-in-pile", look = look.word(), count = count, pile = pile),
            _ => t!("hint-leave-in-both", sizes = sizes(&left)),
        },
        Hint::Play(Move { amount, .. }) => {
            t!("hint-move", look = look.word(), amount = amount, from = from, pile = pile)
        }
        Hint::FollowMethod => words.method(position, look),
        Hint::FollowAfterASlip => paragraph([t!("hint-after-a-slip"), words.method(position, look)]),
        Hint::NoWinningMove => t!("hint-no-winning-move"),
        Hint::NothingSafeToLeave => t!("hint-nothing-safe"),
        Hint::HopeForASlip => t!("hint-hope-for-a-slip"),
    }
}

/// The paragraphs of "Why?". With one pile, its reasons name the move.
pub fn why(position: &Position, look: Look) -> Vec<String> {
    if position.is_over() {
        return vec![t!("why-game-over", ending = position.rules.ending.word())];
    }
    let the_move = position.advised_move().filter(|_| position.piles.len() > 1).map(|advised| {
        let ((from, pile), left) =
            (source(advised.from, position.piles.len()), sizes(&advised.leaves(&position.piles)));
        t!("why-advised", look = look.word(), amount = number(advised.amount), from = from, pile = pile, left = left)
    });
    teaching(&position.rules.takes).reasons(position, look).into_iter().chain(the_move).collect()
}

/// W or L, for the player to move.
pub fn outcome_letter(outcome: Outcome) -> String {
    match outcome {
        Outcome::Win => t!("letter-win"),
        Outcome::Loss => t!("letter-loss"),
    }
}
