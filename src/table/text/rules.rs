//! The rule in force, and the count.

use super::{names, queen, t_about};
use crate::engine::game::notation::Keyword;
use crate::engine::game::{Ending, Look, Position};
use crate::engine::{Opponent, Scoresheet, Table};
use crate::platform::text::{paragraph, row_of, sizes, t};
use crate::table::{Story, wording};

/// "Take 1 to 3."
pub fn what_to_take(position: &Position, story: Story) -> String {
    wording(&position.rules.takes).what_to_take(position, story)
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
    paragraph([what_to_take(start, Story::new(start, look)), ending(start, look)])
}

/// What the game of a form will be.
pub fn summary(sheet: &Scoresheet, typed_names: &[String; 2]) -> String {
    let (start, options, first) = (sheet.game.start(), sheet.options, sheet.game.setup().first());
    let piles = match start.piles[..] {
        [_] if options.look == Look::Count => None,
        _ if Story::of(sheet) == Story::Queen => Some(t!("queen-starts", square = queen::square(start))),
        [size] => Some(t!("summary-pile", size = size)),
        _ => Some(t!("summary-piles", sizes = sizes(&start.piles))),
    };
    let opponent = match options.opponent {
        Opponent::Computer(level) => Some(t!("summary-level", level = names::level(level))),
        Opponent::Solo => Some(t!("solo-explained")),
        Opponent::Away => Some(t!("by-link-explained")),
        Opponent::Friend | Opponent::Machine => None,
    };
    let starter = match options.opponent {
        Opponent::Solo => None,
        _ if options.coin => Some(t!("summary-coin")),
        _ => Some(t_about!(options.name(first, &typed_names[first.index()]), "summary-starts")),
    };
    let rule = paragraph([what_to_take(start, Story::of(sheet)), how_it_ends(sheet)]);
    let length = options.match_rules.map(|rules| t!("summary-match", count = rules.first_to));
    paragraph([piles, Some(rule), opponent, starter, length].into_iter().flatten())
}

pub fn ending(start: &Position, look: Look) -> String {
    // Without an amount of 1, a game can end with pieces left.
    match (look, &start.piles[..], start.rules.takes.smallest()) {
        _ if Story::new(start, look) == Story::Queen => t!("queen-ending", ending = start.rules.ending.word()),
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
        _ if Story::of(&table.sheet) == Story::Queen => t!("queen-on", square = queen::square(&table.position())),
        Look::Gems => t!("gems-left", count = left),
        Look::Sticks => t!("sticks-left", count = left),
        Look::Count => t!("total-so-far", total = all - left, target = all),
    }
}

/// The board, for someone who cannot see it.
pub fn board(table: &Table) -> String {
    match &table.position().piles[..] {
        piles @ [_, _, ..] if Story::of(&table.sheet) != Story::Queen => {
            t!("board-of-piles", count = count(table), sizes = row_of(piles))
        }
        _ => t!("board", count = count(table)),
    }
}
