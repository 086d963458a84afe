//! Where the Grundy values of a listed set start to repeat.

use super::grundy_table;
use crate::engine::game::MAX_PILE;

/// A search ends at this size, or sooner once it has tried this many moves, so that it never holds up the page.
const MOST_SIZES: usize = 200_000;
const MOST_MOVES: usize = 5_000_000;

/// From size `start` on, the values repeat every `length` sizes for ever.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Period {
    pub start: u64,
    pub length: u64,
}

impl Period {
    /// The smallest size in the pattern that has the same value as `size`.
    pub fn fold(self, size: u64) -> u64 {
        size.checked_sub(self.start).map_or(size, |past| self.start + past % self.length)
    }
}

/// What is known of the period of a rule's values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Periodicity {
    Proven(Period),
    NotFound {
        searched_to: u64,
    },
    /// With any amount, every size has a value of its own.
    Never,
}

/// The values as far as the search went, which is at least to [`MAX_PILE`], and the period if they prove one.
pub(super) fn search(amounts: &[u64]) -> (Vec<u64>, Option<Period>) {
    let (window, most) = (amounts.last().map_or(1, |&largest| largest as usize), most_sizes(amounts));
    let mut table = Vec::new();
    let mut largest = MAX_PILE as usize;
    loop {
        table = grundy_table(table, amounts, largest);
        let period = period_of(&table, window);
        if period.is_some() || largest >= most {
            return (table, period);
        }
        largest = most.min(2 * largest);
    }
}

/// In whole thousands, since the page states it.
fn most_sizes(amounts: &[u64]) -> usize {
    (MOST_MOVES / amounts.len().max(1)).min(MOST_SIZES) / 1_000 * 1_000
}

/// A value depends only on the `window` values before it. So once that many in a row repeat, all later ones do.
fn period_of(table: &[u64], window: usize) -> Option<Period> {
    let backwards: Vec<u64> = table.iter().rev().copied().collect();
    let length = first_repeat(&backwards, window)?;
    let start = (0..table.len() - length).rfind(|&size| table[size] != table[size + length]).map_or(0, |odd| odd + 1);
    Some(Period { start: start as u64, length: length as u64 })
}

/// Where the first `window` values come again, by the prefix function of Knuth, Morris and Pratt.
/// Comparing every window in turn would take `window` times as long on long runs of one value.
fn first_repeat(values: &[u64], window: usize) -> Option<usize> {
    let mut matched = vec![0; values.len()];
    for end in 1..values.len() {
        let mut count = matched[end - 1];
        while count > 0 && values[end] != values[count] {
            count = matched[count - 1];
        }
        matched[end] = count + usize::from(values[end] == values[count]);
        if matched[end] == window {
            return Some(end + 1 - window);
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::game::notation::parse_takes;
    use crate::engine::game::{Ending, Rules};
    use crate::engine::solver::Solver;

    fn solver(takes: &str) -> std::rc::Rc<Solver> {
        Solver::shared(&Rules { takes: parse_takes(takes).unwrap(), ending: Ending::LastWins })
    }

    fn proven(start: u64, length: u64) -> Periodicity {
        Periodicity::Proven(Period { start, length })
    }

    #[test]
    fn known_periods_are_found() {
        assert_eq!(solver("2,4,7").periodicity(), proven(8, 3));
        assert_eq!(solver("1,3,4").periodicity(), proven(0, 7));
        assert_eq!(solver("2,5,7").periodicity(), proven(0, 22));
        assert_eq!(solver("1000").periodicity(), proven(0, 2_000));
        assert_eq!(solver("1-3").periodicity(), proven(0, 4));
        assert_eq!(solver("any").periodicity(), Periodicity::Never);
    }

    #[test]
    fn every_small_set_has_the_shortest_and_earliest_period_that_a_long_table_shows() {
        for bits in 1..1_u64 << 10 {
            let amounts: Vec<u64> = (1..=10).filter(|amount| bits >> (amount - 1) & 1 == 1).collect();
            let long = grundy_table(Vec::new(), &amounts, 3_000);
            let holds = |start: usize, length: usize| (start..long.len() - length).all(|n| long[n] == long[n + length]);
            let length = (1..).find(|&length| holds(1_500, length)).unwrap();
            let start = (0..).find(|&start| holds(start, length)).unwrap();
            let solver = solver(&crate::game::notation::write_piles(&amounts));
            assert_eq!(solver.periodicity(), proven(start as u64, length as u64), "{amounts:?}");
            assert!((0..=3_000).all(|size| solver.grundy(size) == long[size as usize]), "{amounts:?}");
        }
    }

    #[test]
    fn a_period_is_not_claimed_until_a_whole_window_repeats() {
        // These values look like 0, 1, 0, 1 for a long time, and then stop doing so.
        let table = grundy_table(Vec::new(), &[1, 1_000], 1_000);
        assert_eq!(period_of(&table, 1_000), None);
        assert_eq!(solver("1,1000").periodicity(), proven(0, 1_001));
    }

    #[test]
    fn a_search_without_a_period_says_how_far_it_went() {
        let solver = solver("60,240,721,961");
        assert_eq!(solver.periodicity(), Periodicity::NotFound { searched_to: 200_000 });
        assert_eq!(solver.largest_pile(), 200_000);
    }
}
