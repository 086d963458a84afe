use std::collections::HashMap;

use proptest::prelude::*;

use super::*;
use crate::engine::game::moves::{Move, Source};
use crate::engine::game::play::Game;
use crate::engine::game::position::MAX_SOLVER_PILE;
use crate::engine::game::rules::Ending::{LastLoses, LastWins};
use crate::engine::game::rules::{Ending, Rules};
use crate::engine::game::setup::{Setup, Side};
use crate::engine::opponent::Level;
use crate::testing::{any_game, link, quick_properties, seeded, take};

fn both(amount: u64) -> Move {
    Move { from: Source::Both, amount }
}

fn wythoff(a: u64, b: u64, ending: Ending) -> Position {
    Position::new(vec![a, b], Rules { takes: Takes::WYTHOFF, ending }).unwrap()
}

/// `pile` pieces, after a move that took `last`.
fn fibonacci(pile: u64, last: Option<u64>) -> Position {
    let start =
        Position::new(vec![pile + last.unwrap_or(0)], Rules { takes: Takes::FIBONACCI, ending: LastWins }).unwrap();
    last.map_or(start.clone(), |last| start.after(Move::from_pile(0, last)).unwrap())
}

fn assert_solved(position: &Position, wins: bool, winning: &[Move]) {
    assert_eq!((position.outcome() == Outcome::Win, &position.winning_moves()[..]), (wins, winning), "{position:?}");
}

#[test]
fn fibonacci_agrees_with_a_plain_search_up_to_200() {
    let mut wins = HashMap::new();
    for pile in 1..=200_u64 {
        let winning = |most: u64, wins: &HashMap<(u64, u64), bool>| -> Vec<Move> {
            let amounts = (1..=most.min(pile)).filter(|&amount| amount == pile || !wins[&(pile - amount, amount)]);
            amounts.map(|amount| Move::from_pile(0, amount)).collect()
        };
        for last in 1..=200 {
            let moves = winning(2 * last, &wins);
            assert_solved(&fibonacci(pile, Some(last)), !moves.is_empty(), &moves);
            assert_eq!(fibonacci(pile, Some(last)).legal_moves().count() as u64, pile.min(2 * last));
            wins.insert((pile, last), !moves.is_empty());
        }
        if pile > 1 {
            let moves = winning(pile - 1, &wins);
            assert_solved(&fibonacci(pile, None), !moves.is_empty(), &moves);
        }
    }
}

#[test]
fn wythoff_agrees_with_a_plain_search_up_to_120_under_both_endings() {
    for ending in [LastWins, LastLoses] {
        let mut wins = HashMap::new();
        for (a, b) in (0..=120_u64).flat_map(|a| (0..=120_u64).map(move |b| (a, b))) {
            let left = (1..=a).map(|n| (Move::from_pile(0, n), (a - n, b)));
            let down = (1..=b).map(|n| (Move::from_pile(1, n), (a, b - n)));
            let legal: Vec<_> = left.chain(down).chain((1..=a.min(b)).map(|n| (both(n), (a - n, b - n)))).collect();
            let moves: Vec<_> =
                legal.iter().filter(|(_, to)| wins.get(to) == Some(&false)).map(|&(played, _)| played).collect();
            wins.insert((a, b), if legal.is_empty() { ending == LastLoses } else { !moves.is_empty() });
            assert_solved(&wythoff(a, b, ending), wins[&(a, b)], &moves);
            assert!(wythoff(a, b, ending).legal_moves().eq(legal.iter().map(|&(played, _)| played)));
        }
    }
}

fn halves(pile: u64, ending: Ending) -> Position {
    Position::new(vec![pile], Rules { takes: Takes::HALF, ending }).unwrap()
}

#[test]
fn halves_agrees_with_a_plain_search_up_to_1000_under_both_endings() {
    for ending in [LastWins, LastLoses] {
        let mut wins = vec![ending == LastLoses];
        assert_solved(&halves(0, ending), wins[0], &[]);
        for pile in 1..=1_000_u64 {
            let legal = (1..=pile).filter(|amount| 2 * amount <= pile || pile == 1);
            let moves: Vec<_> = legal.clone().filter(|amount| !wins[(pile - amount) as usize]).map(take).collect();
            wins.push(!moves.is_empty());
            assert_solved(&halves(pile, ending), !moves.is_empty(), &moves);
            assert!(halves(pile, ending).legal_moves().eq(legal.map(take)));
        }
    }
}

#[test]
fn huge_piles_of_halves_agree_with_the_powers_of_two() {
    for (ending, safe) in [(LastLoses, (1 << 59) - 1), (LastWins, 3 * (1 << 58) - 1)] {
        assert_solved(&halves(safe, ending), false, &[]);
        assert_solved(&halves(safe - 1, ending), true, &[take(safe / 2)]);
        assert_solved(&halves(MAX_SOLVER_PILE, ending), true, &[take(MAX_SOLVER_PILE - safe)]);
    }
}

/// 1, 2, 3, 5, 8 and so on.
fn fibonacci_number(index: usize) -> u64 {
    (0..index).fold((1, 2), |(a, b), _| (b, a + b)).0
}

/// The indices of some Fibonacci numbers, ascending and without neighbours. Their sum is often near 10^18.
fn any_sum() -> impl Strategy<Value = Vec<usize>> {
    (0..60_usize, prop::collection::vec(2..5_usize, 45)).prop_map(|(lowest, steps)| {
        let indices = steps.iter().scan(lowest, |index, step| Some(std::mem::replace(index, *index + step)));
        indices.take_while(|&index| index < 84).collect()
    })
}

fn sum(indices: &[usize], shift: usize) -> u64 {
    indices.iter().map(|&index| fibonacci_number(index + shift)).sum()
}

proptest! {
    #![proptest_config(quick_properties())]

    /// The pile is built from its parts, so the answer is known without splitting it.
    #[test]
    fn huge_fibonacci_piles_turn_on_their_smallest_part(indices in any_sum()) {
        let (pile, smallest) = (sum(&indices, 0), fibonacci_number(indices[0]));
        let enough = smallest.div_ceil(2);
        prop_assert_eq!(fibonacci(pile, None).winning_moves()[0], Move::from_pile(0, smallest));
        prop_assert_eq!(fibonacci(pile, Some(enough)).outcome(), Outcome::Win);
        if enough > 1 {
            assert_solved(&fibonacci(pile, Some(enough - 1)), false, &[]);
        }
        assert_solved(&fibonacci(fibonacci_number(indices[indices.len() - 1]), None), false, &[]);
    }

    /// A sum whose smallest part has an even index is safe beside the same sum shifted up by one. No root is taken.
    #[test]
    fn huge_wythoff_pairs_agree_with_fibonacci_numerals(indices in any_sum(), extra in 1..1_000_u64, last_loses: bool) {
        let indices: Vec<_> = indices.iter().map(|index| index - indices[0] % 2).collect();
        let (a, b, ending) = (sum(&indices, 0), sum(&indices, 1), if last_loses { LastLoses } else { LastWins });
        assert_solved(&wythoff(a, b, ending), false, &[]);
        assert_solved(&wythoff(b, a, ending), false, &[]);
        prop_assert!(wythoff(a + extra, b, ending).winning_moves().contains(&Move::from_pile(0, extra)));
        prop_assert!(wythoff(a, b + extra, ending).winning_moves().contains(&Move::from_pile(1, extra)));
        prop_assert!(wythoff(a + extra, b + extra, ending).winning_moves().contains(&both(extra)));
        prop_assert_eq!(wythoff(a - 1, b - 1, ending).outcome(), Outcome::Win);
    }

    #[test]
    fn undo_restores_the_position_and_the_lead_up_reaches_it(sheet in any_game()) {
        let mut game = sheet.game;
        for position in game.positions_from(0).collect::<Vec<_>>().into_iter().rev() {
            prop_assert_eq!(&game.position(), &position);
            if !position.is_over() {
                let (start, moves) = position.variant().lead_up(&position);
                let setup = Setup::new(start.piles, start.rules, Side::One).unwrap();
                prop_assert!(Game::replay(setup, moves).unwrap().position().legal_moves().eq(position.legal_moves()));
            }
            game.undo();
        }
    }
}

#[test]
fn the_largest_piles_do_not_overflow() {
    let most = MAX_SOLVER_PILE;
    assert!(wythoff(most, most, LastWins).winning_moves().contains(&both(most)));
    assert_eq!(wythoff(0, most, LastLoses).winning_moves(), [Move::from_pile(1, most - 1)]);
    assert_eq!(fibonacci(1, Some(most - 1)).winning_moves(), [Move::from_pile(0, 1)]);
}

#[test]
fn an_illegal_move_is_refused_with_its_reason_and_changes_nothing() {
    for (query, tried, reason) in [
        ("piles=9&take=fibonacci", take(9), MoveError::WholePileAtOnce { most: 8 }),
        ("piles=9&take=fibonacci", take(0), MoveError::Nothing),
        ("piles=9&take=fibonacci", Move::from_pile(1, 1), MoveError::NoSuchPile),
        ("piles=9&take=fibonacci&moves=2", take(5), MoveError::MoreThanDouble { amount: 5, last: 2 }),
        ("piles=9&take=fibonacci&moves=6", take(4), MoveError::NotEnough { amount: 4, left: 3 }),
        ("piles=9&take=fibonacci&moves=6,3", take(1), MoveError::GameOver),
        ("piles=3,5&take=wythoff", both(4), MoveError::NotEnough { amount: 4, left: 3 }),
        ("piles=3,5&take=wythoff", both(0), MoveError::Nothing),
        ("piles=3,5&take=wythoff", Move::from_pile(2, 1), MoveError::NoSuchPile),
        ("piles=3,3&take=wythoff&moves=ab3", take(1), MoveError::GameOver),
        ("piles=9&take=half", take(5), MoveError::OverLimit { amount: 5, most: 4 }),
        ("piles=9&take=half", take(10), MoveError::OverLimit { amount: 10, most: 4 }),
        ("piles=1&take=half", take(2), MoveError::NotEnough { amount: 2, left: 1 }),
        ("piles=3,5&take=any", both(1), MoveError::OnePileOnly),
    ] {
        let mut game = link(query).game;
        assert_eq!((game.play(tried), game), (Err(reason), link(query).game), "{query}");
    }
}

/// How many of 1,000 games the starter wins.
fn wins(setup: &Setup, players: [Level; 2]) -> usize {
    let rng = &mut seeded(14);
    let mut is_won = || {
        let mut game = Game::new(setup.clone());
        while let Some(chosen) = players[game.to_move().index()].choose(&game, rng) {
            game.play(chosen).unwrap();
        }
        game.winner() == Some(Side::One)
    };
    (0..1_000).filter(|_| is_won()).count()
}

#[test]
fn the_named_games_can_be_won_against_hard_and_their_levels_are_apart() {
    for preset in Preset::named() {
        let (setup, rule) = (&preset.setup(), preset.id);
        let [easy, medium, hard] =
            [Level::Easy, Level::Medium, Level::Hard].map(|level| wins(setup, [level, Level::Hard]));
        assert!(easy + 100 < medium && medium + 100 < hard && hard == 1_000, "{rule}: {easy} {medium} {hard}");
    }
}
