use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use proc_macro2::{TokenStream, TokenTree};
use rand::RngExt;

use crate::engine::game::Preset;
use crate::features::classroom::PLANS;
use crate::features::learn::{CHALLENGES, PLACES};
use crate::platform::text::{LANGUAGES, LINKED_ENGLISH, Language, Placeholder, message, number, use_language};
use crate::table::text::names;
use crate::testing::seeded;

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

/// Each placeholder in turn takes every case and many counts, while the others are drawn at random.
#[test]
fn every_message_reads_as_fluent_itself_words_it() {
    let words = CASES.split(' ').map(|case| (FluentValue::from(case), Box::new(case) as Box<dyn Placeholder>));
    let counts = (0..=25).chain([101, 1_000, 12_345_u64]).map(|count| (count.into(), Box::new(count) as _));
    let (values, rng): (Vec<_>, _) = (words.chain(counts).collect(), &mut seeded(1));
    for language in LANGUAGES {
        let source = fs::read_to_string(format!("{FOLDER}/{}/nim.ftl", language.code)).unwrap();
        use_language(language, source.clone()).unwrap();
        let mut fluent = FluentBundle::new(vec![language.code.parse().unwrap()]);
        fluent.add_resource(FluentResource::try_new(source).unwrap()).unwrap();
        fluent.set_use_isolating(false);
        fluent.set_formatter(Some(|value, _| match value {
            FluentValue::Number(count) => Some(number(count.value as u64)),
            _ => None,
        }));
        for (key, names) in outline(language.code) {
            let (id, attribute) = key.split_once('.').unwrap();
            let whole = fluent.get_message(id).unwrap();
            let pattern = whole.get_attribute(attribute).map(|attribute| attribute.value()).or(whole.value()).unwrap();
            for turn in 0..(names.len() * values.len()).max(1) {
                let (mut theirs, mut ours) = (FluentArgs::new(), Vec::new());
                for (place, name) in names.iter().enumerate() {
                    let is_its_turn = place == turn / values.len();
                    let (value, same) =
                        &values[if is_its_turn { turn % values.len() } else { rng.random_range(..values.len()) }];
                    theirs.set(name, value.clone());
                    ours.push((&**name, &**same));
                }
                let expected = fluent.format_pattern(pattern, Some(&theirs), &mut Vec::new());
                assert_eq!(message(key.trim_end_matches('.'), &ours), expected, "{key} in {}", language.code);
            }
        }
    }
}

/// "The computer" and "Le joueur 1" fit nowhere else.
#[test]
fn a_name_that_may_have_an_article_starts_its_sentence() {
    for Language { code, .. } in LANGUAGES {
        let source = fs::read_to_string(format!("{FOLDER}/{code}/nim.ftl")).unwrap();
        let messages = source.split("\n  }\n").filter_map(|text| text.split_once("{ $who ->"));
        let mut names = 0;
        for (_, cases) in messages {
            for (at, _) in cases.match_indices("{ $name }") {
                assert!(cases[..at].trim_end().ends_with([']', '.', '¡']), "{code}: {cases}");
                names += 1;
            }
        }
        assert!(names > 30, "{code}");
    }
}

/// The code under a path, without its tests, the files `left_out`, and what follows `end` in each.
fn code_in(path: &Path, left_out: &[&str], end: &str) -> TokenStream {
    if path.is_dir() {
        return fs::read_dir(path).unwrap().map(|entry| code_in(&entry.unwrap().path(), left_out, end)).collect();
    }
    let is_left_out = path.iter().any(|part| ["tests", "tests.rs"].iter().chain(left_out).any(|name| part == *name));
    if is_left_out || path.extension() != Some("rs".as_ref()) {
        return TokenStream::new();
    }
    let source = fs::read_to_string(path).unwrap();
    source.split("mod tests {").flat_map(|product| product.split(end)).next().unwrap().parse().unwrap()
}

/// The key of each call to `t!` or `t_about!`, with the placeholders that it passes.
fn calls(code: TokenStream) -> Vec<(String, BTreeSet<String>)> {
    let (tokens, mut found): (Vec<_>, _) = (code.into_iter().collect(), Vec::new());
    for (at, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        found.extend(calls(group.stream()));
        let callee: String = tokens[at.saturating_sub(2)..at].iter().map(TokenTree::to_string).collect();
        let implied: &[_] = match &*callee {
            "t!" => &[],
            "t_about!" => &["who", "name"],
            _ => continue,
        };
        let words: Vec<_> = group.stream().into_iter().map(|token| token.to_string()).collect();
        let Some(key) = words.iter().find(|word| word.starts_with('"')) else { continue };
        let named = words.windows(3).filter(|three| three[0] == "," && three[2] == "=").map(|three| &*three[1]);
        found.push((key.replace('"', ""), named.chain(implied.iter().copied()).map(str::to_owned).collect()));
    }
    found
}

#[test]
fn only_a_call_counts_as_the_use_of_a_message() {
    let code =
        r#"icon="close" format!("hint") t!("a", n = t!("b"), m = x == y) t_about!(name("side"), "c") // t!("d")"#;
    let found = format!("{:?}", calls(code.parse().unwrap()));
    assert_eq!(found, r#"[("b", {}), ("a", {"m", "n"}), ("c", {"name", "who"})]"#);
}

#[test]
fn every_message_is_used_and_is_given_just_its_placeholders() {
    let (english, code) =
        (outline("en"), code_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[], "mod tests {"));
    let mut used = BTreeSet::new();
    for (key, placeholders) in calls(code) {
        assert_eq!(english.get(&format!("{key}.")), Some(&placeholders), "{key}");
        used.insert(key);
    }
    used.extend(Preset::ALL.iter().map(|preset| format!("preset-{}", preset.id)));
    used.extend(CHALLENGES.iter().map(|challenge| format!("challenge-{}", challenge.id)));
    used.extend(PLACES.iter().map(|place| format!("place-{}", place.id)));
    used.extend(PLANS.iter().map(|plan| format!("plan-{}", plan.id)));
    used.extend(PLANS.iter().flat_map(|plan| plan.steps).map(|step| format!("step-{}", step.id)));

    let html = include_str!("../../../index.html");
    let names = html.split("data-words=\"").skip(1).filter_map(|rest| rest.split('"').next());
    for key in names.chain(["no-script"]).map(|name| format!("html-{name}")) {
        assert!(html.contains(&message(&key, &[])), "index.html and the catalogue differ on {key}");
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
    let english = outline("en");
    for challenge in CHALLENGES {
        for attribute in ["question", "idea"] {
            assert!(english.contains_key(&format!("challenge-{}.{attribute}", challenge.id)), "{}", challenge.id);
        }
    }
}

/// `build.rs` leaves the other sentences to a later part.
#[test]
fn each_part_has_every_sentence_of_its_pages() {
    let first = include_str!(concat!(env!("OUT_DIR"), "/first.ftl"));
    let play = "platform widgets player table features/play app/header.rs app/root.rs app/router.rs app/sync.rs";
    let linked = "features/correspondence features/puzzles features/learn features/players \
        features/classroom/pupil_page.rs features/classroom/written_field.rs";
    let teaching = ["coach.rs", "why.rs", "advice.rs", "picture.rs", "track.rs"];
    for (paths, sentences) in [(play, first.to_owned()), (linked, [first, LINKED_ENGLISH].concat())] {
        let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
        let code = paths.split(' ').map(|path| code_in(&source.join(path), &teaching, "impl Teaching")).collect();
        let missing: Vec<_> =
            calls(code).into_iter().filter(|(key, _)| !sentences.contains(&format!("\n{key} ="))).collect();
        assert_eq!(missing, []);
        assert!(!sentences.contains("\ncheck-download ="));
    }
}
