//! The rule in force, and the count.

use crate::engine::game::notation::Keyword;
use crate::engine::game::{Ending, Look, Position};
use crate::engine::{Opponent, Scoresheet, Table};
use crate::platform::text::{paragraph, row_of, t};
use crate::table::wording;

/// "Take 1 to 3."
pub fn what_to_take(position: &Position, look: Look) -> String {
    wording(&position.rules.takes).what_to_take(position, look)
}

/// "The last gem wins."
pub fn how_it_ends(sheet: &Scoresheet) -> String {
    match sheet.options.opponent {
        Opponent::Solo => t!("rule-solo"),
        _ => ending(sheet.game.start(), sheet.options.look),
    }
}

/// Both sentences, for a position that nobody is playing.
pub fn in_full(start: &Position, look: Look) -> String {
    paragraph([what_to_take(start, look), ending(start, look)])
}

fn ending(start: &Position, look: Look) -> String {
    // Without an amount of 1, a game can end with pieces left.
    match (look, &start.piles[..], start.rules.takes.smallest()) {
        (Look::Count, &[target], 1) => t!("rule-target", target = target, ending = start.rules.ending.word()),
        (Look::Count, ..) | (.., 2..) => t!("rule-last-move", ending = start.rules.ending.word()),
        _ if start.rules.ending == Ending::LastWins => t!("rule-last-piece-wins", look = look.word()),
        _ => t!("rule-last-piece-loses", look = look.word()),
    }
}

/// "17 gems left", or "Total 6 of 23".
pub fn count(table: &Table) -> String {
    let (left, all) = (table.position().pieces(), table.game().start().pieces());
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
        piles => t!("board-of-piles", count = count(table), sizes = row_of(piles)),
    }
}
