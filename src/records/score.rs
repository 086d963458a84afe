//! Totals, all derived from the games.

use crate::game::Side;
use crate::model::{Name, Scoresheet};
use crate::opponent::Level;

/// Who met whom.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pairing {
    Level(Level),
    Friends([Name; 2]),
}

impl Pairing {
    pub fn of(sheet: &Scoresheet) -> Self {
        sheet.level().map_or_else(|| Self::Friends([sheet.name(Side::One), sheet.name(Side::Two)]), Self::Level)
    }

    /// Where side one of `other` sits in this pairing, if the same two are playing.
    /// Friends stay the same pair when they swap sides or capitals.
    fn side_of(&self, other: &Self) -> Option<Side> {
        let same = Name::is_same_as;
        match (self, other) {
            (Self::Friends([a, b]), Self::Friends([c, d])) if same(a, c) && same(b, d) => Some(Side::One),
            (Self::Friends([a, b]), Self::Friends([c, d])) if same(a, d) && same(b, c) => Some(Side::Two),
            _ => (self == other).then_some(Side::One),
        }
    }
}

/// The results of one pairing under one set of rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score {
    pub pairing: Pairing,
    /// By side. Help is no excuse for losing, so all of the computer's wins are here.
    pub wins: [u64; 2],
    /// Wins against the computer in games where help was used. Friends agree on their help, so all their wins count.
    pub assisted: [u64; 2],
}

impl Score {
    pub fn new(pairing: Pairing) -> Self {
        Self { pairing, wins: [0; 2], assisted: [0; 2] }
    }

    pub fn games(&self) -> u64 {
        self.wins.iter().chain(&self.assisted).sum()
    }

    /// Side one's unassisted wins, as a rounded percentage of all games.
    pub fn win_rate(&self) -> u64 {
        (200 * self.wins[0] + self.games()) / (2 * self.games()).max(1)
    }

    /// This score from the sides of `pairing`, if the same two are playing.
    pub fn seen_as(&self, pairing: &Pairing) -> Option<Self> {
        let mut score = Self { pairing: pairing.clone(), ..*self };
        if self.pairing.side_of(pairing)? == Side::Two {
            score.wins.reverse();
            score.assisted.reverse();
        }
        Some(score)
    }

    /// Counts a result in the score of its pairing, which it starts if there is none.
    pub(super) fn tally(scores: &mut Vec<Self>, sheet: &Scoresheet, assisted: bool) {
        if !scores.iter_mut().any(|score| score.add(sheet, assisted)) {
            let mut first = Self::new(Pairing::of(sheet));
            first.add(sheet, assisted);
            scores.push(first);
        }
    }

    /// Counts a result if it is of this pairing, and says whether it was.
    fn add(&mut self, sheet: &Scoresheet, assisted: bool) -> bool {
        let (Some(side), Some(winner)) = (self.pairing.side_of(&Pairing::of(sheet)), sheet.winner()) else {
            return false;
        };
        let is_apart = assisted && sheet.is_person(winner) && !sheet.is_person(winner.other());
        let counts = if is_apart { &mut self.assisted } else { &mut self.wins };
        counts[if winner == Side::One { side } else { side.other() }.index()] += 1;
        true
    }
}

/// Unassisted wins in a row. An assisted win ends a streak, or undo could keep one alive for ever.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streaks {
    pub current: u64,
    pub best: u64,
}

impl Streaks {
    /// Adds the next game, in order of time.
    pub fn add(&mut self, sheet: &Scoresheet) {
        self.current = if sheet.winner() == Some(Side::One) && !sheet.assisted { self.current + 1 } else { 0 };
        self.best = self.best.max(self.current);
    }
}
