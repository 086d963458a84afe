//! The words of hints and of "Why?", where a right verdict could still mislead.

use super::super::{advice, rules, status};
use crate::engine::game::{Look, Position};
use crate::engine::{Mode, Scoresheet, Standing, Table, TableAction, Verdict, WhyStep, repeats};
use crate::route::{Query, game_query};
use crate::table::Story;
use crate::testing::app::next_move;
use crate::testing::{link, take};

fn after(query: &str, actions: &[TableAction]) -> Table {
    let mut table = Table::new(link(query), Standing::Practice);
    actions.iter().for_each(|&action| _ = table.apply(action));
    table
}

fn hint(query: &str, step: usize) -> String {
    advice::advice(&after(query, &vec![TableAction::Hint; step]))
}

fn pattern(query: &str) -> String {
    let table = after(query, &[]);
    advice::pattern(&table.position(), Story::of(&table.sheet)).join(" ")
}

fn position(query: &str) -> Position {
    Query::parse(query).unwrap().position().unwrap()
}

#[test]
fn a_hint_does_not_pass_over_a_win_at_once() {
    assert_eq!(hint("piles=5,5&take=wythoff", 3), "Hint 3 of 4: Move her 5 diagonally.");
    assert_eq!(hint("piles=50,50&take=wythoff", 3), "Hint 3 of 4: Take 50 from both piles.");
    assert_eq!(hint("piles=7&take=fibonacci&first=2&moves=3", 3), "Hint 3 of 4: Take 4.");
}

#[test]
fn why_tells_of_the_move_first_and_of_the_pattern_when_asked_again() {
    let mut table = after("piles=7&moves=1,2,1,3", &[TableAction::Review, TableAction::Why]);
    assert_eq!((table.why, table.shows_method), (Some(WhyStep::Move), false));
    assert_eq!(
        advice::what_comes_next(&table),
        "Sasquatch can take 2 and leave 4. Sasquatch can then win at once, whatever move comes next."
    );
    table.apply(TableAction::Why);
    assert_eq!((table.why, table.shows_method), (Some(WhyStep::Pattern), true));
}

#[test]
fn the_track_is_explained_in_totals() {
    let words = pattern("piles=23&take=1-4&look=count");
    assert!(words.contains("The safe totals are 3, 8, 13, 18 and 23."), "{words}");
    assert!(words.ends_with("From 0, whoever moves now can add 3, land on 3 and win."), "{words}");
}

#[test]
fn a_huge_pile_is_tied_to_a_small_one() {
    let [repeat] = repeats(&position("piles=123456789012345&take=2,4,7"), 100)[..] else { panic!() };
    assert_eq!(
        advice::repeat(&repeat),
        "The pattern repeats every 3, and 123,456,789,012,345 = 9 + 41,152,263,004,112 × 3. \
         So a pile of 123,456,789,012,345 is like a pile of 9."
    );
}

#[test]
fn fibonacci_speaks_only_of_parts_that_there_are() {
    let words = pattern("piles=8&take=fibonacci&moves=3");
    assert!(
        words.ends_with("that is left. Whoever moves now can take the whole pile of 5, and win at once."),
        "{words}"
    );
}

#[test]
fn halves_lists_the_safe_piles_and_says_why_the_next_is_out_of_reach() {
    let words = pattern("piles=15&take=half&last=loses");
    assert!(words.contains("1, 3, 7, 15 and 31:") && words.contains("at least 8. So 7 is out of reach"), "{words}");
    let words = pattern("piles=1000&take=half");
    assert!(words.contains("383 and 767:") && words.contains("taking 233 leaves 767"), "{words}");
}

#[test]
fn a_lost_start_is_not_said_to_have_been_left_or_to_be_safe() {
    assert_eq!(
        hint("piles=20", 4),
        "Hint 4 of 4: No move works yet. If the other player slips, here is how to win. \
         Put the gems in groups of 4, and leave only full groups. When the other player starts a group, you can always finish it."
    );
}

#[test]
fn nobody_is_blamed_for_the_moves_that_set_a_position_up() {
    let sheet = Scoresheet::starting_at(&position("piles=0,4,0,6&take=any")).unwrap();
    let mut table = Table::new(link(&game_query(&sheet)), Standing::Practice);
    while let Some(action) = next_move(&table) {
        table.apply(action);
    }
    let verdicts = table.sheet.review().unwrap().verdicts;
    assert_eq!(verdicts[..3], [Verdict::SetUp, Verdict::SetUp, Verdict::Good]);
    assert!(!verdicts.contains(&Verdict::Mistake));
    assert_eq!(status::moral(&table), "You made no mistake.");
    for action in [TableAction::Review, TableAction::Step(-1), TableAction::Show(0)] {
        table.apply(action);
        assert_eq!(table.position().piles, [0, 4, 0, 6]);
    }
}

#[test]
fn undo_stops_where_the_position_was_set_up() {
    let mut table = after("piles=1,4,1,6&take=any&setup=2&moves=a1,c1,d2,b1", &[TableAction::Undo; 2]);
    assert_eq!(table.position().piles, [0, 4, 0, 6]);
    table.apply(TableAction::Redo);
    assert_eq!(table.position().piles, [0, 3, 0, 4]);
}

#[test]
fn the_queen_is_told_every_safe_square_in_her_reach() {
    assert!(pattern("piles=12,19&take=wythoff").contains("(9, 15) and (11, 18), or one"));
    assert!(pattern("piles=4,2&take=wythoff").contains("(0, 0), (1, 2) and (3, 5), or one"));
}

#[test]
fn before_a_lost_start_the_hint_that_gives_the_move_says_to_go_second() {
    let mut table = after("piles=8", &[]);
    table.mode = Mode::ChoosingStarter;
    let hints = [(); 4].map(|()| (table.apply(TableAction::Hint), advice::advice(&table)).1);
    assert_eq!(hints.each_ref().map(|hint| hint.contains("Go second")), [false, false, true, true]);
    assert!(hints.iter().all(|hint| !hint.contains("slip")), "{hints:?}");
}

#[test]
fn a_retry_marks_no_move_of_the_list() {
    let mut table = after("piles=7&moves=1,2,1,3", &[TableAction::Review]);
    assert_eq!(table.shown_moves(), Some(1));
    table.apply(TableAction::Retry);
    table.apply(TableAction::Take(take(2)));
    assert_eq!(table.shown_moves(), None);
}

#[test]
fn the_queens_board_never_speaks_of_gems_or_piles() {
    let (start, ended) = ("piles=8,6&take=wythoff", after("piles=8,6&take=wythoff&moves=ab5,a1,a1,ab1", &[]));
    let sign = rules::in_full(&position(start), Look::Gems);
    let words = [sign, pattern(start), status::status(&ended)].into_iter().chain((1..=4).map(|step| hint(start, step)));
    for words in words {
        assert!(!words.is_empty() && !["gem", "pile", "ake "].iter().any(|word| words.contains(word)), "{words}");
    }
}
