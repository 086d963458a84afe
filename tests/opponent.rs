//! How each level plays, and how far apart the levels are.

mod common;

use std::collections::BTreeSet;

use common::{game, seeded};
use nim::game::Ending::{LastLoses, LastWins};
use nim::game::{Game, Preset, Side};
use nim::opponent::Level;
use rand::{Rng, RngExt};

/// Every amount that a level takes in 300 tries.
fn amounts(level: Level, game: &Game) -> Vec<u64> {
    let mut rng = seeded(2);
    let seen: BTreeSet<_> = (0..300).map(|_| level.choose(game, &mut rng).unwrap().amount).collect();
    seen.into_iter().collect()
}

/// Plays to the end. A player that is `None` moves at random.
fn winner(preset: &Preset, players: [Option<Level>; 2], rng: &mut impl Rng) -> Side {
    let mut game = Game::new(preset.setup());
    loop {
        if let Some(winner) = game.winner() {
            return winner;
        }
        let legal: Vec<_> = game.position().legal_moves().collect();
        let chosen = match players[game.to_move().index()] {
            Some(level) => level.choose(&game, rng).unwrap(),
            None => legal[rng.random_range(0..legal.len())],
        };
        game.play(chosen).unwrap();
    }
}

#[test]
fn hard_follows_the_ending() {
    assert_eq!(amounts(Level::Hard, &game(&[7], "1-3", LastWins)), [3]);
    assert_eq!(amounts(Level::Hard, &game(&[7], "1-3", LastLoses)), [2]);
    assert_eq!(amounts(Level::Hard, &game(&[1, 1, 3], "any", LastLoses)), [2]);
}

#[test]
fn hard_is_uniformly_random_when_lost() {
    let (lost, mut rng) = (game(&[8], "1-3", LastWins), seeded(3));
    let mut counts = [0; 3];
    for _ in 0..3_000 {
        counts[Level::Hard.choose(&lost, &mut rng).unwrap().amount as usize - 1] += 1;
    }
    assert!(counts.iter().all(|count| (900..1_100).contains(count)), "{counts:?}");
}

#[test]
fn easy_sees_only_a_win_that_is_there_at_once() {
    for size in 1..=3 {
        assert_eq!(amounts(Level::Easy, &game(&[size], "1-3", LastWins)), [size]);
        assert_eq!(amounts(Level::Easy, &game(&[size + 1], "1-3", LastLoses)), [size]);
    }
    assert_eq!(amounts(Level::Easy, &game(&[5], "1-3", LastWins)), [1, 2, 3]);
    assert_eq!(amounts(Level::Easy, &game(&[6], "1-3", LastLoses)), [1, 2, 3]);
}

#[test]
fn medium_sees_the_end_but_not_from_far_away() {
    assert_eq!(amounts(Level::Medium, &game(&[11], "1-3", LastWins)), [3]);
    assert_eq!(amounts(Level::Medium, &game(&[12], "1-3", LastLoses)), [3]);
    assert_eq!(amounts(Level::Medium, &game(&[2, 9], "any", LastWins)), [7]);
    assert_eq!(amounts(Level::Medium, &game(&[23], "1-3", LastWins)), [1, 2, 3]);
}

#[test]
fn every_preset_can_be_won_against_hard() {
    let mut rng = seeded(4);
    for preset in Preset::ALL {
        for _ in 0..50 {
            assert_eq!(winner(preset, [Some(Level::Hard); 2], &mut rng), Side::One, "{}", preset.name);
        }
    }
}

#[test]
fn the_levels_are_clearly_apart_and_as_documented() {
    const GAMES: usize = 5_000;
    let mut table = String::new();
    for preset in Preset::ALL.iter().filter(|preset| ["gemstones", "classic"].contains(&preset.id)) {
        let mut weaker = [-100.0; 2];
        for &level in Level::ALL {
            let rates = [None, Some(Level::Hard)].map(|rival| {
                let mut rng = seeded(5);
                let wins = (0..GAMES).filter(|_| winner(preset, [Some(level), rival], &mut rng) == Side::One);
                100.0 * wins.count() as f64 / GAMES as f64
            });
            table += &format!("| {} | {} | {:.1}% | {:.1}% |\n", preset.name, level.name(), rates[0], rates[1]);
            assert!(rates[0] > weaker[0] && rates[1] > weaker[1] + 10.0, "{table}");
            weaker = rates;
        }
    }
    assert!(include_str!("../docs/playing.md").contains(&table), "docs/playing.md should hold:\n{table}");
}
