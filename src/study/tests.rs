use proptest::prelude::*;

use super::*;
use crate::game::{Ending, Look, Position, Side};
use crate::link::Query;
use crate::solver::Outcome::{Loss, Win};
use crate::testing::{any_link, link, quick_properties, take};

/// Searches the game tree, without the solver.
fn mover_wins(position: &Position) -> bool {
    if position.is_over() {
        return position.rules.ending == Ending::LastLoses;
    }
    position.legal_moves().any(|played| !mover_wins(&position.after(played).unwrap()))
}

fn why(query: &str) -> (Option<Picture>, String) {
    let explanation = explain(&Query::parse(query).unwrap().position().unwrap(), Look::Gems);
    (explanation.picture, explanation.paragraphs.join(" "))
}

fn hints(query: &str) -> Vec<String> {
    let link = link(query);
    (1..=HINT_STEPS).map(|step| hint(&link.game, link.terms.look, step)).collect()
}

proptest! {
    #![proptest_config(quick_properties())]

    #[test]
    fn verdicts_and_retries_agree_with_brute_force(
        link in any_link().prop_filter("too slow to search", |link| link.game.setup().start().pieces() <= 13),
    ) {
        let (game, review) = (&link.game, Review::of(&link.game));
        prop_assert_eq!(review.verdicts.len(), game.moves().len());
        for (index, &verdict) in review.verdicts.iter().enumerate() {
            let before = game.truncated(index).position();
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
        link in any_link().prop_filter("over, or too slow to search", |link| {
            !link.game.is_over() && link.game.position().pieces() <= 13
        }),
    ) {
        let position = link.game.position();
        let conclusion = explain(&position, link.terms.look).paragraphs.pop().unwrap();
        let says_win = conclusion.contains("moves now can");
        prop_assert_eq!(says_win, mover_wins(&position), "{}", conclusion);
        prop_assert_eq!(hint(&link.game, link.terms.look, 1).starts_with("You can win"), says_win);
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
    let steps = hints("piles=23");
    assert!(!steps[0].contains(|c: char| c.is_ascii_digit()));
    assert_eq!(steps[1..3], ["Try to leave 20 gems.", "Take 3."]);
    assert!(steps[3].contains("groups of 4"));
    assert_eq!(hints("piles=3,4,5&take=any")[1..3], ["Try to leave 1 gem in pile A.", "Take 2 from pile A."]);
    assert!(hints("piles=3,5&take=any")[3].contains("equal"));
    assert_eq!(hints("take=1-4&look=count")[1..3], ["Bring the total to 3.", "Add 3."]);
}

#[test]
fn the_picture_fits_the_rules() {
    assert_eq!(why("piles=23").0, Some(Picture::Groups { last_aside: false, size: 4, groups: 5, remainder: 3 }));
    assert_eq!(
        why("piles=9&last=loses").0,
        Some(Picture::Groups { last_aside: true, size: 4, groups: 2, remainder: 0 })
    );
    assert_eq!(why("piles=3&take=1,3,4").0, Some(Picture::Strip(vec![(0, Loss), (1, Win), (2, Loss), (3, Win)])));
    assert_eq!(why("piles=3,4,5&take=any").0, Some(Picture::Columns { places: vec![4, 2, 1], values: vec![3, 4, 5] }));
    assert!(why("piles=1,1,3&take=any&last=loses").1.contains("Time for the switch"));
    assert_eq!(why("piles=1000000000000000000,1&take=any").0, None);
}

#[test]
fn the_strip_answers_the_smallest_wrong_mark() {
    let mut strip = Strip::new(5, link("piles=5").game.setup().rules().clone());
    let mut check_after = |taps: &[usize]| {
        taps.iter().for_each(|&size| strip.cycle(size));
        strip.check();
        strip.feedback()
    };
    assert_eq!(check_after(&[0, 1]), "Nothing is wrong so far. Next, think about 2.");
    assert_eq!(check_after(&[4, 2, 2]), "Look again at 2. Take 2 and you leave 0, where the other player loses.");
    assert!(check_after(&[2, 2]).ends_with("taking 1 leaves 3, taking 2 leaves 2 and taking 3 leaves 1."));
    assert!(check_after(&[3, 4, 5]).starts_with("All right! The losing sizes are 0, 4."));
}
