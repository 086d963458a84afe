//! A pupil who does just what the last hint says, without the solver, must win from every winnable position.

use super::*;
use crate::engine::game::{Ending, Game, Move, Position, Rules, Setup, Side, Source, notation};
use crate::testing::Search;

fn worths(worth: Worth, position: &Position) -> Vec<u64> {
    let mut by_size: Vec<u64> = Vec::new();
    for size in 0..=position.largest_pile() {
        let reached: Vec<_> =
            position.rules.takes.from_pile(size).map(|amount| by_size[(size - amount) as usize]).collect();
        by_size.push(match worth {
            Worth::ItsSize => size,
            Worth::LeftOverFromGroupsOf(group) => size % group,
            Worth::SmallestOutOfReach => (0..).find(|value| !reached.contains(value)).unwrap(),
        });
    }
    position.piles.iter().map(|&size| by_size[size as usize]).collect()
}

/// Whether leaving this position does what the method says.
fn obeys(method: &Method, left: &Position) -> bool {
    let set_aside = |ending| u64::from(ending == Ending::LastLoses);
    match *method {
        Method::Groups { size, ending } => {
            left.pieces().checked_sub(set_aside(ending)).is_some_and(|rest| rest % size == 0)
        }
        Method::WholePile(ending) => left.pieces() == set_aside(ending),
        Method::WorkUp { safe: SafeSizes::All(ref sizes) | SafeSizes::WithinReach(ref sizes), .. } => {
            sizes.contains(&left.pieces())
        }
        Method::Mirror => {
            left.pieces() == 2 * left.largest_pile()
                && left.piles.iter().all(|size| [0, left.largest_pile()].contains(size))
        }
        Method::PairUp { worth, ending } => match worths(worth, left) {
            worths if ending == Ending::LastLoses && worths.iter().all(|&worth| worth <= 1) => {
                worths.iter().sum::<u64>() % 2 == 1
            }
            worths => (0..8).all(|bit| worths.iter().filter(|&&worth| worth >> bit & 1 == 1).count() % 2 == 0),
        },
    }
}

fn games() -> Vec<Game> {
    let mut piles: Vec<Vec<u64>> = (1..=70).map(|size| vec![size]).collect();
    piles.extend((1..=11).flat_map(|a| (1..=11).map(move |b| vec![a, b])));
    piles.extend((1..=5).flat_map(|a| (a..=6).flat_map(move |b| (b..=7).map(move |c| vec![b, c, a]))));
    let mut games = Vec::new();
    for takes in ["any", "1", "1-2", "1-3", "1-5", "2", "2,3", "1,3,4", "2,4,7", "3,5", "1,4,9,16", "2-6", "20,45"] {
        for ending in [Ending::LastWins, Ending::LastLoses] {
            let rules = Rules { takes: notation::parse_takes(takes).unwrap(), ending };
            games.extend(
                piles.iter().flat_map(|piles| Setup::new(piles.clone(), rules.clone(), Side::One)).map(Game::new),
            );
        }
    }
    // And with a pile emptied, which changes the method.
    let emptied = games.iter().filter_map(|game| {
        let first = Move::from_pile(0, game.position().piles[0]);
        Game::replay(game.setup().clone(), vec![first]).ok().filter(|game| !game.is_over())
    });
    [emptied.collect(), games].concat()
}

#[test]
fn every_move_that_obeys_the_last_hint_wins_and_all_advice_is_about_one_of_them() {
    let mut search = Search::default();
    for game in games() {
        let position = game.position();
        let obedient = |method| -> Vec<Move> {
            position.legal_moves().filter(|&played| obeys(&method, &position.after(played).unwrap())).collect()
        };
        let moves = obedient(Method::simplest(&position));
        let Some(advised) = hinted_move(&position, MOVE_STEP) else {
            assert!(!search.mover_wins(&position) && moves.is_empty(), "{position:?}");
            assert_eq!(hint(&position, HINT_STEPS), Hint::FollowAfterASlip);
            continue;
        };
        assert!(moves.iter().all(|&played| !search.mover_wins(&position.after(played).unwrap())), "{position:?}");
        assert!(moves.contains(&advised), "{position:?}");
        let Source::Pile(pile) = advised.from else { panic!("{position:?}") };
        let leave = Hint::Leave { from: advised.from, left: vec![position.piles[pile] - advised.amount] };
        assert_eq!([2, 3, 4].map(|step| hint(&position, step)), [leave, Hint::Play(advised), Hint::FollowMethod]);
    }
}
