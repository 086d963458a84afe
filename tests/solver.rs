//! The solver and Hard, against brute force and published values.

mod common;

use common::{BruteForce, ENDINGS, game, position, seeded, take};
use nim::game::Ending::{LastLoses, LastWins};
use nim::game::{Ending, Game, Move, Position, Rules, Setup, Side, Source, Takes};
use nim::opponent::Level;
use nim::solver::{Outcome, PileTooLarge, Solver, winning_position};

fn outcome(piles: &[u64], takes: &str, ending: Ending) -> Outcome {
    let position = position(piles, takes, ending);
    Solver::new(&position).unwrap().outcome(&position)
}

/// Hard's move is winning in every won position, so by induction it never loses one.
fn agree_with_brute_force(takes: &Takes, amounts: &[u64], positions: &[Vec<u64>]) {
    let mut rng = seeded(1);
    for ending in ENDINGS {
        let mut brute = BruteForce::new(amounts, ending);
        let rules = Rules { takes: takes.clone(), ending };
        let solver = Solver::new(&Position { piles: vec![200], rules: rules.clone() }).unwrap();
        for piles in positions {
            let position = Position { piles: piles.clone(), rules: rules.clone() };
            let winning = brute.winning_moves(piles);
            assert_eq!(solver.outcome(&position) == Outcome::Win, brute.mover_wins(piles), "{piles:?} {rules:?}");
            assert_eq!(solver.winning_moves(&position), winning, "{piles:?} {rules:?}");

            if let Ok(setup) = Setup::new(piles.clone(), rules.clone(), Side::One) {
                let chosen = Level::Hard.choose(&Game::new(setup), &mut rng).unwrap();
                assert!(
                    amounts.contains(&chosen.amount)
                        && matches!(chosen.from, Source::Pile(pile) if chosen.amount <= piles[pile])
                );
                assert!(winning.is_empty() || winning.contains(&chosen), "{piles:?} {rules:?}");
            }
        }
    }
}

fn up_to_three_piles_of_twelve() -> Vec<Vec<u64>> {
    let mut positions = Vec::new();
    for a in 0..=12 {
        positions.push(vec![a]);
        for b in 0..=12 {
            positions.push(vec![a, b]);
            positions.extend((0..=12).map(|c| vec![a, b, c]));
        }
    }
    positions
}

#[test]
fn one_pile_to_200_with_every_maximum_to_12() {
    let positions: Vec<_> = (0..=200).map(|size| vec![size]).collect();
    for most in 1..=12 {
        agree_with_brute_force(&Takes::up_to(most).unwrap(), &Vec::from_iter(1..=most), &positions);
    }
}

#[test]
fn three_piles_with_every_take_set_within_1_to_6() {
    let positions = up_to_three_piles_of_twelve();
    for set in 1..64 {
        let amounts: Vec<u64> = (1..=6).filter(|amount| set >> (amount - 1) & 1 == 1).collect();
        agree_with_brute_force(&Takes::listed(&amounts).unwrap(), &amounts, &positions);
    }
}

#[test]
fn three_piles_with_any_amount() {
    agree_with_brute_force(&Takes::ANY, &Vec::from_iter(1..=12), &up_to_three_piles_of_twelve());
}

#[test]
fn gemstones_is_lost_on_multiples_of_four() {
    assert!(winning_position(23) && winning_position(u64::MAX));
    assert!(!winning_position(8) && !winning_position(0));
}

fn assert_grundy_values(takes: &str, start: &[u64], period: &[u64]) {
    let solver = Solver::new(&position(&[1_000], takes, LastWins)).unwrap();
    for (size, &value) in (0..=1_000).zip(start.iter().chain(period.iter().cycle())) {
        assert_eq!(solver.grundy(size), value, "size {size}");
    }
}

#[test]
fn grundy_values_of_2_3_5_match_cgt_tools() {
    assert_grundy_values("2,3,5", &[], &[0, 0, 1, 1, 2, 2, 3]);
}

#[test]
fn grundy_values_of_1_4_10_match_oeis_a389690() {
    let start = [0, 1, 0, 1, 2, 0, 1, 0, 1, 2, 3, 2, 3, 0, 1, 3];
    assert_grundy_values("1,4,10", &start, &[0, 1, 0, 1, 2, 0, 1, 2, 0, 1, 2]);
}

#[test]
fn last_loses_switches_on_values_not_sizes() {
    assert_eq!(outcome(&[1, 1, 1, 1], "any", LastLoses), Outcome::Win);
    assert_eq!(outcome(&[1, 1, 1], "any", LastLoses), Outcome::Loss);
    assert_eq!(outcome(&[5, 5], "1-3", LastLoses), Outcome::Win);
    assert_eq!(outcome(&[4, 5], "1-3", LastLoses), Outcome::Loss);
}

#[test]
fn huge_piles_need_a_closed_form_or_a_period() {
    let huge = 10_u64.pow(18);
    let moves = |piles: &[u64], takes| {
        let position = position(piles, takes, LastWins);
        Solver::new(&position).map(|solver| solver.winning_moves(&position))
    };
    assert_eq!(moves(&[huge - 1], "1-3"), Ok(vec![take(3)]));
    assert_eq!(moves(&[huge, 1], "any"), Ok(vec![take(huge - 1)]));
    assert_eq!(moves(&[7 * huge + 1], "1,3,4"), Ok(vec![take(1)]));
    assert_eq!(moves(&[u64::MAX, 1], "wythoff"), Err(PileTooLarge));
    assert_eq!(moves(&[huge], "60,240,721,961"), Err(PileTooLarge));
}

#[test]
fn one_solver_follows_a_whole_game_of_fibonacci_nim_or_wythoffs_game() {
    let mut fibonacci = game(&[20], "fibonacci", LastWins);
    let solver = Solver::for_setup(fibonacci.setup());
    assert_eq!(solver.winning_moves(&fibonacci.position()), [take(2)]);
    fibonacci.play(take(2)).unwrap();
    assert_eq!(solver.outcome(&fibonacci.position()), Outcome::Loss);

    assert_eq!(solver.outcome(&position(&[1], "1,3,4", LastLoses)), Outcome::Loss);

    let wythoff = game(&[8, 6], "wythoff", LastWins);
    let best = Solver::for_setup(wythoff.setup()).winning_moves(&wythoff.position());
    assert_eq!(best, [Move { from: Source::Both, amount: 3 }]);
}
