//! Matches.

use super::t_about;
use crate::engine::game::Side;
use crate::engine::{Standing, Table};
use crate::platform::text::t;

pub fn headline(table: &Table) -> Option<String> {
    table.champion().map(|champion| t_about!(table.sheet.name(champion), "match-won"))
}

/// How the match stands after a game.
pub fn standing(table: &Table) -> Option<String> {
    let state = table.in_match.as_ref()?;
    let (most, least) = (state.wins[0].max(state.wins[1]), state.wins[0].min(state.wins[1]));
    let leader = table.sheet.name(if state.wins[0] == most { Side::One } else { Side::Two });
    Some(match state.champion() {
        Some(_) => t_about!(leader, "match-final-score", most = most, least = least),
        None if most == least => t!("match-level", wins = most),
        None => t_about!(leader, "match-leads", most = most, least = least),
    })
}

pub fn badge(table: &Table) -> Option<String> {
    table.in_match.as_ref().map(|state| t!("match-first-to", wins = state.rules.first_to))
}

/// What a game after the first opens with.
pub fn opening(table: &Table) -> Option<String> {
    let state = table.in_match.as_ref().filter(|state| state.is_under_way() && table.standing == Standing::Counts)?;
    Some(t!("match-game", number = state.games_played() + 1))
}
