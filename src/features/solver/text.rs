//! The solver's working.

use super::{NimSum, Size, ValueTable};
use crate::engine::game::notation::{Keyword, runs};
use crate::engine::game::{Ending, Move, Position, Rules, Source};
use crate::engine::solver::{Period, Periodicity, Solver};
use crate::platform::text::{all_of, letter, number, one_of, paragraph, run, sizes, source, t};

/// Past this many numbers or runs of numbers, a list is no help to read.
const MOST_LISTED: usize = 24;
/// Past this many sizes, their worths are listed apart from them.
const MOST_WITH_WORTHS: usize = 10;

pub fn what_worth_is(rules: &Rules) -> String {
    paragraph([t!("working-worth-means"), t!("working-safe-means", ending = rules.ending.word())])
}

pub fn periodicity(periodicity: Periodicity) -> String {
    match periodicity {
        Periodicity::Proven(Period { start, length }) => t!("working-period", length = length, start = start),
        Periodicity::NotFound { searched_to } => t!("working-no-period-found", most = searched_to),
        Periodicity::Never => t!("working-never-periodic"),
    }
}

/// How a period is known to hold for ever.
pub fn proof(table: &ValueTable) -> Option<String> {
    table.period().map(|_| t!("working-proof", count = table.rules.takes.largest()))
}

pub fn cell(Size { size, value, is_safe }: Size) -> String {
    if is_safe {
        t!("working-safe-cell", size = size, value = value)
    } else {
        t!("working-cell", size = size, value = value)
    }
}

fn in_runs(ascending: &[u64]) -> String {
    let mut runs: Vec<_> = runs(ascending).into_iter().map(run).collect();
    if runs.len() > MOST_LISTED {
        runs.splice(MOST_LISTED / 2..runs.len() - MOST_LISTED / 2, ["…".to_owned()]);
    }
    all_of(runs)
}

fn reaches(size: u64, reached: &[Size]) -> String {
    if reached.len() <= MOST_WITH_WORTHS {
        let with_worth = |reached: &Size| t!("working-with-worth", size = reached.size, value = reached.value);
        return t!("working-reaches", size = size, sizes = all_of(reached.iter().map(with_worth)));
    }
    let (sizes, mut values): (Vec<_>, Vec<_>) = reached.iter().map(|size| (size.size, size.value)).unzip();
    values.sort_unstable();
    values.dedup();
    t!("working-reaches-many", size = size, sizes = in_runs(&sizes), values = in_runs(&values))
}

/// Which sizes one size reaches, and why that gives it its value and makes it safe or not.
pub fn chosen_size(table: &ValueTable, Size { size, value, is_safe }: Size) -> String {
    let reached = table.reached_from(size);
    if reached.is_empty() {
        return t!("working-no-move", size = size, ending = table.rules.ending.word());
    }
    paragraph([
        reaches(size, &reached),
        t!("working-mex", size = size, value = value),
        match reached.iter().rfind(|size| size.is_safe).filter(|_| !is_safe) {
            Some(safe) => t!("working-not-safe", size = size, safe = safe.size),
            None => t!("working-safe", size = size),
        },
    ])
}

pub fn nim_sum(position: &Position, NimSum { sum, is_exception, .. }: &NimSum) -> Vec<String> {
    let verdict = match (is_exception, sum) {
        (true, _) => t!("working-exception-applies", sum = *sum),
        (false, 0) => t!("working-sum-zero"),
        (false, _) => t!("working-sum-not-zero", sum = number(*sum)),
    };
    let exception = (position.rules.ending == Ending::LastLoses).then(|| t!("working-exception"));
    exception.into_iter().chain([verdict]).collect()
}

/// A line for each pile that has a winning move. All of a pile's winning moves leave it the same value.
pub fn winning_moves(position: &Position) -> Vec<String> {
    let solver = Solver::shared(&position.rules);
    let line = |moves: &[Move]| {
        let Source::Pile(pile) = moves[0].from else { return None };
        let size = position.piles[pile];
        let (before, after) = (number(solver.grundy(size)), number(solver.grundy(size - moves[0].amount)));
        let amounts = one_of(moves.iter().map(|played| number(played.amount)));
        Some(t!("working-move", pile = letter(pile), amounts = amounts, before = before, after = after))
    };
    solver.winning_moves(position).chunk_by(|a, b| a.from == b.from).filter_map(line).collect()
}

pub fn spreadsheet(sizes: &[Size]) -> Vec<Vec<String>> {
    let row = |size: &Size| {
        vec![size.size.to_string(), size.value.to_string(), if size.is_safe { t!("yes") } else { t!("no") }]
    };
    [vec![t!("csv-size"), t!("csv-value"), t!("csv-safe")]].into_iter().chain(sizes.iter().map(row)).collect()
}

/// A line for each source that has a winning move, or one line on why none has.
pub fn winning_moves_in_words(position: &Position, winning: &[Move]) -> Vec<String> {
    if winning.is_empty() {
        return vec![if position.is_over() { t!("solver-game-over") } else { t!("solver-every-move-loses") }];
    }
    let line = |(index, moves): (usize, &[Move])| {
        let (from, pile) = source(moves[0].from, position.piles.len());
        let amounts = one_of(moves.iter().map(|played| number(played.amount)));
        let left = one_of(moves.iter().map(|played| sizes(&played.leaves(&position.piles))));
        match index {
            0 => t!("solver-take", amounts = amounts, from = from, pile = pile, left = left),
            _ => t!("solver-or-take", amounts = amounts, from = from, pile = pile, left = left),
        }
    };
    winning.chunk_by(|a, b| a.from == b.from).enumerate().map(line).collect()
}

/// How typed piles were read, where there is another way.
pub fn read_as(piles: &[u64]) -> String {
    t!("solver-read-as", count = piles.len(), sizes = sizes(piles))
}

pub fn other_reading(piles: &[u64]) -> String {
    t!("solver-other-reading", count = piles.len(), sizes = sizes(piles))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::subtraction;

    #[test]
    fn each_size_that_is_reached_stands_beside_its_own_worth() {
        let table = ValueTable::of(&subtraction("take=1,3,4").rules);
        let words = chosen_size(&table, table.sizes[8]);
        assert!(words.starts_with("From 8, one move reaches 4 (worth 2), 5 (worth 3) and 7 (worth 0)."), "{words}");
    }
}
