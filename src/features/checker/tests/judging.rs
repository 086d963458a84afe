use super::*;
use crate::engine::game::MoveError;

/// What a program prints for 0 to 30.
fn printed(line: impl Fn(u64) -> String) -> String {
    (0..=30).map(|size| format!("{size} {}\n", line(size))).collect()
}

fn causes(query: &str, output: &str) -> String {
    let words = check(query, output).causes.into_iter().map(|cause| text::cause(&cause, &start(query).rules));
    words.collect::<Vec<_>>().join(" ")
}

#[test]
fn any_winning_move_is_right_and_so_is_any_legal_move_in_a_lost_position() {
    let report =
        check("piles=3,5,7&take=any", "3 5 7 a1\n3 5 7 b1\n3 5 7 win c1\n1 2 3 c3\n1 2 3 lose a1\n1 2 3 move None");
    assert_eq!((report.right, report.checked()), (6, 6));
    // A line is a start, from which the whole pile cannot be taken.
    let report = check("take=fibonacci", "0 False\n1 False\n13 False take 12\n20 take 2\n4 take 4");
    let mistakes: Vec<_> = report.wrong.into_values().map(|wrong| wrong.mistake).collect();
    assert_eq!((report.right, mistakes), (4, vec![Mistake::NotAllowed(MoveError::WholePileAtOnce { most: 3 })]));
}

#[test]
fn the_wrong_ones_come_smallest_first_with_their_reasons() {
    let report = check("piles=30", "23 take 2\n8 True\n9 take 4\n0 win\n12 take 0\n7 False\n5 move: None\n6 win");
    let reason = |Wrong { line, piles, mistake }| {
        format!("{} {}", line.number, text::reason(&Position { piles, ..start("piles=30") }, &mistake))
    };
    assert_eq!(
        report.wrong.into_values().map(reason).collect::<Vec<_>>(),
        [
            "4 This position is lost, not won. No move is left. The player who moved last has won.",
            "7 There is a winning move. Take 1, leaving 4.",
            "6 This position is won, not lost. Take 3, leaving 4.",
            "2 This position is lost, not won. Every move loses against perfect play.",
            "3 4 is not allowed: a move is 1 to 3. Take 1, leaving 8.",
            "5 A move must be at least 1. Every move loses here, so any legal one is right.",
            "1 That move leaves 21, from which the other player wins. Take 3, leaving 20.",
        ]
    );
}

#[test]
fn a_familiar_cause_is_named() {
    for (output, cause) in [
        (printed(|size| (size % 4 == 0).to_string()), "Every answer is inverted."),
        (printed(|size| (size % 4 != 1).to_string()), "as if the last move loses."),
        (printed(|size| format!("take {}", (size + 3) % 4)), "as if the last move loses."),
        (printed(|size| (size % 3 != 0).to_string()), "a move takes 1 to 2."),
        (printed(|size| format!("take {}", (size % 5).max(1))), "a move takes 1 to 4."),
        (printed(|size| (size % 3 != 1).to_string()), "last move loses. Your program seems to have another maximum"),
        (printed(|size| (size % 4 != 3).to_string()), "one piece more"),
    ] {
        let causes = causes("piles=30", &output);
        assert!(causes.contains(cause), "{cause}: {causes}");
    }
    let takes_nothing = check("piles=30", &printed(|size| format!("take {}", size % 4)));
    assert_eq!(takes_nothing.causes, [Cause::NotAllowed(8), Cause::TakesNothing]);
}

#[test]
fn no_cause_is_made_up() {
    let one_slip = printed(|size| (size % 4 != 0 || size == 20).to_string());
    for output in [
        "8 True",
        "8 True\n23 True",
        &one_slip,
        &printed(|_| "True".into()),
        "1 take 1\n2 take 1\n3 take 1",
        &printed(|size| (size % 4 != 0 || size == 0).to_string()),
    ] {
        assert_eq!(causes("piles=30", output), "", "{output}");
    }
}

#[test]
fn the_answers_for_another_game_are_traced_to_it() {
    for (own, other) in [
        ("piles=3,5,7&take=any", "piles=3,5,7&take=any&last=loses"),
        ("piles=9,9&take=1-3", "piles=9,9&take=any"),
        ("piles=8,6&take=wythoff&last=loses", "piles=8,6&take=wythoff"),
        ("piles=30&take=half", "piles=30&take=half&last=loses"),
        ("piles=30&take=1-20", "piles=30&take=1-19"),
    ] {
        let causes = check(own, &test_cases_csv(&start(other))).causes;
        assert_eq!(causes[0], Cause::OtherRules(start(other).rules), "{own}");
    }
}

#[test]
fn a_pile_beyond_the_solver_is_neither_right_nor_wrong() {
    for (query, most) in [("take=wythoff", 10_u64.pow(18)), ("piles=9,9&take=60,240,721,961", 200_000)] {
        let report = check(query, &format!("{most} 1 win\n{} 1 win", most + 1));
        assert_eq!((report.checked(), &report.unread[0].1), (1, &Fault::TooLarge { most }));
    }
}

#[test]
fn a_long_output_is_checked_in_slices_and_a_longer_one_is_refused() {
    let lines = |count| (0..count).map(|size| format!("{size} {}\n", size % 4 != 0)).collect::<String>();
    assert!(!Checking::begin(&start(""), &lines(100_000)).unwrap().is_done());
    assert_eq!(check("", &lines(100_000)).right, 100_000);
    let refusal = |output: &str| Checking::begin(&start(""), output).err();
    assert_eq!(
        [refusal(&lines(MAX_LINES)), refusal(&lines(MAX_LINES + 1))],
        [None, Some(TooMuch::Lines(MAX_LINES + 1))]
    );
    assert_eq!(refusal(&" ".repeat(MAX_BYTES + 1)), Some(TooMuch::Bytes));
}
