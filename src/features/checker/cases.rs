//! The test cases: every small position, the edges of the rule, and some large positions.

use std::collections::BTreeSet;
use std::iter::successors;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::engine::game::notation::{joined, pile_letter, write_moves};
use crate::engine::game::{MAX_AMOUNT, MAX_SOLVER_PILE, Position};
use crate::engine::solver::{Outcome, Solver};

/// A range with more positions than this gives its smallest ones, and a sample of the others.
const MOST_IN_FULL: u64 = 1_001;
const SAMPLED: usize = 200;
/// The third still fits 32 bits. A program that tries every game will not get far with any.
const LARGE: [u64; 4] = [1_000, 1_000_000, 1_000_000_000, MAX_SOLVER_PILE];

/// It is for programs, and so the same in every language, with commas and no quotes.
pub fn test_cases_csv(start: &Position) -> String {
    let count = start.piles.len();
    let pile_names: Vec<_> = match count {
        1 => vec!["pile".to_owned()],
        _ => (0..count).map(|pile| format!("pile_{}", pile_letter(pile).to_ascii_lowercase())).collect(),
    };
    let row = |position: Position| {
        let moves = write_moves(&position.winning_moves(), count).replace(',', " ");
        format!("{},{},{moves}\n", joined(&position.piles, ","), position.outcome() == Outcome::Win)
    };
    format!("{},wins,winning_moves\n{}", pile_names.join(","), test_cases(start).map(row).collect::<String>())
}

/// The smallest come first, so that a slow program can stop where it must.
fn test_cases(start: &Position) -> impl Iterator<Item = Position> {
    let most = Solver::shared(&start.rules).largest_pile();
    let at = |piles| Position { piles, rules: start.rules.clone() };
    let all = [in_range(&start.piles), edges(start), large(start, most)].concat();
    let sorted: BTreeSet<_> = all.into_iter().map(|piles| (at(piles.clone()).pieces(), piles)).collect();
    sorted.into_iter().map(move |(_, piles)| at(piles)).filter(move |position| position.largest_pile() <= most)
}

fn in_range(range: &[u64]) -> Vec<Vec<u64>> {
    let count_up_to = |side: u64| range.iter().map(|&size| size.min(side) + 1).fold(1, u64::saturating_mul);
    let side = (1..MOST_IN_FULL).take_while(|&side| count_up_to(side) <= MOST_IN_FULL).last().unwrap_or(1);
    let with_pile = |all: Vec<Vec<u64>>, &most: &u64| {
        all.iter().flat_map(|piles| (0..=most.min(side)).map(move |size| [&piles[..], &[size]].concat())).collect()
    };
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(0);
    let sample = (0..SAMPLED).map(|_| range.iter().map(|&most| rng.random_range(0..=most)).collect());
    range.iter().fold(vec![Vec::new()], with_pile).into_iter().chain(sample).chain([range.to_vec()]).collect()
}

/// Each size at an edge, in one pile, in two and so on. The other piles are empty, or have 1.
fn edges(start: &Position) -> Vec<Vec<u64>> {
    let (takes, count) = (&start.rules.takes, start.piles.len());
    let largest_move = Some(takes.largest()).filter(|&largest| largest <= MAX_AMOUNT).unwrap_or(1);
    let around = |amount: u64| amount - 1..=amount + 2;
    let spread = |size| {
        (1..=count).flat_map(move |filled| [0, 1].map(|rest| [vec![size; filled], vec![rest; count - filled]].concat()))
    };
    [1, takes.smallest(), largest_move].into_iter().flat_map(around).flat_map(spread).collect()
}

/// At each size a few neighbours, and the lost position that winning moves lead to.
fn large(start: &Position, most: u64) -> Vec<Vec<u64>> {
    let near = |size: u64| (0..start.piles.len() as u64).map(|pile| size - size / 10 * pile).collect::<Vec<_>>();
    let after_winning_move = |piles: &Vec<u64>| {
        let position = Position { piles: piles.clone(), rules: start.rules.clone() };
        Some(position.after(*position.winning_moves().first()?).ok()?.piles)
    };
    let sizes = LARGE.into_iter().map(|size| size.min(most)).flat_map(|size| [size - 1, size]);
    // Where the rules remember a move, what it leaves may be won again as a start.
    let with_lost_one = |piles: Vec<u64>| [successors(Some(piles.clone()), after_winning_move).last(), Some(piles)];
    sizes.map(near).flat_map(with_lost_one).flatten().collect()
}
