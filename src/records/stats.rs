//! Totals, all derived from the games.

use super::Played;
use crate::game::Side;
use crate::opponent::Level;

/// Who met whom.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pairing {
    Level(Level),
    Friends([String; 2]),
}

impl Pairing {
    pub fn of(played: &Played) -> Self {
        match played.terms.versus.level() {
            Some(level) => Self::Level(level),
            None => Self::Friends([played.name(Side::One).to_owned(), played.name(Side::Two).to_owned()]),
        }
    }

    /// Where side one of `other` sits in this pairing, if the same two are playing.
    /// Friends stay the same pair when they swap seats or capitals.
    pub fn seat_of(&self, other: &Self) -> Option<Side> {
        let same = |a: &String, b: &String| a.eq_ignore_ascii_case(b);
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
    /// People's wins in games where help was used.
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

    /// This score from the seats of `pairing`, if the same two are playing.
    pub fn seen_as(&self, pairing: &Pairing) -> Option<Self> {
        let mut score = Self { pairing: pairing.clone(), ..*self };
        if self.pairing.seat_of(pairing)? == Side::Two {
            score.wins.reverse();
            score.assisted.reverse();
        }
        Some(score)
    }

    /// The count that a game belongs to, if it is of this pairing.
    pub(super) fn count_for(&mut self, played: &Played) -> Option<&mut u64> {
        let (seat, winner) = (self.pairing.seat_of(&Pairing::of(played))?, played.winner()?);
        let counts = if played.assisted && played.is_person(winner) { &mut self.assisted } else { &mut self.wins };
        Some(&mut counts[if winner == Side::One { seat } else { seat.other() }.index()])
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
    pub fn add(&mut self, played: &Played) {
        self.current = if played.winner() == Some(Side::One) && !played.assisted { self.current + 1 } else { 0 };
        self.best = self.best.max(self.current);
    }
}
