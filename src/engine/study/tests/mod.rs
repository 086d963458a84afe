mod following_hints;

use proptest::prelude::*;

use super::*;
use crate::engine::game::{Ending, Move, Position, Side, Source};
use crate::engine::solver::Outcome;
use crate::testing::{any_game, link, quick_properties, subtraction, take};

/// Searches the game tree, without the solver.
fn mover_wins(position: &Position) -> bool {
    if position.is_over() {
        return position.rules.ending == Ending::LastLoses;
    }
    position.legal_moves().any(|played| !mover_wins(&position.after(played).unwrap()))
}

/// Whether the winner can force the end within so many moves.
fn ends_within(position: &Position, moves: u64) -> bool {
    let ends = |left: Position| moves > 0 && ends_within(&left, moves - 1);
    let mut left = position.legal_moves().map(|played| position.after(played).unwrap());
    match position.outcome() {
        _ if position.is_over() => true,
        Outcome::Win => left.any(|left| left.outcome() == Outcome::Loss && ends(left)),
        Outcome::Loss => left.all(ends),
    }
}

fn why(query: &str) -> Explanation {
    explain(&subtraction(query))
}

fn hints(query: &str) -> Vec<Hint> {
    (1..=HINT_STEPS).map(|step| hint(&link(query).game.position(), step)).collect()
}

fn says_mover_wins(conclusion: &Conclusion) -> bool {
    use Conclusion::*;
    match conclusion {
        WholePileWins | LeftOver { .. } | ReachesSafeSize { .. } | TimeToSwitch | Unpaired(_) => true,
        JustOneAlready | OnlyTheLastIsLeft | FullGroups { .. } | ReachesNoSafeSize { .. } | NoBundles | AllPaired => {
            false
        }
        OnlyOnes(ones) => ones % 2 == 0,
    }
}

proptest! {
    #![proptest_config(quick_properties())]

    #[test]
    fn verdicts_and_retries_agree_with_brute_force(
        link in any_game().prop_filter("too slow to search", |link| link.game.start().pieces() <= 13),
    ) {
        let (game, review) = (&link.game, Review::of(&link.game));
        prop_assert_eq!(review.verdicts.len(), game.moves().len());
        for (index, &verdict) in review.verdicts.iter().enumerate() {
            let before = game.truncated(index).position().clone();
            let wins = |played| !mover_wins(&before.after(played).unwrap());
            let expected = match (mover_wins(&before), wins(game.moves()[index])) {
                (false, _) => Verdict::NoWin,
                (true, true) => Verdict::Good,
                (true, false) => Verdict::Mistake,
            };
            prop_assert_eq!(verdict, expected);
            prop_assert_eq!(review.holders[index + 1] == game.mover(index), verdict == Verdict::Good);

            for tried in before.legal_moves() {
                let retry = Retry::at(index).answer(game, tried).unwrap();
                prop_assert_eq!(retry.attempt == Attempt::Found(tried), wins(tried));
                if let Attempt::Punished { reply: Some(_), .. } = retry.attempt {
                    prop_assert!(!mover_wins(&retry.line(game).position()));
                }
            }
        }
    }

    #[test]
    fn explanations_and_hints_agree_with_brute_force(
        link in any_game().prop_filter("over, or too slow to search", |link| {
            !link.game.is_over() && link.game.position().pieces() <= 13
        }),
    ) {
        let position = link.game.position();
        let wins = mover_wins(&position);
        if let Some(position) = position.subtraction() {
            prop_assert_eq!(says_mover_wins(&explain(position).conclusion), wins);
        }
        prop_assert_eq!(hint(&position, 1) == Hint::Ask, wins);
        if let Some(advised) = position.advised_move() {
            let fewest = (1..).find(|&moves| ends_within(&position, moves)).unwrap();
            prop_assert!(ends_within(&position.after(advised).unwrap(), fewest - 1), "a quicker win");
        }
    }
}

#[test]
fn mistakes_belong_to_the_side_that_made_them() {
    let review = Review::of(&link("piles=7&moves=1,1,2,3").game);
    assert_eq!((review.mistakes(Side::One), review.mistakes(Side::Two)), (vec![0, 2], vec![1]));
}

#[test]
fn a_retry_reveals_the_answer_and_refuses_illegal_moves() {
    let game = link("piles=7&moves=1,2,1,3").game;
    assert_eq!(Retry::at(0).reveal(&game).attempt, Attempt::Revealed(take(3)));
    assert!(Retry::at(0).answer(&game, take(4)).is_err());
}

#[test]
fn hints_give_away_one_thing_at_a_time() {
    let leave = |from, left: &[u64]| Hint::Leave { from, left: left.to_vec() };
    assert_eq!(hints("piles=23"), [Hint::Ask, leave(Source::Pile(0), &[20]), Hint::Play(take(3)), Hint::FollowMethod]);
    assert_eq!(
        hints("piles=8"),
        [Hint::NoWinningMove, Hint::NothingSafeToLeave, Hint::HopeForASlip, Hint::FollowAfterASlip]
    );
    assert_eq!(hints("piles=4,3,5&take=any")[1..3], [leave(Source::Pile(1), &[1]), Hint::Play(Move::from_pile(1, 2))]);
    assert_eq!(hints("piles=8,6&take=wythoff")[1], leave(Source::Both, &[5, 3]));
}

#[test]
fn the_method_fits_the_rules() {
    let method = |query| Method::simplest(&subtraction(query));
    assert_eq!(method("piles=8"), Method::Groups { size: 4, ending: Ending::LastWins });
    assert_eq!([method("piles=3,5&take=any"), method("piles=3,3&take=any")], [Method::Mirror, Method::Mirror]);
    let work_up = Method::WorkUp { safe: SafeSizes::All(vec![2, 3, 7, 8]), ending: Ending::LastLoses };
    assert_eq!(method("piles=9&take=2,3&last=loses"), work_up);
}

#[test]
fn the_picture_fits_the_rules() {
    assert_eq!(why("piles=23").picture, Some(Picture::Groups { last_aside: false, size: 4, groups: 5, remainder: 3 }));
    assert_eq!(
        why("piles=9&last=loses").picture,
        Some(Picture::Groups { last_aside: true, size: 4, groups: 2, remainder: 0 })
    );
    assert_eq!(
        why("piles=3&take=1,3,4").picture,
        Some(Picture::Strip(vec![(0, true), (1, false), (2, true), (3, false)]))
    );
    assert_eq!(
        why("piles=3,4,5&take=any").picture,
        Some(Picture::Columns { places: vec![4, 2, 1], values: vec![3, 4, 5] })
    );
    let Explanation { picture, conclusion, .. } = why("piles=4,8&last=loses");
    assert_eq!(
        (picture, conclusion),
        (Some(Picture::Columns { places: vec![], values: vec![0, 0] }), Conclusion::OnlyOnes(0))
    );
    assert_eq!(why("piles=1,1,3&take=any&last=loses").conclusion, Conclusion::TimeToSwitch);
    assert_eq!(why("piles=1000000000000000000,1&take=any").picture, None);
}
