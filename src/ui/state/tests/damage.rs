//! Storage and files that cannot be read.

use super::*;
use crate::ui::text::errors;

#[test]
fn a_bad_value_under_every_key_is_kept_and_saving_goes_on() {
    let damages: [fn(&str) -> String; 4] = [
        |text| text[..30].to_owned(),
        |_| "null".to_owned(),
        |text| text.replacen(r#""version":1"#, r#""version":2"#, 1),
        |text| if text.contains("moves") { text.replacen(r#""moves":""#, r#""moves":"9,"#, 1) } else { "[]".into() },
    ];
    for damage in damages {
        let tab = Tab::default();
        play(opened(&tab, "piles=2"), &[2]);
        let mut bad = Vec::new();
        for (store, key, text) in [
            (&tab.shared, "settings", sample!("v1/settings.json")),
            (&tab.shared, "progress", sample!("v1/progress.json")),
            (&tab.shared, "unfinished", sample!("v1/unfinished.json")),
            (&tab.shared, "record.5f3a9c01d2e47b68", sample!("v1/record.json")),
            (&tab.own, "tab", sample!("v1/tab.json")),
        ] {
            store.set(&format!("nim-game.{key}"), &damage(text)).unwrap();
            bad.push(damage(text));
        }
        let state = load(&tab);
        assert_eq!(state.notice.get(), Some(Notice::UnreadableGame));
        state.change_settings(|settings| settings.instant = true);
        follow(state, "#/play?piles=5");
        play(state, &[2, 3]);

        let export = load_all(&tab).export();
        let mut kept: Vec<_> = export.unreadable.into_iter().map(|item| item.value).collect();
        [&mut kept, &mut bad].iter_mut().for_each(|values| values.sort());
        assert_eq!((export.games.len(), kept), (2, bad));
        assert!(export.settings.unwrap().instant);
    }
}

#[test]
fn a_wrong_file_is_refused_with_its_cause_and_changes_nothing() {
    let (tab, export) = (Tab::default(), sample!("v1/export.json"));
    for (file, cause) in [
        ("", "empty"),
        (&export[..500], "cut off"),
        (r#"{"name":"other"}"#, "not an export from Nim"),
        ("{}", "not an export from Nim"),
        (&export.replace(r#""version": 1"#, r#""version": 7"#), "newer version"),
    ] {
        let message = errors::import(&load_all(&tab).import(file.as_bytes()).unwrap_err());
        assert!(message.contains(cause), "{message}");
    }
    assert!(tab.shared.keys().is_empty());
}
