//! The rule in force, and the count.

use super::{number, one_of, paragraph, t};
use crate::game::notation::{Keyword, joined, runs};
use crate::game::{Ending, Look, Position, Takes};
use crate::model::{Opponent, Scoresheet, Table};

/// "1 to 3", "any amount", "1, 3 or 4".
pub fn amounts(takes: &Takes) -> String {
    let run =
        |(low, high): (u64, u64)| if low == high { number(low) } else { t!("amounts-range", low = low, high = high) };
    match (takes.maximum(), takes.list()) {
        (Some(2), _) => one_of([1, 2].map(number)),
        (Some(most), _) => run((1, most)),
        (_, Some(amounts)) => one_of(runs(amounts).into_iter().map(run)),
        (None, None) => t!("amounts-any"),
    }
}

/// "Take 1 to 3."
pub fn what_to_take(start: &Position, look: Look) -> String {
    let amounts = amounts(&start.rules.takes);
    match start.piles.len() {
        1 => t!("rule-amounts", look = look.word(), amounts = amounts),
        _ => t!("rule-amounts-one-of-several", look = look.word(), amounts = amounts),
    }
}

/// "The last gem wins."
pub fn how_it_ends(sheet: &Scoresheet) -> String {
    match sheet.options.opponent {
        Opponent::Solo => t!("rule-solo"),
        _ => ending(sheet.game.setup().start(), sheet.options.look),
    }
}

/// Both sentences, for a position that nobody is playing.
pub fn in_full(start: &Position) -> String {
    paragraph([what_to_take(start, Look::Gems), ending(start, Look::Gems)])
}

fn ending(Position { piles, rules }: &Position, look: Look) -> String {
    // Without an amount of 1, a game can end with pieces left.
    match (look, &piles[..], rules.takes.smallest()) {
        (Look::Count, &[target], 1) => t!("rule-target", target = target, ending = rules.ending.word()),
        (Look::Count, ..) | (.., 2..) => t!("rule-last-move", ending = rules.ending.word()),
        _ if rules.ending == Ending::LastWins => t!("rule-last-piece-wins", look = look.word()),
        _ => t!("rule-last-piece-loses", look = look.word()),
    }
}

/// "17 gems left", or "Total 6 of 23".
pub fn count(table: &Table) -> String {
    let (left, all) = (table.position().pieces(), table.game().setup().start().pieces());
    match table.sheet.options.look {
        Look::Gems => t!("gems-left", count = left),
        Look::Sticks => t!("sticks-left", count = left),
        Look::Count => t!("total-so-far", total = all - left, target = all),
    }
}

/// The board, for someone who cannot see it.
pub fn board(table: &Table) -> String {
    match &table.position().piles[..] {
        [_] => t!("board", count = count(table)),
        piles => t!("board-of-piles", count = count(table), sizes = joined(piles, ", ")),
    }
}
