//! The rule for imports in `docs/architecture.md`.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

/// A folder imports only from those before it.
const LAYERS: [&str; 8] = ["engine", "platform", "route", "widgets", "player", "table", "features", "app"];

/// The only imports between features. The compiler keeps them to what a `mod.rs` exports.
const BUILT_ON: [(&str, &str); 4] =
    [("checker", "solver"), ("players", "learn"), ("classroom", "learn"), ("classroom", "players")];

const CRATES_OF_THE_ENGINE: [&str; 3] = ["std", "rand", "thiserror"];

fn files_in(path: PathBuf) -> Vec<PathBuf> {
    fs::read_dir(&path)
        .map_or(vec![path], |entries| entries.flat_map(|entry| files_in(entry.unwrap().path())).collect())
}

/// The first two names of each path that begins with `start`.
fn paths<'a>(code: &'a str, start: &str) -> Vec<(&'a str, &'a str)> {
    let names = |(at, _)| {
        let mut names = code[at + start.len()..].split("::").map(|rest| rest.split([' ', ';', '(']).next().unwrap());
        (names.next().unwrap(), names.next().unwrap_or_default())
    };
    code.match_indices(start).map(names).collect()
}

/// The imports that a file may not have, given its path below `src`.
fn faults(file: &str, code: &str) -> BTreeSet<String> {
    let folders: Vec<_> = file.trim_end_matches("/mod.rs").split('/').collect();
    let rank = |layer: &str| LAYERS.iter().position(|&known| known == layer).unwrap_or(usize::MAX);
    let is_allowed = |&(layer, name): &(&str, &str)| match folders[..] {
        ["features", own, ..] if layer == "features" => own == name || BUILT_ON.contains(&(own, name)),
        _ => rank(layer) <= rank(folders[0]),
    };
    let mut faults: Vec<_> = paths(code, "crate::").into_iter().filter(|path| !is_allowed(path)).collect();
    // `super` must not lead out of a layer or a feature, where no rule would see it.
    let depth = folders.len().saturating_sub(if folders[0] == "features" { 1 } else { 0 });
    faults.extend(paths(code, &"super::".repeat(depth.max(1))));
    if folders[0] == "engine" {
        let is_own = |name: &str| ["crate", "super"].contains(&name) || code.contains(&format!("mod {name};"));
        let is_foreign = |&(name, _): &(&str, &str)| !is_own(name) && !CRATES_OF_THE_ENGINE.contains(&name);
        faults.extend(paths(code, "\nuse ").into_iter().filter(is_foreign));
    }
    faults.into_iter().map(|(first, second)| format!("{file}: {first}::{second}")).collect()
}

#[test]
fn every_folder_imports_only_from_those_before_it() {
    let (root, mut found) = (Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), BTreeSet::new());
    for path in LAYERS.iter().flat_map(|layer| files_in(root.join(layer))) {
        let file = path.strip_prefix(&root).unwrap().to_str().unwrap().replace('\\', "/");
        let is_test = file.split('/').any(|name| name == "tests" || name == "tests.rs");
        if file.ends_with(".rs") && !is_test {
            found.extend(faults(&file, fs::read_to_string(path).unwrap().split("mod tests {").next().unwrap()));
        }
    }
    assert_eq!(found, BTreeSet::new());
    let folders = fs::read_dir(root).unwrap().flatten().filter(|entry| entry.path().is_dir());
    assert_eq!(folders.count(), LAYERS.len() + 1, "only `testing` stands beside the layers");
}

#[test]
fn each_way_of_breaking_the_rule_is_found() {
    for (file, code) in [
        ("table/stage.rs", "use crate::features::learn::Learn;"),
        ("route/mod.rs", "use crate::{player::Bin, table::Stage};"),
        ("route/mod.rs", "use super::player::Bin;"),
        ("features/learn/state.rs", "use crate::features::classroom::HandIn;"),
        ("features/play/page.rs", "use super::super::learn::Learn;"),
        ("features/play/mod.rs", "use super::learn::Learn;"),
        ("engine/opponent.rs", "\nuse leptos::prelude::*;"),
    ] {
        assert!(!faults(file, code).is_empty(), "{file}: {code}");
    }
    assert!(faults("features/classroom/state.rs", "use super::HandIn; use crate::features::learn::Learn;").is_empty());
}
