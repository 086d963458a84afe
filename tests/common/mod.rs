//! Shared by the integration tests, each of which uses only a part.
#![allow(dead_code)]

use std::collections::HashMap;

use nim::game::{Ending, Game, Move, Position, Rules, Setup, Side, notation};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

pub const ENDINGS: [Ending; 2] = [Ending::LastWins, Ending::LastLoses];

/// A portable generator, so that seeded results are the same everywhere.
pub fn seeded(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

pub fn position(piles: &[u64], takes: &str, ending: Ending) -> Position {
    Position { piles: piles.to_vec(), rules: Rules { takes: notation::parse_takes(takes).unwrap(), ending } }
}

pub fn game(piles: &[u64], takes: &str, ending: Ending) -> Game {
    Game::new(Setup::new(piles.to_vec(), position(piles, takes, ending).rules, Side::One).unwrap())
}

pub fn take(amount: u64) -> Move {
    Move::from_pile(0, amount)
}

pub fn quick_properties() -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        rng_seed: proptest::test_runner::RngSeed::Fixed(23),
        failure_persistence: None,
        ..Default::default()
    }
}

/// Searches the whole game tree. It shares no logic with the crate.
pub struct BruteForce {
    amounts: Vec<u64>,
    last_loses: bool,
    known: HashMap<Vec<u64>, bool>,
}

impl BruteForce {
    pub fn new(amounts: &[u64], ending: Ending) -> Self {
        Self { amounts: amounts.to_vec(), last_loses: ending == Ending::LastLoses, known: HashMap::new() }
    }

    pub fn mover_wins(&mut self, piles: &[u64]) -> bool {
        if let Some(&known) = self.known.get(piles) {
            return known;
        }
        let stuck = piles.iter().all(|size| self.amounts.iter().all(|amount| amount > size));
        let wins = if stuck { self.last_loses } else { !self.winning_moves(piles).is_empty() };
        self.known.insert(piles.to_vec(), wins);
        wins
    }

    pub fn winning_moves(&mut self, piles: &[u64]) -> Vec<Move> {
        let mut moves = Vec::new();
        for pile in 0..piles.len() {
            for amount in self.amounts.clone().into_iter().filter(|&amount| amount <= piles[pile]) {
                let mut left = piles.to_vec();
                left[pile] -= amount;
                if !self.mover_wins(&left) {
                    moves.push(Move::from_pile(pile, amount));
                }
            }
        }
        moves
    }
}
