//! Matches.

use super::{names, t_about};
use crate::engine::game::Side;
use crate::engine::{Name, Standing, Table};
use crate::platform::text::t;

/// Who is ahead, and the score from their side.
fn lead(table: &Table) -> Option<(Name, String)> {
    let [one, two] = table.in_match.as_ref()?.wins;
    Some((table.sheet.name(if one < two { Side::Two } else { Side::One }), names::winners_score([one, two])))
}

pub fn headline(table: &Table) -> Option<String> {
    let (champion, score) = lead(table).filter(|_| table.champion().is_some())?;
    Some(t_about!(champion, "match-won", score = score))
}

/// How a match stands that is not yet decided.
pub fn standing(table: &Table) -> Option<String> {
    let ((leader, score), [one, two]) = (lead(table)?, table.in_match.as_ref()?.wins);
    Some(if one == two { t!("match-tied", score = score) } else { t_about!(leader, "match-leads", score = score) })
}

pub fn badge(table: &Table) -> Option<String> {
    table.in_match.as_ref().map(|state| t!("match-first-to", wins = state.rules.first_to))
}

/// What a game after the first opens with.
pub fn opening(table: &Table) -> Option<String> {
    let state = table.in_match.as_ref().filter(|state| state.is_under_way() && table.standing == Standing::Counts)?;
    Some(t!("match-game", number = state.games_played() + 1))
}
