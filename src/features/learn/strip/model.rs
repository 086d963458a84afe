use std::ops::RangeInclusive;

use crate::engine::game::{Look, Position, Rules};
use crate::engine::solver::{Outcome, Solver};
use crate::route::Route;

/// The longest strip, which still prints on one page.
pub const MAX_STRIP: u64 = 100;

pub const ROW_LENGTHS: RangeInclusive<u64> = 2..=20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Strip {
    pub rules: Rules,
    /// If the game counts up, the total that ends it. A size is then the steps still to go.
    pub target: Option<u64>,
    /// The squares to a row, once the player has chosen.
    pub row: Option<u64>,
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
        Self::new(&Position { piles: vec![20], rules: Rules::default() }, Look::Gems)
    }
}

impl Strip {
    /// A blank strip up to the largest pile, or up to [`MAX_STRIP`] if that is less.
    pub fn new(start: &Position, look: Look) -> Self {
        let (pile, rules) = (start.largest_pile(), start.rules.clone());
        let target = (look == Look::Count).then_some(pile);
        let solver = Solver::shared(&rules);
        let answers: Vec<_> = (0..=MAX_STRIP).map(|size| solver.outcome_by_values(&[size])).collect();
        let mut marks = vec![None; answers.len()];
        marks[0] = Some(answers[0]);
        Self { rules, target, row: None, largest: pile.min(MAX_STRIP), marks, answers, finding: None }
    }

    /// The address of the strip that helps with a game: up to its target, or else long enough for the pattern to repeat.
    pub fn covering(start: &Position, look: Look) -> Route {
        let pile = start.largest_pile();
        let (pile, look) = if look == Look::Count { (pile, look) } else { (pile.clamp(16, MAX_STRIP), Look::Gems) };
        Route::Strip(Some((Position { piles: vec![pile], rules: start.rules.clone() }, look)))
    }

    /// The target or the largest size, and the rules.
    pub fn position(&self) -> Position {
        Position { piles: vec![self.target.unwrap_or(self.largest)], rules: self.rules.clone() }
    }

    pub fn look(&self) -> Look {
        if self.target.is_some() { Look::Count } else { Look::Gems }
    }

    pub fn route(&self) -> Route {
        Route::Strip(Some((self.position(), self.look())))
    }

    /// The number that the square for a size shows.
    pub fn number(&self, size: u64) -> u64 {
        self.target.map_or(size, |target| target.saturating_sub(size))
    }

    /// The sizes on show, in the order of their numbers.
    pub fn sizes(&self) -> Vec<u64> {
        let mut sizes = Vec::from_iter(0..=self.largest);
        sizes.sort_by_key(|&size| self.number(size));
        sizes
    }

    /// Until the player chooses, it is near `usual`, and not one that would stand the answers in columns.
    pub fn row_length(&self, usual: u64) -> u64 {
        let settled = &self.answers[self.answers.len() / 2..];
        let hides_pattern =
            |&row: &u64| settled.iter().zip(&settled[row as usize..]).any(|(above, below)| above != below);
        self.row.or([usual, usual + 1].into_iter().find(hides_pattern)).unwrap_or(usual)
    }

    pub fn resize(&mut self, pile: u64) {
        if self.largest != pile.min(MAX_STRIP) {
            (self.largest, self.finding) = (pile.min(MAX_STRIP), None);
        }
    }

    pub fn answer(&self, size: u64) -> Outcome {
        self.answers[size as usize]
    }

    pub fn is_blank(&self) -> bool {
        self.marks[1..].iter().all(Option::is_none)
    }

    /// Blank, one mark, the other, and blank again. On a track the first is for a safe total, which loses for whoever is to move.
    pub fn cycle(&mut self, size: usize) {
        let [first, second] =
            if self.target.is_some() { [Outcome::Loss, Outcome::Win] } else { [Outcome::Win, Outcome::Loss] };
        let Some(mark) = self.marks.get_mut(size).filter(|_| size > 0) else { return };
        *mark = mark.map_or(Some(first), |mark| (mark == first).then_some(second));
        self.finding = None;
    }

    pub fn check(&mut self) {
        let sizes = || 0..=self.largest;
        let mark = |size: u64| self.marks[size as usize];
        let wrong = sizes().find(|&size| mark(size).is_some_and(|mark| mark != self.answer(size)));
        // On a track the stars are the answer, and the crosses only a way to it.
        let has_all_stars = self.target.is_some() && sizes().all(|size| !self.loses(size) || mark(size).is_some());
        let blank = sizes().find(|&size| mark(size).is_none()).filter(|_| !has_all_stars);
        self.finding = Some(match (wrong, blank) {
            (Some(size), _) => Finding::Wrong { size, refutation: self.refutation(size) },
            (None, Some(size)) => Finding::Blank(size),
            (None, None) => {
                Finding::Right { losing_sizes: self.sizes().into_iter().filter(|&size| self.loses(size)).collect() }
            }
        });
    }

    fn loses(&self, size: u64) -> bool {
        self.answer(size) == Outcome::Loss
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
