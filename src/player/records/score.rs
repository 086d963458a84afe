//! Totals, all derived from the games.

use std::collections::HashMap;

use crate::engine::game::Side;
use crate::engine::opponent::Level;
use crate::engine::{Name, Scoresheet};

/// Who met whom.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Pairing {
    Level(Level),
    Friends([Name; 2]),
}

impl Pairing {
    pub fn of(sheet: &Scoresheet) -> Self {
        sheet.level().map_or_else(|| Self::Friends([sheet.name(Side::One), sheet.name(Side::Two)]), Self::Level)
    }

    /// The same for all spellings of the names, with this side's name first.
    fn identity(&self, side: Side) -> Self {
        match self {
            Self::Friends(names) => Self::Friends([side, side.other()].map(|side| names[side.index()].identity())),
            level => level.clone(),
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

    /// By side, with help or without.
    pub fn all_wins(&self) -> [u64; 2] {
        [0, 1].map(|side| self.wins[side] + self.assisted[side])
    }

    pub fn games(&self) -> u64 {
        self.wins.iter().chain(&self.assisted).sum()
    }

    /// Side one's unassisted wins, as a rounded percentage of all games.
    pub fn win_rate(&self) -> u64 {
        (200 * self.wins[0] + self.games()) / (2 * self.games()).max(1)
    }
}

/// The scores of many pairings. Friends stay the same pair when they swap sides or capitals.
#[derive(Clone, Debug, Default)]
pub struct Scores {
    /// In the order in which the pairings were first seen.
    scores: Vec<Score>,
    places: HashMap<Pairing, usize>,
}

impl Scores {
    pub fn all(&self) -> &[Score] {
        &self.scores
    }

    /// The place of a pairing's score, and the side that the pairing's side one has in it.
    fn find(&self, pairing: &Pairing) -> Option<(usize, Side)> {
        [Side::One, Side::Two].into_iter().find_map(|side| Some((*self.places.get(&pairing.identity(side))?, side)))
    }

    /// From the sides of `pairing`.
    pub fn of(&self, pairing: Pairing) -> Score {
        let Some((place, side)) = self.find(&pairing) else { return Score::new(pairing) };
        let by_side = |counts: [u64; 2]| [counts[side.index()], counts[side.other().index()]];
        Score { pairing, wins: by_side(self.scores[place].wins), assisted: by_side(self.scores[place].assisted) }
    }

    pub fn add(&mut self, sheet: &Scoresheet, assisted: bool) {
        let (pairing, Some(winner)) = (Pairing::of(sheet), sheet.winner()) else { return };
        let (place, side) = self.find(&pairing).unwrap_or_else(|| {
            self.places.insert(pairing.identity(Side::One), self.scores.len());
            self.scores.push(Score::new(pairing));
            (self.scores.len() - 1, Side::One)
        });
        let (score, is_apart) = (&mut self.scores[place], assisted && sheet.level().is_some() && winner == Side::One);
        let counts = if is_apart { &mut score.assisted } else { &mut score.wins };
        counts[if winner == Side::One { side } else { side.other() }.index()] += 1;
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
