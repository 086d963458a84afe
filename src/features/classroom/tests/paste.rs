use proptest::prelude::*;

use super::*;
use crate::features::classroom::{MAX_PASTED_BYTES, MAX_PASTED_LINKS, PasteError, find_all};
use crate::route::Route;
use crate::testing::{quick_properties, sample};

fn link_of(pupil: u32) -> String {
    format!("https://example.org/nim/{}", Route::Class(Some(hand_in(pupil, "Zoë").to_token())))
}

fn escaped(link: &str) -> String {
    link.replace('%', "%25").replace(':', "%3A").replace('#', "%23").replace('/', "%2F")
}

/// As mail filters, redirects and web pages leave a link.
fn wrappers(link: &str) -> [String; 9] {
    let filtered =
        |link: &str| format!("https://filter.example/?url={}&data=05%7C02%7C0a1b08c&reserved=0", escaped(link));
    [
        format!("Zoë\t\"{link}\""),
        link.to_uppercase(),
        format!("<a href=\"{}?a=1&amp;b=2\">here</a>", link.replace('/', "&#x2F;")),
        filtered(link),
        filtered(&format!("https://redirect.example/url?q={}&sa=D", escaped(link))),
        filtered(&filtered(&filtered(&filtered(link)))),
        format!("https://filter.example/v3/__{}__;Iw!!Ab0g$", link.replace('#', "*")),
        format!("https://filter.example/v2/url?u={}&d=Dw", link.replace('#', "-23").replace('/', "_")),
        link.rsplit('/').next().unwrap().to_owned(),
    ]
}

fn broken_at(column: usize, text: &str, line_break: &str) -> String {
    let symbols = Vec::from_iter(text.chars());
    symbols.chunks(column).map(String::from_iter).collect::<Vec<_>>().join(line_break)
}

/// The pupils who were read, and the lines with a fault.
fn found(lines: &[&str]) -> (Vec<u32>, Vec<usize>) {
    let (hand_ins, faults) = find_all(&lines.join("\n")).unwrap();
    (hand_ins.iter().map(|hand_in| hand_in.pupil).collect(), faults.iter().map(|fault| fault.line).collect())
}

#[test]
fn a_token_of_either_format_is_found_in_any_wrapper_and_broken_at_any_column() {
    for link in [link_of(7), sample!("v1-additions/hand-in-link.txt").trim_end().to_owned()] {
        for wrapped in wrappers(&link) {
            for column in 20..=80 {
                for line_break in ["\n", "\r\n> > ", "=\n", "<br>\n&amp;gt; "] {
                    let text = broken_at(column, &wrapped, line_break);
                    assert_eq!(found(&[&link_of(1), &text]), (vec![1, 7], vec![]), "{text}");
                }
            }
        }
    }
}

#[test]
fn one_that_is_cut_or_changed_is_reported_by_its_line_in_any_wrapper() {
    let link = link_of(7);
    let (start, changed) = (link.rfind('/').unwrap() + 1, link.replace("0g0", "1g0"));
    for damaged in
        [&link[..link.len() - 9], &link[..start + 40], &format!("{}x{}", &link[..start + 50], &link[start + 51..])]
    {
        for wrapped in wrappers(damaged) {
            assert_eq!(found(&["Hello", &wrapped, &link_of(1)]), (vec![1], vec![2]), "{wrapped}");
        }
    }
    // With too little of its start, it is known by its path.
    for wrapped in &wrappers(&link[..start + 9])[..8] {
        assert_eq!(found(&[&link_of(1), wrapped]), (vec![1], vec![2]), "{wrapped}");
    }
    assert_eq!(found(&[&changed, "#/class/", ""]), (vec![], vec![1, 2]));
}

#[test]
fn other_links_and_words_are_no_hand_ins() {
    let others = [sample!("v1-tasks/work-link.txt"), sample!("v1-additions/away-link.txt"), "#/class?piles=9 #/class"];
    let text = format!("{} My class 08:30, https://school.example/class/5b {}", others.concat(), link_of(1));
    assert_eq!(found(&[&text]), (vec![1], vec![]));
}

#[test]
fn a_paste_has_limits() {
    assert_eq!(find_all("#/class").err(), Some(PasteError::NoLinks));
    assert_eq!(find_all(&"#/class/".repeat(MAX_PASTED_LINKS + 1)).err(), Some(PasteError::TooMany));
    assert_eq!(find_all(&" ".repeat(MAX_PASTED_BYTES + 1)).err(), Some(PasteError::TooLong));
}

proptest! {
    #![proptest_config(quick_properties())]

    #[test]
    fn no_noise_hides_a_hand_in_or_passes_for_one(before in "[0-9a-v]{0,2000}", after in "(\\PC|[0-9a-f%&;]){0,500}") {
        // Millions of such symbols may once look like a damaged one.
        prop_assert_eq!(found(&[&before, &link_of(1), &after]).0, [1]);
    }
}
