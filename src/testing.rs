//! Shared by the unit tests.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::game::notation::Keyword;
use crate::game::{Game, Move, Rules, Setup, Side, Takes};
use crate::link::{GameLink, Query, Terms};

pub fn seeded(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

pub fn quick_properties() -> Config {
    Config { rng_seed: RngSeed::Fixed(23), failure_persistence: None, ..Config::default() }
}

pub fn link(query: &str) -> GameLink {
    Query::parse(query).unwrap().game().unwrap()
}

pub fn take(amount: u64) -> Move {
    Move { pile: 0, amount }
}

fn any_keyword<K: Keyword + std::fmt::Debug>() -> impl Strategy<Value = K> {
    select(K::WORDS).prop_map(|(value, _)| value)
}

/// A small game with random moves, often but not always played to its end.
pub fn any_link() -> impl Strategy<Value = GameLink> {
    let listed = prop::collection::vec(1..6_u64, 1..5).prop_map(|amounts| Takes::listed(&amounts).unwrap());
    let rules = (prop_oneof![1 => Just(Takes::ANY), 4 => listed], any_keyword())
        .prop_map(|(takes, ending)| Rules { takes, ending });
    let setup = (prop::collection::vec(1..8_u64, 1..4), rules, any_keyword())
        .prop_filter_map("no first move", |(piles, rules, first)| Setup::new(piles, rules, first).ok());
    let terms = (any_keyword(), any_keyword(), any::<bool>(), any::<bool>());
    (setup, terms, prop::collection::vec(any::<Index>(), 0..16)).prop_map(|(setup, terms, choices)| {
        let (versus, look, hints, coin) = terms;
        let coin = coin && setup.first() == Side::One;
        let mut game = Game::new(setup);
        for choice in choices {
            let legal: Vec<_> = game.position().legal_moves().collect();
            if !legal.is_empty() {
                game.play(*choice.get(&legal)).unwrap();
            }
        }
        GameLink { game, terms: Terms { versus, look, hints, coin } }
    })
}
