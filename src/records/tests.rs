use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::sample::Index;

use super::pack::{pack, unpack};
use super::transfer::ImportError;
use super::*;
use crate::game::Side;
use crate::opponent::Level;
use crate::solver::Outcome;
use crate::study::Strip;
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

    fn stored_games(&self) -> Vec<Record> {
        let keys = self.vault().record_keys();
        let mut games: Vec<_> = keys.iter().flat_map(|key| self.vault().records(key)).flatten().collect();
        games.sort_by_key(|record| record.finished);
        games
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

    let packed: Vec<Record> = unpack(sample!("v1/pack.txt").trim_end()).into_iter().map(Option::unwrap).collect();
    assert_eq!(pack(&packed), sample!("v1/pack.txt").trim_end());
    assert_eq!(packed[3].played.game, link("piles=3,4&take=1,3,4&last=loses&first=2&moves=b4,a3").game);
    assert_eq!((packed[3].finished, &packed[3].played.names), (1_798_157_100_000, &record.played.names));

    let tab: Tab = frozen(sample!("v1/tab.json"));
    assert_eq!((tab.table.played.game.position().pieces(), &tab.table.redo[..]), (19, &[take(3), take(2)][..]));
    assert_eq!(frozen::<Unfinished>(sample!("v1/unfinished.json")).tabs, std::slice::from_ref(&tab));
    assert_eq!(frozen::<Tab>(sample!("v1/tab-in-review.json")).table.review, Some(1));
    let lesson: StoredLesson = frozen(sample!("v1/lesson.json"));
    assert_eq!((lesson.streak, lesson.table.played.game.position().pieces()), (2, 9));
    let strip: Strip = frozen(sample!("v1/strip.json"));
    assert_eq!(strip.marks[1..4], [Some(Outcome::Win), Some(Outcome::Loss), None]);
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
        text.replace('ë', r"\u00eb").into_bytes(),
        serde_json::to_vec_pretty(&serde_json::from_str::<serde_json::Value>(text).unwrap()).unwrap(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(text, u16::to_le_bytes),
    ] {
        assert_eq!(Backup::from_file(&bytes), Backup::from_file(text.as_bytes()));
    }
}

#[test]
fn a_name_can_be_written_with_surrogate_escapes() {
    let record = Record::from_json(&sample!("v1/record.json").replace("Zoë", r"\ud83d\udc8e")).unwrap();
    assert_eq!(record.played.names[0], "💎");
}

#[test]
fn a_wrong_file_is_refused_with_its_cause() {
    for (bytes, error) in [
        (&b" \n"[..], ImportError::Empty),
        (b"\x89PNG\r\n", ImportError::NotText),
        (b"finished,game\r\n", ImportError::NotJson),
        (&sample!("v1/export.json").as_bytes()[..60], FormatError::CutOff.into()),
        (b"{\n\"app\": \"nim\",\n}", FormatError::Damaged("Its JSON is broken on line 3.".into()).into()),
        ("[".repeat(10_000).as_bytes(), FormatError::Damaged("Its JSON is broken on line 1.".into()).into()),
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
        let kept = || browser.vault().unreadable().into_iter().map(|item| item.value).collect::<Vec<_>>();
        for key in ["nim-game.settings", "nim-game.record.1", "another-site"] {
            browser.shared.set(key, bad).unwrap();
        }
        browser.shared.full.set(true);
        assert_eq!(browser.vault().save_settings(&Settings::default()), Err(SaveError::Full));
        assert_eq!(kept(), [bad; 2]);

        browser.shared.full.set(false);
        browser.vault().save_settings(&Settings::default()).unwrap();
        browser.vault().save_records(&mut vec![record(1, "piles=1&moves=1")]).unwrap();
        assert_eq!(kept(), [bad; 2]);
        assert!(browser.vault().settings().is_some() && browser.stored_games().len() == 1);
    }
}

fn many_games(count: u64) -> Vec<Record> {
    (0..count).map(|number| record(number, ["piles=3&moves=3", "piles=3&moves=1,2"][number as usize % 2])).collect()
}

#[test]
fn single_games_move_into_packs_and_none_is_lost() {
    let (browser, games) = (Browser::default(), many_games(450));
    browser.shared.set("nim-game.record.0cut", "{").unwrap();
    for game in &games {
        browser.vault().save_records(&mut vec![game.clone()]).unwrap();
    }
    browser.shared.full.set(true);
    assert_eq!(browser.vault().pack_single_records(), Err(SaveError::Full));
    assert_eq!(browser.stored_games(), games);

    browser.shared.full.set(false);
    browser.vault().pack_single_records().unwrap();
    assert_eq!(browser.stored_games(), games);
    assert_eq!(browser.shared.keys().len(), 2 + 50 + 1);
    assert_eq!(browser.vault().unreadable()[0].value, "{");
}

#[test]
fn a_damaged_pack_gives_up_its_whole_games_and_outlives_clearing() {
    let (browser, games) = (Browser::default(), many_games(200));
    browser.vault().save_records(&mut games.clone()).unwrap();
    let key = browser.shared.keys().remove(0);
    let cut = browser.shared.get(&key).unwrap().trim_end_matches(",2").to_owned();
    browser.shared.set(&key, &cut).unwrap();
    assert_eq!(browser.stored_games(), games[..199]);

    browser.tab.full.set(true);
    assert_eq!(browser.vault().clear_records(&[]), Err(SaveError::Full));
    assert_eq!(browser.stored_games(), games[..199]);
    browser.tab.full.set(false);
    browser.vault().clear_records(&[]).unwrap();
    assert_eq!((browser.stored_games().len(), &browser.vault().cleared()[..]), (0, &games[..199]));
    assert_eq!(browser.vault().unreadable().into_iter().map(|item| item.value).collect::<Vec<_>>(), [cut]);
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

fn any_edits() -> impl Strategy<Value = Vec<(Index, u8)>> {
    prop::collection::vec((any::<Index>(), 0..128_u8), 1..3)
}

fn corrupted(text: &str, edits: Vec<(Index, u8)>) -> Vec<u8> {
    let mut bytes = text.as_bytes().to_vec();
    for (place, byte) in edits {
        *place.get_mut(&mut bytes) = byte;
    }
    bytes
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
    fn a_pack_holds_its_games_exactly(games in any_games()) {
        let twice = [games.clone(), games].concat();
        prop_assert_eq!(unpack(&pack(&twice)).into_iter().flatten().collect::<Vec<_>>(), twice);
    }

    #[test]
    fn a_corrupted_pack_yields_only_whole_games(edits in any_edits()) {
        let text = String::from_utf8_lossy(&corrupted(sample!("v1/pack.txt"), edits)).into_owned();
        prop_assert!(unpack(&text).iter().flatten().all(|record| record.played.game.is_over()));
    }

    #[test]
    fn arbitrary_bytes_are_refused(bytes in prop::collection::vec(any::<u8>(), 0..64)) {
        prop_assert!(Backup::from_file(&bytes).is_err());
    }

    #[test]
    fn a_corrupted_export_yields_only_whole_games(edits in any_edits()) {
        if let Ok(backup) = Backup::from_file(&corrupted(sample!("v1/export.json"), edits)) {
            prop_assert!(backup.games.iter().all(|record| record.played.game.is_over()));
        }
    }
}
