//! Storage and files that cannot be read.

use leptos::prelude::*;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::{Value, json};

use crate::app::transfer::{ImportError, ImportReport, Part};
use crate::engine::NameError;
use crate::engine::game::{MoveError, ReplayError, Takes};
use crate::platform::store::{FormatError, KeyValueStore, Kind};
use crate::player::{Notice, Record};
use crate::testing::app::*;
use crate::testing::{Tab, any_edits, corrupted, quick_properties, sample};

const EXPORT: &str = sample!("v1/export.json");

/// The games that a new browser gets from a file, and its report.
fn imported(text: &str) -> Result<(Vec<Record>, ImportReport), ImportError> {
    let features = load_all(&Tab::default());
    features.import(text, text.len() as u64).map(|report| (games(features.app), report))
}

fn tree(text: &str) -> Value {
    serde_json::from_str(text).unwrap_or_default()
}

#[test]
fn a_bad_value_under_every_key_is_kept_and_saving_goes_on() {
    let damages: [fn(&str) -> String; 3] = [
        |text| text[..20].to_owned(),
        |_| "null".to_owned(),
        |text| text.replacen(r#""version":1"#, r#""version":2"#, 1),
    ];
    for damage in damages {
        let tab = Tab::default();
        import(load_all(&tab), sample!("v1-additions/whole-export.json"));
        tab.shared.set("nim-game.unfinished", sample!("v1/unfinished.json")).unwrap();
        tab.shared.remove("nim-game.bin");
        let mut bad = Vec::new();
        for (key, text) in tab.shared.items() {
            tab.shared.set(&key, &damage(&text)).unwrap();
            bad.push(damage(&text));
        }
        let features = load_all(&tab);
        features.app.change_settings(&|settings| settings.instant = true);
        visit(visit(features, "#/learn/tiny"), "#/learn?set=tiny");
        win(features.app);

        let later = load_all(&tab);
        let mut kept: Vec<_> = later.unreadable().into_iter().map(|item| item.value).collect();
        [&mut kept, &mut bad].iter_mut().for_each(|values| values.sort());
        assert_eq!((games(later.app).len(), kept), (1, bad));
        assert!(later.app.settings.get().instant);
    }
}

#[test]
fn a_game_with_an_illegal_move_is_kept_and_a_new_one_starts() {
    let tab = Tab::default();
    let state = opened(&tab, "piles=9");
    play(state, &[1]);
    let (key, bad) = (
        format!("nim-game.{}", state.game.get().name()),
        state.game.get().to_json().replace(r#""moves":"1"#, r#""moves":"9"#),
    );
    tab.shared.set(&key, &bad).unwrap();
    let later = load_all(&tab);
    assert_eq!((later.app.notice.get(), left(later.app)), (Some(Notice::UnreadableGame), 9));
    assert_eq!(tree(&export(later))["unreadable"], json!([{ "key": key, "value": bad }]));
}

#[test]
fn a_resaved_file_imports_the_same() {
    for text in [
        format!("\u{feff}{EXPORT}"),
        EXPORT.replace('\n', "\r\n"),
        EXPORT.replace('ë', r"\u00eb"),
        serde_json::to_string_pretty(&tree(EXPORT)).unwrap(),
    ] {
        assert_eq!(imported(&text), imported(EXPORT));
    }
}

#[test]
fn a_file_that_did_not_decode_is_refused_but_not_one_that_holds_the_replacement_character() {
    let (features, text) = (load_all(&Tab::default()), EXPORT.replace('ë', "\u{fffd}"));
    assert_eq!(features.import(&text, text.chars().count() as u64), Err(ImportError::NotText));
    assert_eq!(import(features, &text).count(Part::Record, |added| added.news), 2);
}

#[test]
fn a_name_is_measured_in_characters_and_half_of_one_costs_only_its_game() {
    let import = |name: &str| {
        let (games, report) = imported(&EXPORT.replace("=1+1", name)).unwrap();
        (games.iter().map(|game| game.sheet.names[1].clone()).collect::<Vec<_>>(), report.first_skipped)
    };
    let gem = r"\ud83d\udc8e";
    assert_eq!(import(&gem.repeat(24)), (vec![String::new(), "💎".repeat(24)], None));
    let too_long = Some((Part::Record, 2, FormatError::BadName(NameError::TooLong)));
    assert_eq!(import(&gem.repeat(25)), (vec![String::new()], too_long));
    assert!(matches!(import(r"\ud83d"), (names, Some((Part::Record, 2, _))) if names.len() == 1));
}

#[test]
fn a_wrong_file_is_refused_with_its_cause_and_changes_nothing() {
    let tab = Tab::default();
    for (text, error) in [
        (" \n", ImportError::Empty),
        ("{\0\"\0a\0p\0p\0", ImportError::NotText),
        ("finished,game\r\n", ImportError::NotJson),
        (&EXPORT[..60], ImportError::Format(FormatError::CutOff)),
        ("{\n\"app\": \"nim\",\n}", ImportError::Format(FormatError::BrokenJson { line: 3 })),
        (&"[".repeat(10_000), ImportError::Format(FormatError::CutOff)),
        ("[1, 2, 3]", ImportError::NotOurs),
        (&format!(r#"{{"app":"nim","version":1,"games":[{}0]}}"#, "0,".repeat(600_000)), ImportError::NotOurs),
        (r#"{"app": "nim", "version": 1}"#, ImportError::Format(FormatError::BadField("games".into()))),
        (r#"{"version": 1, "games": []}"#, ImportError::NotOurs),
        (r#"{"app": "nim", "version": 2}"#, ImportError::Format(FormatError::Newer(2))),
    ] {
        assert_eq!(load_all(&tab).import(text, text.len() as u64), Err(error));
    }
    assert!(tab.shared.keys().is_empty());
}

#[test]
fn a_damaged_game_does_not_spoil_the_file() {
    let field = |name: &str| FormatError::BadField(name.to_owned());
    let illegal =
        ReplayError { number: 2, reason: MoveError::NotAllowed { amount: 5, takes: Takes::up_to(2).unwrap() } };
    for (good, bad, cause) in [
        ("1,2,1,1,2", "1,5", FormatError::BadGame(illegal.into())),
        ("1,2,1,1,2", "1", FormatError::NotFinished),
        (r#""id":"77c1e0aa90b3d415","#, "", field("id")),
        ("1798150000000", "-1", field("finished")),
        (r#""take":"1-2""#, r#""take":2"#, field("game.take")),
        ("medium", "expert", FormatError::BadWord { field: "vs", word: "expert".into() }),
        (r#"1,"id":"77"#, r#"3,"id":"77"#, FormatError::Newer(3)),
    ] {
        let (games, report) = imported(&EXPORT.replace(good, bad)).unwrap();
        assert_eq!((games.len(), report.unreadable, report.first_skipped), (1, 2, Some((Part::Record, 1, cause))));
    }
}

/// The JSON pointer of every value in a tree.
fn pointers(value: &Value, at: &str) -> Vec<String> {
    let children: Vec<(String, &Value)> = match value {
        Value::Object(fields) => fields.iter().map(|(name, field)| (format!("{at}/{name}"), field)).collect(),
        Value::Array(items) => items.iter().enumerate().map(|(index, item)| (format!("{at}/{index}"), item)).collect(),
        _ => Vec::new(),
    };
    children.into_iter().flat_map(|(at, child)| [pointers(child, &at), vec![at]].concat()).collect()
}

fn any_value() -> impl Strategy<Value = Value> {
    let odd = vec![
        json!(null),
        json!(true),
        json!(0),
        json!(2),
        json!(-1),
        json!(0.5),
        json!(u64::MAX),
        json!([]),
        json!({}),
    ];
    prop_oneof![select(odd), "[-0-9a-c, ]{0,9}|any|solo|loses|\\PC{0,30}".prop_map(Value::from)]
}

proptest! {
    #![proptest_config(quick_properties())]

    #[test]
    fn an_export_with_one_value_changed_loses_only_that_part(place in any::<Index>(), value in any_value()) {
        let source = load_all(&Tab::default());
        import(source, sample!("v1-additions/whole-export.json"));
        let (all, mut file) = (games(source.app), tree(&export(source)));
        let pointer = place.get(&pointers(&file, "")).clone();
        *file.pointer_mut(&pointer).unwrap() = value;

        match imported(&file.to_string()) {
            Ok((read, report)) => {
                let untouched = all.iter().filter(|game| read.contains(game)).count();
                prop_assert!(pointer == "/games" || untouched + 1 >= all.len(), "{pointer}");
                prop_assert!(pointer == "/games" || read.len() + report.unreadable >= all.len(), "{pointer}");
                prop_assert!(read.iter().all(|record| record.sheet.winner().is_some()));
            }
            Err(_) => prop_assert!(["/app", "/version", "/games"].contains(&pointer.as_str()), "{pointer}"),
        }
    }

    #[test]
    fn an_export_with_bytes_changed_yields_only_whole_games_and_all_that_were_not_touched(edits in any_edits()) {
        let damaged = corrupted(EXPORT, edits);
        let read = imported(&damaged).map(|(games, _)| games).unwrap_or_default();
        prop_assert!(read.iter().all(|record| record.sheet.game.is_over()));

        let (before, after) = (tree(EXPORT), tree(&damaged));
        let is_still_an_export = ["app", "version"].iter().all(|&field| before[field] == after[field]);
        for index in (0..2).filter(|&index| is_still_an_export && before["games"][index] == after["games"][index]) {
            let untouched = Record::from_json(&before["games"][index].to_string()).unwrap();
            prop_assert!(read.contains(&untouched), "game {index}");
        }
    }
}
