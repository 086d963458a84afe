//! A lone number track, explained by the totals to land on.

use leptos::prelude::*;

use crate::engine::game::Position;
use crate::engine::solver::{Outcome, Solver};
use crate::platform::text::{paragraph, sizes, t};
use crate::table::{Story, Tiles};

/// On a longer track, only so many are named and drawn, from the present total on.
const MOST_NAMED: usize = 12;
const MOST_DRAWN: u64 = 36;

pub struct Track {
    position: Position,
    total: u64,
    target: u64,
    safe_totals: Vec<u64>,
}

impl Track {
    pub fn of(position: &Position, story: Story) -> Option<Self> {
        let Story::Track { target } = story else { return None };
        let solver = Solver::shared(&position.rules);
        let is_safe = |total: &u64| solver.outcome_by_values(&[target - total]) == Outcome::Loss;
        let (total, safe_totals) = (target.checked_sub(position.pieces())?, (0..=target).filter(is_safe).collect());
        Some(Self { position: position.clone(), total, target, safe_totals })
    }

    pub fn method(&self) -> String {
        let spacing = self.position.rules.takes.maximum().filter(|_| self.safe_totals.len() > 1);
        let reason = spacing.map_or_else(|| t!("track-work-back"), |most| t!("track-apart", size = most + 1));
        let next: Vec<_> =
            self.safe_totals.iter().copied().filter(|&safe| safe > self.total).take(MOST_NAMED).collect();
        let named = match self.safe_totals.len() {
            count @ ..=MOST_NAMED => Some(t!("track-safe-totals", count = count, totals = sizes(&self.safe_totals))),
            _ => (!next.is_empty()).then(|| t!("track-next-totals", count = next.len(), totals = sizes(&next))),
        };
        paragraph([Some(t!("track-method")), named, Some(reason)].into_iter().flatten())
    }

    pub fn conclusion(&self) -> String {
        let total = self.total;
        match self.position.advised_move().map(|advised| advised.amount) {
            Some(amount) => t!("track-reaches-safe", total = total, amount = amount, safe = total + amount),
            None => t!("track-is-safe", total = total),
        }
    }

    pub fn picture(&self) -> impl IntoView + use<> {
        let first = if self.target < MOST_DRAWN { 0 } else { self.total };
        let totals = first..=self.target.min(first + MOST_DRAWN - 1);
        let tiles = totals.map(|total| (total, self.safe_totals.contains(&total))).collect();
        view! { <Tiles tiles here=self.total /> }
    }
}
