use super::*;
use crate::engine::game::notation::{parse_moves, parse_piles};
use crate::engine::solver::Outcome;
use crate::testing::Search;

fn rows(query: &str) -> Vec<String> {
    test_cases_csv(&start(query)).lines().map(str::to_owned).collect()
}

#[test]
fn our_own_test_cases_are_all_read_and_right() {
    for game in GAMES.into_iter().chain(["piles=9&take=60,240,721,961", "piles=0", "piles=1000&take=1000"]) {
        let (rows, report) = (rows(game), check(game, &test_cases_csv(&start(game))));
        assert_eq!((report.right, report.passed_over), (rows.len() - 1, 1), "{game}");
        assert!(rows.len() < 1_500, "{game}");
        let large = &rows[rows.len() - 8..];
        assert!(["true", "false"].iter().all(|wins| large.iter().any(|row| row.contains(wins))), "{game}: {large:?}");
    }
}

#[test]
fn the_small_cases_have_every_winning_move_of_a_plain_search() {
    let mut search = Search::default();
    for game in GAMES {
        for row in rows(game).iter().skip(1) {
            let cells: Vec<_> = row.rsplitn(3, ',').collect();
            let position = Position { piles: parse_piles(cells[2], 0..=u64::MAX).unwrap(), ..start(game) };
            if position.pieces() <= 30 {
                let wins = |played: &_| !search.mover_wins(&position.after(*played).unwrap());
                let winning: Vec<_> = position.legal_moves().filter(wins).collect();
                assert_eq!(parse_moves(cells[0], position.piles.len()), Ok(winning), "{game}: {row}");
                assert_eq!(cells[1], search.mover_wins(&position).to_string(), "{game}: {row}");
            }
        }
    }
}

#[test]
fn the_cases_cover_the_range_and_the_edges() {
    assert_eq!(rows("piles=30")[..3], ["pile,wins,winning_moves", "0,false,", "1,true,1"]);
    for (game, wanted) in [
        ("piles=30", &["29,true,1", "30,true,2", "1000000000000000000,false,"][..]),
        ("piles=5&take=1-100", &["100,true,100", "101,false,"]),
        ("piles=3,5,7&take=any", &["pile_a,pile_b,pile_c,wins,winning_moves", "3,5,7,true,a1 b1 c1"]),
        ("piles=0,0,0&take=any&last=loses", &["0,0,0,true,", "1,0,0,false,", "1,1,0,true,a1 b1", "1,1,1,false,"]),
        ("piles=8,6&take=wythoff", &["1,1,true,ab1"]),
    ] {
        assert!(wanted.iter().all(|row| rows(game).contains(&(*row).to_owned())), "{game}");
    }
}

#[test]
fn every_game_has_a_small_tree_that_obeys_the_idea() {
    fn obeys(tree: &Tree) -> bool {
        let has_lost_branch = tree.branches.iter().any(|(_, left)| left.outcome == Outcome::Loss);
        let is_marked_rightly = tree.position.is_over() || has_lost_branch == (tree.outcome == Outcome::Win);
        let is_whole = tree.position.legal_moves().eq(tree.branches.iter().map(|(played, _)| *played));
        is_marked_rightly && is_whole && tree.branches.iter().all(|(_, left)| obeys(left))
    }
    for game in GAMES.into_iter().chain(["take=60,240,721,961", "take=500-1000&piles=1,1", "take=1000"]) {
        let tree = Tree::small(&start(game)).unwrap();
        assert!(obeys(&tree) && !tree.branches.is_empty(), "{game}");
        assert_eq!(check(game, &text::examples(&start(game))).right, 3, "{game}");
    }
}
