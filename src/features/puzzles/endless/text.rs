use std::cmp::Ordering;

use super::{Endless, TOP_LEVEL, look_of};
use crate::engine::Standing;
use crate::engine::game::{Position, Side};
use crate::platform::text::{paragraph, t};
use crate::table::Story;
use crate::table::text::{rules, status};

pub fn title(endless: &Endless) -> String {
    t!("puzzle-title", level = endless.puzzle_level)
}

/// The sentences of the sign that the puzzle before did not have.
pub fn new_rules(endless: &Endless) -> Vec<String> {
    let sign = |start: &Position| {
        // With no pieces the sign gives the rule itself, and not the limit of one turn.
        let (look, emptied) = (look_of(start), Position { piles: vec![0; start.piles.len()], ..start.clone() });
        [rules::what_to_take(&emptied, Story::new(start, look)), rules::ending(start, look)]
    };
    let before = endless.earlier.last().map(sign).unwrap_or_default();
    sign(endless.table.game().start()).into_iter().filter(|rule| !before.contains(rule)).collect()
}

pub fn task(endless: &Endless) -> String {
    match new_rules(endless) {
        _ if endless.earlier.is_empty() => t!("puzzle-first"),
        changed if changed.is_empty() => t!("puzzle-same-rules"),
        changed => t!("puzzle-new-rules", count = changed.len(), rules = paragraph(changed)),
    }
}

pub fn moral(endless: &Endless) -> String {
    let Endless { level, run, best_run, ref table, .. } = *endless;
    let is_won = table.sheet.winner() == Some(Side::One);
    let cause = status::what_decided_it(table).filter(|_| !is_won);
    let change = match (table.standing, level.cmp(&endless.puzzle_level)) {
        (Standing::Practice, _) => Some(t!("puzzle-practice")),
        _ if level == TOP_LEVEL && !table.sheet.assisted => Some(t!("puzzle-top")),
        (_, Ordering::Greater) => Some(t!("puzzle-up", level = level)),
        (_, Ordering::Less) => Some(t!("puzzle-down", level = level)),
        _ => (is_won && table.sheet.assisted).then(|| t!("puzzle-with-help")),
    };
    let in_a_row = || if run == best_run { t!("puzzle-best-run", count = run) } else { t!("puzzle-run", count = run) };
    paragraph([cause, change, (table.standing == Standing::Recorded && run > 1).then(in_a_row)].into_iter().flatten())
}
