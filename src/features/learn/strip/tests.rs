use leptos::prelude::*;

use super::{Finding, Refutation, Strip, text};
use crate::engine::game::Look;
use crate::engine::solver::Outcome;
use crate::testing::app::*;
use crate::testing::{Tab, subtraction};

#[test]
fn both_tabs_marks_stay_and_each_tab_keeps_its_length() {
    let tab = Tab::default();
    let [first, second] = two_tabs(&tab, "#/learn/strip?piles=9");
    visit(second, "#/learn/strip?piles=12");
    for (features, size) in [(first, 2), (second, 11), (first, 3), (second, 3), (second, 3)] {
        _ = features.learn.strip.change(|strip| strip.cycle(size));
    }
    first.app.catch_up();
    let marked = |strip: Strip| (1..=12).filter(|&size| strip.marks[size] == Some(Outcome::Win)).collect::<Vec<_>>();
    assert_eq!((marked(first.learn.strip.get()), first.learn.strip.get().largest), (vec![2, 11], 9));
    assert_eq!(visit(load_all(&tab), "#/learn/strip").learn.strip.get().largest, 12);
}

#[test]
fn a_mark_that_waits_for_room_is_merged_with_what_another_tab_stored() {
    let tab = Tab::default();
    let [first, second] = two_tabs(&tab, "#/learn/strip");
    tab.shared.fill(0);
    _ = first.learn.strip.change(|strip| strip.cycle(2));
    tab.shared.make_room();
    _ = second.learn.strip.change(|strip| strip.cycle(5));
    first.app.catch_up();
    assert_eq!(tab.store().all::<Strip>()[0].marks[1..].iter().flatten().count(), 2);
}

#[test]
fn the_strip_answers_the_smallest_wrong_mark() {
    let mut strip = Strip::new(&subtraction("piles=5"), Look::Gems);
    let mut check_after = |taps: &[usize]| {
        taps.iter().for_each(|&size| strip.cycle(size));
        strip.check();
        strip.finding.clone().unwrap()
    };
    assert_eq!(check_after(&[0, 1]), Finding::Blank(2));
    assert_eq!(check_after(&[4, 2, 2]), Finding::Wrong { size: 2, refutation: Refutation::WinsByTaking(2) });
    assert_eq!(check_after(&[2, 2]), Finding::Wrong { size: 4, refutation: Refutation::EveryMoveLoses(vec![1, 2, 3]) });
    assert_eq!(check_after(&[3, 4, 5]), Finding::Right { losing_sizes: vec![0, 4] });
}

#[test]
fn counting_up_it_speaks_in_totals_and_works_back_from_the_target() {
    let mut strip = Strip::new(&subtraction("piles=13&take=1-4"), Look::Count);
    assert!(strip.sizes().into_iter().map(|size| strip.number(size)).eq(0..=13));
    let mut check_after = |totals: &[usize]| {
        totals.iter().for_each(|total| strip.cycle(13 - total));
        strip.check();
        text::finding(&strip)
    };
    assert_eq!(check_after(&[]), "Nothing is wrong so far. Next, think about 12.");
    assert_eq!(
        check_after(&[9]),
        "Look again at 9. If you land there, the other player adds 4 and lands on 13, which is safe for them."
    );
    assert_eq!(
        check_after(&[9, 8, 8]),
        "Look again at 8. If you land there, the other player can only reach 9, 10, 11 or 12, where they are not safe."
    );
    assert!(check_after(&[8, 8, 3]).starts_with("All right! The safe totals are 3, 8, 13."));
    assert_eq!([5, 4].map(|size| text::square(&strip, size)), ["8: safe", "9: not safe"]);
}

#[test]
fn each_target_keeps_its_own_marks_and_row_and_a_long_track_shows_its_end() {
    let tab = Tab::default();
    let open = |query: &str| visit(load_all(&tab), &format!("#/learn/strip?{query}")).learn.strip;
    _ = open("piles=23&look=count").change(|strip| {
        strip.cycle(4);
        strip.row = Some(4);
    });
    let (marked, others) = (open("").get(), ["piles=25&look=count", "piles=23"].map(|query| open(query).get()));
    assert_eq!((marked.target, marked.marks[4], marked.row_length(10)), (Some(23), Some(Outcome::Loss), 4));
    assert!(others.iter().all(|strip| strip.is_blank() && strip.row.is_none()));
    let long = open("piles=1000&look=count").get();
    assert!(long.sizes().into_iter().map(|size| long.number(size)).eq(900..=1000));
}

#[test]
fn the_first_length_of_row_does_not_give_the_pattern_away() {
    let rows = |take: &str| [5, 10].map(|usual| Strip::new(&subtraction(take), Look::Count).row_length(usual));
    assert_eq!(["take=1-3", "take=1-4", "take=1-9", "take=any"].map(rows), [[5, 10], [6, 11], [5, 11], [5, 10]]);
}
