use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use proptest::prelude::*;

use super::transfer::ImportError;
use super::*;
use crate::game::Side;
use crate::opponent::Level;
use crate::testing::{any_link, link, quick_properties, take};

/// A frozen sample of a released format. Never edit one: add a version.
macro_rules! sample {
    ($path:literal) => {
        include_str!(concat!("../../tests/formats/", $path))
    };
}

#[derive(Default)]
struct Memory {
    items: RefCell<BTreeMap<String, String>>,
    full: Cell<bool>,
}

impl Store for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.items.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> Result<(), SaveError> {
        if self.full.get() {
            return Err(SaveError::Full);
        }
        self.items.borrow_mut().insert(key.into(), value.into());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.items.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.items.borrow().keys().cloned().collect()
    }
}

#[derive(Default)]
struct Browser {
    shared: Memory,
    tab: Memory,
    archive: Archive,
    progress: Progress,
}

impl Browser {
    fn vault(&self) -> Vault<'_> {
        Vault { shared: &self.shared, tab: &self.tab }
    }

    fn import(&mut self, file: &str) -> String {
        let backup = Backup::from_file(file.as_bytes()).unwrap();
        backup.summary(self.archive.merge(backup.games.clone()).len(), self.progress.merge(&backup.progress))
    }

    fn export(&self) -> String {
        let games = self.archive.games().iter().map(|record| Record::clone(record)).collect();
        Backup { games, progress: self.progress.clone(), ..Backup::default() }.to_json()
    }
}

fn record(number: u64, query: &str) -> Record {
    Record { id: number.to_string(), finished: number, played: link(query).into() }
}

fn frozen<T: Stored>(text: &str) -> T {
    let value = T::from_json(text).unwrap();
    assert_eq!(value.to_json(), text.trim_end());
    value
}

#[test]
fn version_1_opens_whole() {
    let record: Record = frozen(sample!("v1/record.json"));
    assert_eq!(record.played.game, link("piles=3,4&take=1,3,4&last=loses&first=2&moves=a3,b3,b1").game);
    assert_eq!(record.played.winner().map(|side| record.played.name(side)), Some("Zoë"));
    assert!(record.played.assisted && record.played.terms.coin && !record.played.terms.hints);

    let tab: Tab = frozen(sample!("v1/tab.json"));
    assert_eq!((tab.table.played.game.position().pieces(), &tab.table.redo[..]), (19, &[take(3), take(2)][..]));
    assert_eq!(frozen::<Unfinished>(sample!("v1/unfinished.json")).tabs, std::slice::from_ref(&tab));
    let lesson: StoredLesson = frozen(sample!("v1/lesson.json"));
    assert_eq!((lesson.streak, lesson.table.played.game.position().pieces()), (2, 9));
    let settings: Settings = frozen(sample!("v1/settings.json"));
    assert!(settings.theme == Theme::Dark && settings.instant && settings.no_shortcuts);
    let progress: Progress = frozen(sample!("v1/progress.json"));
    assert_eq!([progress.award("tiny"), progress.award("who-starts")], [Some(Award::Alone), Some(Award::WithHelp)]);

    let backup = Backup::from_file(sample!("v1/export.json").as_bytes()).unwrap();
    assert_eq!(backup.to_json(), sample!("v1/export.json"));
    assert_eq!((&backup.games[1], backup.current, backup.settings), (&record, Some(tab), Some(settings)));
}

#[test]
fn a_resaved_file_imports_the_same() {
    let text = sample!("v1/export.json");
    let utf16 = |text: &str, unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect::<Vec<_>>();
    let marked = format!("\u{feff}{text}");
    for bytes in [
        marked.clone().into_bytes(),
        text.replace('\n', "\r\n").into_bytes(),
        serde_json::to_vec_pretty(&serde_json::from_str::<serde_json::Value>(text).unwrap()).unwrap(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(text, u16::to_le_bytes),
    ] {
        assert_eq!(Backup::from_file(&bytes), Backup::from_file(text.as_bytes()));
    }
}

#[test]
fn a_wrong_file_is_refused_with_its_cause() {
    for (bytes, error) in [
        (&b" \n"[..], ImportError::Empty),
        (b"\x89PNG\r\n", ImportError::NotText),
        (b"finished,game\r\n", ImportError::NotJson),
        (&sample!("v1/export.json").as_bytes()[..60], ImportError::CutOff),
        (b"[1, 2, 3]", ImportError::NotOurs),
        ("{\"a\":0},".repeat(600_000).as_bytes(), ImportError::NotOurs),
        (br#"{"version": 1, "games": []}"#, ImportError::NotOurs),
        (br#"{"app": "nim", "version": 2}"#, ImportError::Format(FormatError::Newer(2))),
        (&vec![b' '; MAX_IMPORT_BYTES + 1], ImportError::TooLarge),
    ] {
        assert_eq!(Backup::from_file(bytes), Err(error));
    }
}

#[test]
fn a_damaged_game_does_not_spoil_the_file() {
    let summary = Browser::default().import(&sample!("v1/export.json").replace("1,2,1,1,2", "1,5"));
    assert!(summary.starts_with("Added 1 game. Already had 0. Could not read 2. Game 1: Move 2 cannot"), "{summary}");
}

#[test]
fn what_cannot_be_read_is_set_aside_before_its_key_is_written() {
    for bad in ["{\"version\":1,\"th", "null", "{\"version\":2}"] {
        let browser = Browser::default();
        let kept = || browser.vault().unreadable(&|_| false).into_iter().map(|item| item.value).collect::<Vec<_>>();
        for key in ["nim-game.settings", "nim-game.record.1", "another-site"] {
            browser.shared.set(key, bad).unwrap();
        }
        browser.shared.full.set(true);
        assert_eq!(browser.vault().save_settings(&Settings::default()), Err(SaveError::Full));
        assert_eq!(kept(), [bad; 2]);

        browser.shared.full.set(false);
        browser.vault().save_settings(&Settings::default()).unwrap();
        browser.vault().save_record(&record(1, "piles=1&moves=1")).unwrap();
        assert_eq!(kept(), [bad; 2]);
        assert!(browser.vault().settings().is_some() && browser.vault().record("nim-game.record.1").is_some());
    }
}

#[test]
fn finishing_in_one_tab_leaves_another_tabs_game_on_offer() {
    let browser = Browser::default();
    let first: Tab = frozen(sample!("v1/tab.json"));
    let second = Tab::new(first.shelf.clone().unwrap(), None);
    let vault = browser.vault();
    let latest = || vault.latest_unfinished().unwrap().unwrap();
    vault.offer(None, Some(&first)).unwrap();
    // A copy plays on, which withdraws the original. Its own tab puts that back.
    vault.offer(Some(&first.table), Some(&second)).unwrap();
    vault.keep_on_offer("nim-game.unfinished", first.clone()).unwrap();
    assert_eq!(latest(), second);
    vault.offer(Some(&second.table), None).unwrap();
    assert_eq!(latest(), first);
}

#[test]
fn totals_keep_rules_levels_and_help_apart() {
    const WIN: &str = "piles=2&moves=2";
    let mut archive = Archive::default();
    let queries = [WIN, WIN, "piles=3&moves=1,2", WIN, "piles=2&moves=1,1", WIN, WIN, "piles=2&vs=easy&moves=2"];
    for (number, query) in queries.into_iter().enumerate().rev() {
        let mut record = record(number as u64, query);
        record.played.assisted = number == 5;
        assert!(archive.add(record.clone()) && !archive.add(record));
    }
    let start = link(WIN).game.setup().start().clone();
    let score = archive.score(&start, Pairing::Level(Level::Hard));
    assert_eq!((score.wins, score.assisted, score.win_rate()), ([4, 1], [1, 0], 67));
    assert_eq!(archive.streaks(&start, Level::Hard), Streaks { current: 1, best: 3 });
    archive.remove("4");
    assert_eq!(archive.score(&start, Pairing::Level(Level::Hard)).wins, [4, 0]);
}

#[test]
fn friends_are_one_pair_in_either_seat() {
    let mut archive = Archive::default();
    for (number, names) in [["Red", "Blue"], ["blue", "red"], ["Red", "Blue"]].into_iter().enumerate() {
        let mut record = record(number as u64, "piles=1&vs=friend&moves=1");
        record.played.names = names.map(String::from);
        archive.add(record);
    }
    let start = archive.recent_rules(1).remove(0);
    assert_eq!(archive.head_to_heads(&start).len(), 1);
    assert_eq!(archive.score(&start, Pairing::Friends(["Blue".into(), "Red".into()])).wins[Side::One.index()], 1);
}

#[test]
fn names_stay_text_in_a_spreadsheet() {
    let mut record: Record = frozen(sample!("v1/record.json"));
    record.played.names[0] = "a \"b\", c".into();
    let mut archive = Archive::default();
    archive.add(record);
    let csv = games_csv(&archive, &|time| time.to_string());
    assert!(csv.contains(r#""3 4","1, 3 or 4","loses","Two players","a ""b"", c","'=1+1","'=1+1""#), "{csv}");
}

fn any_games() -> impl Strategy<Value = Vec<Record>> {
    let game = (any_link(), "[0-9a-f]{8}", 0..5_u64, r"\PC{0,24}", any::<bool>());
    prop::collection::vec(game, 0..8).prop_map(|games| {
        let record = |(link, id, finished, name, assisted): (crate::link::GameLink, _, _, String, _)| Record {
            id,
            finished,
            played: Played { names: [parse_name(&name).unwrap(), String::new()], assisted, ..link.into() },
        };
        games.into_iter().map(record).filter(|record| record.played.winner().is_some()).collect()
    })
}

proptest! {
    #![proptest_config(quick_properties())]

    #[test]
    fn export_then_import_changes_nothing_and_twice_is_once(games in any_games()) {
        let mut source = Browser::default();
        source.progress.grant("tiny", Award::Alone);
        for record in &games {
            source.archive.add(record.clone());
        }
        let file = source.export();
        let nothing_new = format!("Added 0 games. Already had {}. Could not read 0.", games.len());
        prop_assert_eq!(&source.import(&file), &nothing_new);
        prop_assert_eq!(&source.export(), &file);

        let mut other = Browser::default();
        other.import(&file);
        prop_assert_eq!(other.import(&file), nothing_new);
        prop_assert_eq!(other.archive.games(), source.archive.games());
        prop_assert_eq!(other.export(), file);
    }

    #[test]
    fn arbitrary_bytes_are_refused(bytes in prop::collection::vec(any::<u8>(), 0..64)) {
        prop_assert!(Backup::from_file(&bytes).is_err());
    }

    #[test]
    fn a_corrupted_export_yields_only_whole_games(edits in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 1..3)) {
        let mut bytes = sample!("v1/export.json").as_bytes().to_vec();
        for (place, byte) in edits {
            *place.get_mut(&mut bytes) = byte % 128;
        }
        if let Ok(backup) = Backup::from_file(&bytes) {
            prop_assert!(backup.games.iter().all(|record| record.played.game.is_over()));
        }
    }
}
