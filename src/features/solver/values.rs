//! The working behind the solver's verdict on a subtraction game.

use crate::engine::game::{Ending, MAX_PILE, Position, Rules};
use crate::engine::solver::{Outcome, Period, Periodicity, Solver};

/// How far the table goes until all of it is asked for.
const SIZES_AT_FIRST: std::ops::RangeInclusive<u64> = 20..=100;

/// Periods shorter than this go several to a row, or the table would be a thin ribbon.
const FEWEST_COLUMNS: u64 = 3;

/// One size of a single pile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub size: u64,
    pub value: u64,
    pub is_safe: bool,
}

/// Every size from 0 to [`MAX_PILE`], under some rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ValueTable {
    pub rules: Rules,
    pub sizes: Vec<Size>,
    pub periodicity: Periodicity,
}

impl ValueTable {
    pub fn of(rules: &Rules) -> Self {
        let solver = Solver::shared(rules);
        let size = |size| Size {
            size,
            value: solver.grundy(size),
            is_safe: solver.outcome_by_values(&[size]) == Outcome::Loss,
        };
        Self { rules: rules.clone(), sizes: (0..=MAX_PILE).map(size).collect(), periodicity: solver.periodicity() }
    }

    pub fn period(&self) -> Option<Period> {
        if let Periodicity::Proven(period) = self.periodicity { Some(period) } else { None }
    }

    /// The last size to show at first: enough for the pile, and for the pattern to come three times.
    pub fn last_at_first(&self, pile: u64) -> u64 {
        let pattern = self.period().map_or(0, |Period { start, length }| start + 3 * length - 1);
        let pile = if SIZES_AT_FIRST.contains(&pile) { pile } else { 0 };
        pattern.max(pile).clamp(*SIZES_AT_FIRST.start(), *SIZES_AT_FIRST.end())
    }

    /// The cells to a row where there is `room` for that many, and the blanks before size 0 that put the start of
    /// the pattern at the start of a row.
    pub fn grid(&self, room: u64) -> (u64, u64) {
        match self.period() {
            Some(Period { start, length }) if length <= room => {
                let columns = length * FEWEST_COLUMNS.div_ceil(length);
                (columns, (columns - start % columns) % columns)
            }
            _ => (if room >= 10 { 10 } else { 5 }, 0),
        }
    }

    /// The sizes that one move from `size` can leave, ascending.
    pub fn reached_from(&self, size: u64) -> Vec<Size> {
        let reached = self.rules.takes.from_pile(size).filter_map(|amount| self.sizes.get((size - amount) as usize));
        let mut reached: Vec<_> = reached.copied().collect();
        reached.reverse();
        reached
    }
}

/// The values of several piles, added without carrying.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NimSum {
    pub values: Vec<u64>,
    pub sum: u64,
    /// Whether the last move loses and no value is above 1, so that a sum of 1 is the safe one.
    pub is_exception: bool,
}

impl NimSum {
    pub fn of(position: &Position) -> Self {
        let solver = Solver::shared(&position.rules);
        let values: Vec<_> = position.piles.iter().map(|&size| solver.grundy(size)).collect();
        let is_exception = position.rules.ending == Ending::LastLoses && values.iter().all(|&value| value <= 1);
        Self { sum: values.iter().fold(0, |sum, value| sum ^ value), values, is_exception }
    }

    /// How many binary digits the widest value has.
    pub fn width(&self) -> usize {
        (u64::BITS - self.values.iter().fold(1, |all, value| all | value).leading_zeros()) as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::subtraction;

    fn table(query: &str) -> ValueTable {
        ValueTable::of(&subtraction(query).rules)
    }

    #[test]
    fn every_value_is_the_least_that_is_not_reached() {
        for takes in ["any", "1-3", "2,4,7", "1,3,4", "5,9"] {
            let table = table(&format!("take={takes}"));
            for Size { size, value, .. } in &table.sizes[..200] {
                let reached: Vec<_> = table.reached_from(*size).iter().map(|size| size.value).collect();
                assert_eq!((0..).find(|value| !reached.contains(value)), Some(*value), "{takes} {size}");
            }
        }
    }

    #[test]
    fn what_is_safe_follows_the_ending() {
        let safe = |query| {
            table(query).sizes[..10].iter().filter(|size| size.is_safe).map(|size| size.size).collect::<Vec<_>>()
        };
        assert_eq!([safe("take=1-3"), safe("take=1-3&last=loses")], [[0, 4, 8], [1, 5, 9]]);
    }

    #[test]
    fn rows_wrap_at_the_period_when_it_fits() {
        assert_eq!([table("take=1,3,4").grid(7), table("take=1,3,4").grid(6)], [(7, 0), (5, 0)]);
        assert_eq!(
            [table("take=2,4,7").grid(7), table("take=1").grid(7), table("take=any").grid(15)],
            [(3, 1), (4, 0), (10, 0)]
        );
    }

    #[test]
    fn the_sum_is_that_of_the_values() {
        let sum = NimSum::of(&subtraction("piles=5,4,9&last=loses"));
        assert_eq!(sum, NimSum { values: vec![1, 0, 1], sum: 0, is_exception: true });
    }
}
