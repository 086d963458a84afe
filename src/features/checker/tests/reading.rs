use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::engine::game::notation::{joined, pile_letter, write_moves};
use crate::engine::game::{Move, Source};
use crate::engine::solver::Outcome;
use crate::testing::quick_properties;

/// Each line that is not passed over, by its number.
fn read(pile_count: usize, output: &str) -> Vec<(usize, Result<Answer, Fault>)> {
    let mut reader = Reader::new(pile_count);
    let readings: Vec<_> = output.lines().flat_map(|line| reader.read(line)).collect();
    let kept = |(line, reading): (Line, Reading)| match reading {
        Reading::Answer(answer) => Some((line.number, Ok(answer))),
        Reading::Unread(fault) => Some((line.number, Err(fault))),
        Reading::PassedOver => None,
    };
    readings.into_iter().chain(reader.finish()).filter_map(kept).collect()
}

/// As in `3,5,7 Win [a1]`.
fn in_short(pile_count: usize, output: &str) -> String {
    let write = |(_, reading): (usize, Result<Answer, Fault>)| match reading {
        Ok(Answer { piles, verdict, moves }) => {
            let verdict = verdict.map(|verdict| format!(" {verdict:?}")).unwrap_or_default();
            let moves = moves.map(|moves| format!(" [{}]", write_moves(&moves, pile_count))).unwrap_or_default();
            format!("{}{verdict}{moves}", joined(&piles, ","))
        }
        Err(fault) => format!("{fault:?}"),
    };
    read(pile_count, output).into_iter().map(write).collect::<Vec<_>>().join("; ")
}

fn assert_read(pile_count: usize, cases: &[(&str, &[&str])]) {
    let all = cases.iter().flat_map(|(meant, outputs)| outputs.iter().map(move |output| (output, meant)));
    let read = all.map(|(output, meant)| (output, meant, in_short(pile_count, output)));
    assert_eq!(read.filter(|(_, meant, read)| *meant != read).collect::<Vec<_>>(), []);
}

#[test]
fn lines_are_read_as_programs_print_them() {
    let wins = [
        "winningPosition(23) --> True",
        "winning_position(23) = true",
        "23\tTRUE",
        "23->W",
        "(23, True)",
        "n=23 | yes",
        "23 is a winning position.",
        "Pile 23: the first player wins",
        "23: Player 1 wins",
        "23 marbles - win",
        "Test 4: 23 True",
        "Case #1: 23 win",
        "23.0 True",
        "２３ WAHR",
    ];
    let losses = [
        "8 False",
        "8,lose",
        "\"8\";\"false\"",
        "8 is not a winning position",
        "Is 8 a winning position? False",
        "8: second player wins",
        "8 is a loss for the player to move",
        "{\"pile\": 8, \"win\": false}",
        "8 losing: True",
        "8: LOSE (False)",
        "8: No, you lose",
        "8 no win",
        "last loses: 8 False",
    ];
    let moves =
        ["23 take 3", "23: Computer takes 3 stones, leaving 20", "23 winning move: 3", "best_move(23) -> take 3"];
    assert_read(
        1,
        &[
            ("23 Win", &wins),
            ("8 Loss", &losses),
            ("23 [3]", &moves),
            ("23 Win [3]", &["23 True take 3", "23,win,take 3 from pile 1", "{'n': 23, 'win': True, 'move': 3}"]),
            ("23 [1,3]", &["23 take 1 or 3", "23 moves: [1, 3]"]),
            ("8 []", &["8 winning move: None", "8 no winning move", "8 moves []"]),
            ("8 [0]", &["8 take 0"]),
            ("1500 Loss", &["1,500 False", "1_500 lose", "1.500;false", "1 500;false"]),
            ("1000000000000000000 Loss", &["1,000,000,000,000,000,000: lose"]),
        ],
    );
    let from_a = [
        "3 5 7 take 1 from pile A",
        "(3,5,7) pile a, take 1",
        "3-5-7 a1",
        "3 5 7 take 1 from pile 0",
        "3 5 7 take 1 from the first pile",
        "A=3 B=5 C=7: take 1 from A",
    ];
    assert_read(
        3,
        &[
            (
                "3,5,7 Win",
                &[
                    "[3, 5, 7]: win",
                    "3,5,7,true",
                    "3 5 7 nim-sum=1 WIN",
                    "Game 1: 3 5 7 True",
                    "Pile 1: 3, Pile 2: 5, Pile 3: 7 -> True",
                ],
            ),
            ("3,5,7 [a1]", &from_a),
            ("3,5,7 Win [b1]", &["3 5 7 is a win, take 1 from pile B"]),
            ("3,5,7 [c1]", &["3 5 7 take 1 from pile 3"]),
            ("3,5,7 [a1,c1]", &["3 5 7 take 1 from A or take 1 from C"]),
            ("100,200,300 Loss", &["100,200,300,lose"]),
        ],
    );
    assert_read(2, &[("5,4 [ab3]", &["5 4 take 3 from both", "5 4: take 3 from piles A and B", "5 4 ab3"])]);
}

#[test]
fn a_header_says_what_a_bare_number_is() {
    let verdicts = [
        "pile,win\n23,1\n8,0",
        "N  winningPosition\n23 1\n8 0",
        "| size | win or lose |\n|---|---|\n| 23 | 1 |\n| 8 | 0 |",
    ];
    let opposites = [
        "pile;losing\n23;false\n8;true",
        "size,Grundy value,safe to leave\n23,3,no\n8,0,yes",
        "Größe\tGrundy-Wert\tSicher\n23\t3\tnein\n8\t0\tja",
    ];
    assert_read(
        1,
        &[
            ("23 Win; 8 Loss", &verdicts),
            ("23 Win; 8 Loss", &opposites),
            (
                "23 [3]; 8 [1]",
                &["pile,move\n23,3\n8,1", "Pile size   Winning move\n23 3\n8 1", "candies,bestMove\n23,3\n8,1"],
            ),
            ("23 Win [3]; 8 Loss", &["pile,wins,winning_moves\n23,true,3\n8,false,", "n,move,win\n23,3,1\n8,,0"]),
            // A title is no header.
            ("23 Win", &["Losing positions of Nim\n23 True", "Nim, last loses\n23 True"]),
            (
                "BareNumber(1)",
                &["pile,result\n23,1", "pile,winner\n8,1", "pile_a,pile_b,wins,winning_moves\n0,1,true,b1"],
            ),
        ],
    );
    assert_read(2, &[("3,5 Win [b2]", &["Pile 1,Pile 2,Win,From,Take\n3,5,1,B,2", "a b wins move\n3 5 True b2"])]);
}

#[test]
fn prompts_make_no_difference() {
    let outputs = [
        "$ python3 nim.py 30 --take 3\n23 True\n8 False\n$ ",
        "ada@lab:~/week3$ ./nim 30\n\n23 True\n8 False\nada@lab:~/week3$",
        "PS C:\\Users\\Ada\\lab 3> java Nim\n23 True\n8 False\nPS C:\\Users\\Ada\\lab 3>",
        ">>> import nim\n>>> nim.winningPosition(23)\nTrue\n>>> nim.winningPosition(8)\nFalse\n>>>",
        ">>> for n in (23, 8):\n...     print(n, win(n))\n...\n23 True\n8 False",
        ">>> table(30)\npile win\n23 1\n8 0",
        "> (win? 23)\n#t\n> (win? 8)\n#f",
        ">>> 23 True\n> 8 False",
        "In [1]: wins(23)\nOut[1]: True\n\nIn [2]: wins(8)\nOut[2]: False",
        "Enter a pile (1-100): 23\nWinning position: True\nHow many stones? 8\nYou lose",
        "Nim results\n===========\n# from 1 to 30\n23 True\n8 False",
    ];
    assert_read(1, &[("23 Win; 8 Loss", &outputs)]);
}

#[test]
fn what_cannot_be_read_or_can_be_read_in_two_ways_is_never_guessed() {
    assert_read(
        1,
        &[
            ("BareNumber(3)", &["23 3", "23,3", "move(23) --> 3", "23 True 3", "23 move to 3", "23 3 5 win"]),
            ("BareNumber(20)", &["23 take 3 -> 20"]),
            ("NoAnswer", &["23", "23 maybe", "winningPosition(8) --> None", "8 N"]),
            ("NoSizes", &["True", "take 3", "win"]),
            ("BothVerdicts", &["23 True False", "23 win lose", "23 True (expected False)", "8 win false"]),
            (
                "TrueOfWhat",
                &[
                    "isLosing(8) --> True",
                    "8 safe: yes",
                    "secondPlayerWins(8) = true",
                    "is_p_position(8) True",
                    "8 second player: True",
                ],
            ),
            ("WhichPosition", &["6: take 2 -> losing position", "6 take 2, leaving a loss"]),
            ("WhoWins(\"bob\")", &["8: Bob wins", "8 is a win for Bob"]),
            ("OddNumber(\"2.5\")", &["2.5 True", "23 take 2.5"]),
            ("OddNumber(\"-1\")", &["-1 True", "8 take -1"]),
            ("OddNumber(\"99999999999999999999\")", &["99999999999999999999 True"]),
            ("8 Loss; NoSizes", &["8 False\nTraceback (most recent call last):"]),
            ("TooLong", &[&"1 ".repeat(20_000)]),
        ],
    );
    assert_read(
        3,
        &[
            ("WhichPile", &["3 5 7 take 1", "3 5 7 take 1 from a heap", "3 5 7 take 1 from pile 1"]),
            ("TooFewSizes(2)", &["3 5 win"]),
        ],
    );
    assert_eq!(read(1, "pile win\n\n23\n8 lose\n9 3").iter().map(|(line, _)| *line).collect::<Vec<_>>(), [3, 4, 5]);
}

fn any_answer(pile_count: usize) -> impl Strategy<Value = Answer> {
    let size = || prop_oneof![0..30_u64, 0..2_000_u64, 0..=10_u64.pow(18)];
    let mut sources: Vec<_> = (0..pile_count).map(Source::Pile).collect();
    sources.extend((pile_count == 2).then_some(Source::Both));
    let played = (select(sources), size()).prop_map(|(from, amount)| vec![Move { from, amount }]);
    let verdict = select(&[Outcome::Win, Outcome::Loss][..]);
    (prop::collection::vec(size(), pile_count), prop::option::of(verdict), prop::option::of(played))
        .prop_filter("no answer", |(_, verdict, moves)| verdict.is_some() || moves.is_some())
        .prop_map(|(piles, verdict, moves)| Answer { piles, verdict, moves })
}

/// A way to print answers.
fn any_style() -> impl Strategy<Value = [&'static str; 6]> {
    [
        &["", "", ">>> ", "> ", "$ ", "  ", "\u{feff}", "ghci> "][..],
        &["_", "[_]", "(_)", "winningPosition(_)", "piles: _", "\"_\""],
        &[" ", ",", ", ", ";", "\t", " | ", "\u{a0}"],
        &[" ", ",", ": ", " --> ", " = ", "\t", " - ", " => ", ";"],
        &["True False", "win lose", "WIN LOSS", "yes no", "winning losing", "W L", "1st player wins,2nd player wins"],
        &["\n", "\r\n", "\n\n", " \n"],
    ]
    .map(select)
}

fn print(answer: &Answer, [prompt, frame, between, before, verdicts, end]: [&str; 6]) -> String {
    let (win, loss) = verdicts.split_once(',').or(verdicts.split_once(' ')).unwrap();
    let verdict = answer.verdict.map(|verdict| if verdict == Outcome::Win { win } else { loss }.to_owned());
    let moves = answer.moves.iter().flatten().map(|Move { from, amount }| match *from {
        Source::Pile(_) if answer.piles.len() == 1 => format!("take {amount}"),
        Source::Pile(pile) => format!("Take {amount} from pile {}", pile_letter(pile)),
        Source::Both => format!("take {amount} from both"),
    });
    let said: Vec<_> = verdict.into_iter().chain(moves).collect();
    format!("{prompt}{}{before}{}{end}", frame.replace('_', &joined(&answer.piles, between)), said.join(before))
}

proptest! {
    #![proptest_config(quick_properties())]

    #[test]
    fn any_answer_in_any_style_is_read_back(
        printed in (1..=8_usize).prop_flat_map(|count| prop::collection::vec((any_answer(count), any_style()), 1..20)),
    ) {
        let output: String = printed.iter().map(|(answer, style)| print(answer, *style)).collect();
        let read: Vec<_> = read(printed[0].0.piles.len(), &output).into_iter().map(|(_, answer)| answer).collect();
        prop_assert_eq!(read, printed.into_iter().map(|(answer, _)| Ok(answer)).collect::<Vec<_>>(), "{}", output);
    }

    #[test]
    fn any_text_is_accounted_for_and_worded(
        game in select(&GAMES[..]),
        output in r"((\PC{0,3}|[0-9]{1,21}|[,:>$#\[\]-]|win|no|take|moves|pile|a|ab2|both|True)[ ,]?|\n){0,60}",
    ) {
        let report = check(game, &output);
        prop_assert!(report.checked() + report.unread.len() + report.passed_over <= output.lines().count());
        for Wrong { piles, mistake, .. } in report.wrong.into_values() {
            let position = Position { piles, ..start(game) };
            prop_assert!(text::reason(&position, &mistake).ends_with('.'));
        }
    }
}
