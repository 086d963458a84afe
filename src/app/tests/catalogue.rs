use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};

use crate::engine::game::Preset;
use crate::features::classroom::PLANS;
use crate::features::learn::{CHALLENGES, PLACES};
use crate::platform::text::{CATALOGUE, LANGUAGES, Language};
use crate::table::text::names;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/locales");

/// The words that the code passes to selectors, and the plural categories.
const CASES: &str = "zero one two few many other gems sticks count you wins loses only both named unnamed light dark system good mistake no-win \
    set-up queen left down diagonal size worth won practised open clearing river cave summit field castle orchard";

fn placeholders(pattern: &Pattern<&str>, found: &mut BTreeSet<String>) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (Expression::Select { selector: inline, .. } | Expression::Inline(inline)) = expression;
        if let InlineExpression::VariableReference { id } = inline {
            found.insert(id.name.to_owned());
        }
        let Expression::Select { variants, .. } = expression else { continue };
        for variant in variants {
            if let VariantKey::Identifier { name } = variant.key {
                assert!(CASES.split(' ').any(|case| case == name), "[{name}] is never chosen");
            }
            placeholders(&variant.value, found);
        }
    }
}

/// The placeholders of each message and attribute.
fn outline(code: &str) -> BTreeMap<String, BTreeSet<String>> {
    let source = fs::read_to_string(format!("{FOLDER}/{code}/nim.ftl")).unwrap();
    let mut outline = BTreeMap::new();
    for entry in fluent_syntax::parser::parse(source.as_str()).map_err(|(_, errors)| errors).unwrap().body {
        let Entry::Message(message) = entry else { continue };
        let attributes = message.attributes.iter().map(|attribute| (attribute.id.name, &attribute.value));
        for (name, pattern) in message.value.iter().map(|value| ("", value)).chain(attributes) {
            let mut found = BTreeSet::new();
            placeholders(pattern, &mut found);
            assert!(
                outline.insert(format!("{}.{name}", message.id.name), found).is_none(),
                "{} is there twice",
                message.id.name
            );
        }
    }
    outline
}

#[test]
fn every_language_has_a_folder_with_just_the_english_keys_and_placeholders() {
    assert_eq!(fs::read_dir(FOLDER).unwrap().count(), LANGUAGES.len());
    let english = outline("en");
    for Language { code, .. } in LANGUAGES {
        let own = outline(code);
        let differing: BTreeSet<_> =
            english.keys().chain(own.keys()).filter(|&key| english.get(key) != own.get(key)).collect();
        assert!(differing.is_empty(), "{code}: {differing:?}");
    }
}

/// The code under a path, without its tests and comments.
fn code_in(path: &Path) -> String {
    if path.is_dir() {
        return fs::read_dir(path).unwrap().map(|entry| code_in(&entry.unwrap().path())).collect();
    }
    let source = if path.iter().any(|part| part == "tests" || part == "tests.rs") {
        String::new()
    } else {
        fs::read_to_string(path).unwrap()
    };
    let product = source.split("mod tests {").next().unwrap();
    product.lines().filter(|line| !line.trim_start().starts_with("//")).collect()
}

/// The key of each call to `t!` or `t_about!`, and whether the call passes any placeholder.
fn calls(code: &str) -> Vec<(&str, bool)> {
    let calls = code.match_indices("!(").filter_map(|(at, _)| {
        let name = code[..at].rsplit(|c: char| !c.is_alphanumeric() && c != '_').next()?;
        let (before, key, after) = code[at + 2..].split_once('"').and_then(|(before, rest)| {
            rest.split_once('"').map(|(key, after)| (before.trim(), key, after.trim_start_matches([',', ' '])))
        })?;
        match name {
            "t" if before.is_empty() => Some((key, !after.starts_with(')'))),
            "t_about" => Some((key, true)),
            _ => None,
        }
    });
    calls.collect()
}

#[test]
fn only_a_call_counts_as_the_use_of_a_message() {
    let code = r#"icon="close" format!("hint") t!("a") t!(  "b", count = 1) t_about!(sheet.name(side), "c")"#;
    assert_eq!(calls(code), [("a", false), ("b", true), ("c", true)]);
}

/// The compiler finds missing keys and wrong placeholders. It misses unused keys, and calls with no placeholder at all.
#[test]
fn every_message_is_used_and_is_given_its_placeholders() {
    let (english, code) = (outline("en"), code_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")));
    let mut used = BTreeSet::new();
    for (key, has_placeholders) in calls(&code) {
        assert!(has_placeholders || english[&format!("{key}.")].is_empty(), "{key} needs placeholders");
        used.insert(key.to_owned());
    }
    used.extend(Preset::ALL.iter().map(|preset| format!("preset-{}", preset.id)));
    used.extend(CHALLENGES.iter().map(|challenge| format!("challenge-{}", challenge.id)));
    used.extend(PLACES.iter().map(|place| format!("place-{}", place.id)));
    used.extend(PLANS.iter().map(|plan| format!("plan-{}", plan.id)));
    used.extend(PLANS.iter().flat_map(|plan| plan.steps).map(|step| format!("step-{}", step.id)));

    let html = include_str!("../../../index.html");
    let names = html.split("data-words=\"").skip(1).filter_map(|rest| rest.split('"').next());
    for key in names.chain(["no-script"]).map(|name| format!("html-{name}")) {
        assert!(html.contains(&CATALOGUE.get(&key)), "index.html and the catalogue differ on {key}");
        used.insert(key);
    }

    let written: BTreeSet<_> = english.keys().filter_map(|key| key.split('.').next()).map(str::to_owned).collect();
    assert_eq!(written.symmetric_difference(&used).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn every_preset_and_challenge_has_all_its_words() {
    for preset in Preset::ALL {
        assert_eq!([names::preset(preset), names::preset_story(preset)], [preset.name, preset.about]);
    }
    for challenge in CHALLENGES {
        for attribute in ["question", "idea"] {
            assert!(CATALOGUE.has_attr(&format!("challenge-{}", challenge.id), attribute), "{}", challenge.id);
        }
    }
}

/// `build.rs` leaves the other sentences to the second wasm file.
#[test]
fn the_first_wasm_file_has_every_sentence_of_the_play_page() {
    let first = include_str!(concat!(env!("OUT_DIR"), "/first.ftl"));
    let paths = "platform widgets player table features/play app/header.rs app/root.rs app/router.rs app/sync.rs";
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let code: String = paths.split(' ').map(|path| code_in(&source.join(path))).collect();
    let missing: Vec<_> = calls(&code).into_iter().filter(|(key, _)| !first.contains(&format!("\n{key} ="))).collect();
    assert_eq!(missing, []);
    assert!(!first.contains("\nplace-clearing ="));
}
