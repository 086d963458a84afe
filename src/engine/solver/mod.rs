//! Exact answers for every position. `docs/mathematics.md` has the reasoning.
//!
//! ```
//! use nim::game::{Ending, Move, Position, Rules, Takes};
//! use nim::solver::{Outcome, Solver};
//!
//! let rules = Rules { takes: Takes::ANY, ending: Ending::LastWins };
//! let position = Position { piles: vec![3, 4, 5], rules };
//! let solver = Solver::new(&position)?;
//! assert_eq!(solver.outcome(&position), Outcome::Win);
//! assert_eq!(solver.winning_moves(&position), [Move::from_pile(0, 2)]);
//! # Ok::<(), nim::solver::PileTooLarge>(())
//! ```

mod period;

use std::cell::RefCell;
use std::rc::Rc;

pub(crate) use period::{Period, Periodicity};
use thiserror::Error;

use super::game::{Ending, MAX_SOLVER_PILE, Move, Position, Rules, Setup};

/// What perfect play brings the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The player to move can force a win.
    Win,
    /// The other player can.
    Loss,
}

impl Outcome {
    pub(crate) fn opposite(self) -> Self {
        if self == Self::Win { Self::Loss } else { Self::Win }
    }
}

/// A pile is too large for its rules, such as a listed set of amounts in whose values no period was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("Under these rules, so large a pile cannot be solved.")]
pub struct PileTooLarge;

/// Whether the player to move wins with `stones` under the Gemstones rules.
///
/// ```
/// assert!(nim::solver::winning_position(23));
/// assert!(!nim::solver::winning_position(8));
/// ```
pub fn winning_position(stones: u64) -> bool {
    Position { piles: vec![stones], ..Position::default() }.outcome() == Outcome::Win
}

/// Solves one position and every position that can follow it.
#[derive(Clone, Debug)]
pub struct Solver {
    rules: Rules,
    /// The Grundy value of each size, for a listed set. Empty for other rules.
    table: Vec<u64>,
    /// It extends the table to every size.
    period: Option<Period>,
}

impl Solver {
    /// Prepares for a position. Piles of up to 1,000 are never too large.
    pub fn new(position: &Position) -> Result<Self, PileTooLarge> {
        Some(Self::prepare(&position.rules))
            .filter(|solver| position.largest_pile() <= solver.largest_pile())
            .ok_or(PileTooLarge)
    }

    /// Prepares for every position of a game.
    pub fn for_setup(setup: &Setup) -> Self {
        Self::prepare(setup.rules())
    }

    fn prepare(rules: &Rules) -> Self {
        let (table, period) = rules.takes.list().map(period::search).unwrap_or_default();
        Self { rules: rules.clone(), table, period }
    }

    /// A solver for every pile up to [`Self::largest_pile`]. The latest is kept, because the page asks about the same
    /// rules many times a move, and a table can take millions of steps.
    pub(crate) fn shared(rules: &Rules) -> Rc<Self> {
        thread_local!(static LATEST: RefCell<Option<Rc<Solver>>> = const { RefCell::new(None) });
        LATEST.with_borrow_mut(|latest| {
            latest.take_if(|solver| solver.rules != *rules);
            Rc::clone(latest.get_or_insert_with(|| Rc::new(Self::prepare(rules))))
        })
    }

    pub(crate) fn periodicity(&self) -> Periodicity {
        match (self.rules.takes.maximum(), self.period) {
            (Some(most), _) => Periodicity::Proven(Period { start: 0, length: most + 1 }),
            (_, Some(period)) => Periodicity::Proven(period),
            _ if self.table.is_empty() => Periodicity::Never,
            _ => Periodicity::NotFound { searched_to: self.table.len() as u64 - 1 },
        }
    }

    /// The largest pile that it can answer for.
    pub(crate) fn largest_pile(&self) -> u64 {
        match self.periodicity() {
            Periodicity::NotFound { searched_to } => searched_to,
            _ if self.rules.takes.is_subtraction() => u64::MAX,
            _ => MAX_SOLVER_PILE,
        }
    }

    /// The Grundy value of one pile of a subtraction game.
    ///
    /// # Panics
    /// If `size` is one that [`Self::new`] refuses. So do the methods that take a position.
    pub fn grundy(&self, size: u64) -> u64 {
        match (self.rules.takes.maximum(), self.rules.takes.list()) {
            (Some(most), _) => size % (most + 1),
            (_, Some(_)) => {
                let size = self.period.map_or(size, |period| period.fold(size));
                self.table[usize::try_from(size).unwrap_or(usize::MAX)]
            }
            _ => size,
        }
    }

    /// The outcome for the player to move. With no move left, it is the result of the game.
    ///
    /// The position must be one that [`Position::new`] accepts.
    pub fn outcome(&self, position: &Position) -> Outcome {
        if position.rules == self.rules { position.variant().outcome(position, self) } else { position.outcome() }
    }

    /// Every move that leaves the other player lost, by source and then by amount.
    pub fn winning_moves(&self, position: &Position) -> Vec<Move> {
        if position.rules == self.rules {
            position.variant().winning_moves(position, self)
        } else {
            position.winning_moves()
        }
    }

    /// The outcome of a subtraction game with these piles.
    pub(crate) fn outcome_by_values(&self, piles: &[u64]) -> Outcome {
        // Adding an empty pile changes nothing, so the piles lose just when it would have to be worth 0.
        if self.losing_value(piles, None) == 0 { Outcome::Loss } else { Outcome::Win }
    }

    /// The one value that, beside the piles other than `except`, makes a lost position.
    pub(crate) fn losing_value(&self, piles: &[u64], except: Option<usize>) -> u64 {
        let (mut sum, mut all_small) = (0, true);
        for (_, &size) in piles.iter().enumerate().filter(|&(pile, _)| Some(pile) != except) {
            let value = self.grundy(size);
            sum ^= value;
            all_small &= value <= 1;
        }
        // Subtraction games are tame: last-loses differs only when no value exceeds 1.
        if self.rules.ending == Ending::LastLoses && all_small { sum ^ 1 } else { sum }
    }
}

/// Extends a table up to `largest`. Each size is worth the least value that no move from it reaches.
fn grundy_table(mut table: Vec<u64>, amounts: &[u64], largest: usize) -> Vec<u64> {
    // Stamping with the size saves clearing this for each one.
    let mut reached_from = vec![usize::MAX; amounts.len() + 1];
    for size in table.len()..=largest {
        for &amount in amounts {
            let Some(left) = size.checked_sub(amount as usize) else { break };
            reached_from[table[left] as usize] = size;
        }
        table.push(reached_from.iter().take_while(|&&stamp| stamp == size).count() as u64);
    }
    table
}
