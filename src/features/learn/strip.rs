//! The number strip: the player marks each size of one pile as winning or losing.

use crate::engine::game::{Position, Rules};
use crate::engine::solver::{Outcome, Solver};

/// The longest strip, which still prints on one page.
pub const MAX_STRIP: u64 = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Strip {
    pub rules: Rules,
    /// The largest size on show. Marks beyond it are kept.
    pub largest: u64,
    /// By size, from 0 to [`MAX_STRIP`]. Size 0 is given, as the place to start from.
    pub marks: Vec<Option<Outcome>>,
    answers: Vec<Outcome>,
    /// The result of the last check, until a mark changes.
    pub finding: Option<Finding>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    /// The smallest size with a wrong mark.
    Wrong {
        size: u64,
        refutation: Refutation,
    },
    /// No mark is wrong, and this is the smallest size without one.
    Blank(u64),
    Right {
        losing_sizes: Vec<u64>,
    },
}

/// Why a mark is wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refutation {
    NoMoveFits,
    WinsByTaking(u64),
    /// Each of these amounts leaves the other player a win.
    EveryMoveLoses(Vec<u64>),
}

impl Default for Strip {
    fn default() -> Self {
        Self::new(20, Rules::default())
    }
}

impl Strip {
    /// A blank strip up to `pile`, or up to [`MAX_STRIP`] if that is less.
    pub fn new(pile: u64, rules: Rules) -> Self {
        let solver = Solver::shared(&rules);
        let answers: Vec<_> = (0..=MAX_STRIP).map(|size| solver.outcome_by_values(&[size])).collect();
        let mut marks = vec![None; answers.len()];
        marks[0] = Some(answers[0]);
        Self { rules, largest: pile.min(MAX_STRIP), marks, answers, finding: None }
    }

    /// The position for a strip that helps with a game: long enough for the pattern to repeat.
    pub fn covering(start: &Position) -> Position {
        Position { piles: vec![start.largest_pile().max(16)], rules: start.rules.clone() }
    }

    /// The largest size and the rules.
    pub fn position(&self) -> Position {
        Position { piles: vec![self.largest], rules: self.rules.clone() }
    }

    pub fn resize(&mut self, pile: u64) {
        if self.largest != pile.min(MAX_STRIP) {
            (self.largest, self.finding) = (pile.min(MAX_STRIP), None);
        }
    }

    /// The right mark for each size on show.
    pub fn answers(&self) -> &[Outcome] {
        &self.answers[..=self.largest as usize]
    }

    pub fn is_blank(&self) -> bool {
        self.marks[1..].iter().all(Option::is_none)
    }

    /// Blank, then winning, then losing, then blank again.
    pub fn cycle(&mut self, size: usize) {
        let Some(mark) = self.marks.get_mut(size).filter(|_| size > 0) else { return };
        *mark = match mark {
            None => Some(Outcome::Win),
            Some(Outcome::Win) => Some(Outcome::Loss),
            Some(Outcome::Loss) => None,
        };
        self.finding = None;
    }

    pub fn check(&mut self) {
        let sizes = || 0..=self.largest;
        let mark = |size: u64| self.marks[size as usize];
        let wrong = sizes().find(|&size| mark(size).is_some_and(|mark| mark != self.answers[size as usize]));
        self.finding = Some(match (wrong, sizes().find(|&size| mark(size).is_none())) {
            (Some(size), _) => Finding::Wrong { size, refutation: self.refutation(size) },
            (None, Some(size)) => Finding::Blank(size),
            (None, None) => Finding::Right { losing_sizes: sizes().filter(|&size| self.loses(size)).collect() },
        });
    }

    fn loses(&self, size: u64) -> bool {
        self.answers[size as usize] == Outcome::Loss
    }

    fn refutation(&self, size: u64) -> Refutation {
        let amounts: Vec<u64> = self.rules.takes.from_pile(size).collect();
        match amounts.iter().find(|&amount| self.loses(size - amount)) {
            Some(&amount) => Refutation::WinsByTaking(amount),
            None if amounts.is_empty() => Refutation::NoMoveFits,
            None => Refutation::EveryMoveLoses(amounts),
        }
    }
}
