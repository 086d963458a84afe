use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::{Value, json};

use super::json::Stored;
use super::pack::{pack, unpack};
use super::*;
use crate::game::{MoveError, ReplayError, Side, Takes};
use crate::model::{AwayGame, Daily, Language, Lesson, Machine, Mode, Name, NameError, Standing, Table};
use crate::records::{Effort, HandIn, Mark, Progress, Pupil, Record};
use crate::route::Link;
use crate::solver::Outcome;
use crate::study::{Award, Strip};
use crate::testing::{
    Tab, any_game, any_records, any_table_actions, link, many_records, quick_properties, record, sample, take,
};
use crate::variant::Variant;

fn stored_games(tab: &Tab) -> Vec<Record> {
    let storage = tab.storage();
    let mut games: Vec<_> = storage.record_keys().iter().flat_map(|key| storage.records(key)).flatten().collect();
    games.sort_by_key(|record| record.finished);
    games
}

fn tree(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

fn frozen<T: Stored>(text: &str) -> T {
    let value = T::from_json(text).unwrap();
    assert_eq!(value.to_json(), text.trim_end());
    value
}

#[test]
fn version_1_opens_whole() {
    let record: Record = frozen(sample!("v1/record.json"));
    assert_eq!(record.sheet.game, link("piles=3,4&take=1,3,4&last=loses&first=2&moves=a3,b3,b1").game);
    assert_eq!(record.sheet.winner().map(|side| record.sheet.name(side)), Some(Name::Typed("Zoë".into())));
    assert!(record.sheet.assisted && record.sheet.options.coin && !record.sheet.options.hints);

    let packed: Vec<Record> = unpack(sample!("v1/pack.txt").trim_end()).into_iter().map(Option::unwrap).collect();
    assert_eq!(pack(&packed), sample!("v1/pack.txt").trim_end());
    assert_eq!(packed[3].sheet.game, link("piles=3,4&take=1,3,4&last=loses&first=2&moves=b4,a3").game);
    assert_eq!((packed[3].finished, &packed[3].sheet.names), (1_798_157_100_000, &record.sheet.names));

    let tab: SavedSession = frozen(sample!("v1/tab.json"));
    assert_eq!((tab.table.sheet.game.position().pieces(), &tab.table.redo_moves()[..]), (19, &[take(3), take(2)][..]));
    assert_eq!(frozen::<unfinished::Unfinished>(sample!("v1/unfinished.json")).sessions, std::slice::from_ref(&tab));
    assert_eq!(frozen::<SavedSession>(sample!("v1/tab-in-review.json")).table.mode, Mode::Review(1));
    let lesson: Lesson = frozen(sample!("v1/lesson.json"));
    assert_eq!((lesson.streak, lesson.table.sheet.game.position().pieces()), (2, 9));
    let strip: Strip = frozen(sample!("v1/strip.json"));
    assert_eq!(strip.marks[1..4], [Some(Outcome::Win), Some(Outcome::Loss), None]);
    let settings: Settings = frozen(sample!("v1/settings.json"));
    assert!(settings.theme == Theme::Dark && settings.instant && settings.no_shortcuts);
    let progress: Progress = frozen(sample!("v1/progress.json"));
    assert_eq!([progress.award("tiny"), progress.award("who-starts")], [Some(Award::Alone), Some(Award::WithHelp)]);

    let (export, _) = Export::from_file(sample!("v1/export.json").as_bytes()).unwrap();
    assert_eq!(tree(&export.to_json()), tree(sample!("v1/export.json")));
    assert!(export.to_json().lines().any(|line| line.trim() == sample!("v1/record.json").trim()));
    assert_eq!((&export.games[1], export.current, export.settings), (&record, Some(tab), Some(settings)));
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
        serde_json::to_vec_pretty(&tree(text)).unwrap(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(text, u16::to_le_bytes),
    ] {
        assert_eq!(Export::from_file(&bytes), Export::from_file(text.as_bytes()));
    }
}

#[test]
fn a_name_is_measured_in_characters_and_half_of_one_costs_only_its_game() {
    let import = |name: &str| {
        let (export, skipped) = Export::from_file(sample!("v1/export.json").replace("=1+1", name).as_bytes()).unwrap();
        (export.games.iter().map(|game| game.sheet.names[1].clone()).collect::<Vec<_>>(), skipped.first)
    };
    let gem = r"\ud83d\udc8e";
    assert_eq!(import(&gem.repeat(24)), (vec![String::new(), "💎".repeat(24)], None));
    let too_long = Some((Part::Game(2), FormatError::BadName(NameError::TooLong)));
    assert_eq!(import(&gem.repeat(25)), (vec![String::new()], too_long));
    assert!(matches!(import(r"\ud83d"), (names, Some((Part::Game(2), _))) if names.len() == 1));
}

#[test]
fn a_wrong_file_is_refused_with_its_cause() {
    for (bytes, error) in [
        (&b" \n"[..], ImportError::Empty),
        (b"\x89PNG\r\n", ImportError::NotText),
        (b"finished,game\r\n", ImportError::NotJson),
        (&sample!("v1/export.json").as_bytes()[..60], ImportError::Format(FormatError::CutOff)),
        (b"{\n\"app\": \"nim\",\n}", ImportError::Format(FormatError::BrokenJson { line: 3 })),
        ("[".repeat(10_000).as_bytes(), ImportError::Format(FormatError::CutOff)),
        (b"[1, 2, 3]", ImportError::NotOurs),
        (
            format!(r#"{{"app":"nim","version":1,"games":[{}0]}}"#, "0,".repeat(600_000)).as_bytes(),
            ImportError::NotOurs,
        ),
        (br#"{"app": "nim", "version": 1}"#, ImportError::Format(FormatError::BadField("games".into()))),
        (br#"{"version": 1, "games": []}"#, ImportError::NotOurs),
        (br#"{"app": "nim", "version": 2}"#, ImportError::Format(FormatError::Newer(2))),
        (&vec![b' '; MAX_IMPORT_BYTES + 1], ImportError::TooLarge),
    ] {
        assert_eq!(Export::from_file(bytes), Err(error));
    }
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
        let (export, skipped) = Export::from_file(sample!("v1/export.json").replace(good, bad).as_bytes()).unwrap();
        assert_eq!((export.games.len(), skipped.count, skipped.first), (1, 1, Some((Part::Game(1), cause))));
    }
}

#[test]
fn what_cannot_be_read_is_set_aside_before_its_key_is_written() {
    for bad in ["{\"version\":1,\"th", "null", "{\"version\":2}"] {
        let browser = Tab::default();
        let kept = || browser.storage().unreadable().into_iter().map(|item| item.value).collect::<Vec<_>>();
        for key in ["nim-game.settings", "nim-game.record.1", "another-site"] {
            browser.shared.set(key, bad).unwrap();
        }
        browser.shared.full.set(true);
        assert_eq!(browser.storage().save_settings(&Settings::default()), Err(SaveError::Full));
        assert_eq!(kept(), [bad; 2]);

        browser.shared.full.set(false);
        browser.storage().save_settings(&Settings::default()).unwrap();
        browser.storage().save_records(&mut vec![record(1, "piles=1&moves=1")]).unwrap();
        assert_eq!(kept(), [bad; 2]);
        assert!(browser.storage().settings().is_some() && stored_games(&browser).len() == 1);
    }
}

#[test]
fn single_games_move_into_packs_and_none_is_lost() {
    let (browser, games) = (Tab::default(), many_records(450));
    browser.shared.set("nim-game.record.0cut", "{").unwrap();
    for game in &games {
        browser.storage().save_records(&mut vec![game.clone()]).unwrap();
    }
    browser.shared.full.set(true);
    assert_eq!(browser.storage().pack_single_records(), Err(SaveError::Full));
    assert_eq!(stored_games(&browser), games);

    browser.shared.full.set(false);
    browser.storage().pack_single_records().unwrap();
    assert_eq!(stored_games(&browser), games);
    assert_eq!(browser.shared.keys().len(), 2 + 50 + 1);
    assert_eq!(browser.storage().unreadable()[0].value, "{");
}

#[test]
fn a_damaged_pack_gives_up_its_whole_games_and_outlives_clearing() {
    let (browser, games) = (Tab::default(), many_records(200));
    browser.storage().save_records(&mut games.clone()).unwrap();
    let key = browser.shared.keys().remove(0);
    let cut = browser.shared.get(&key).unwrap().trim_end_matches(",2").to_owned();
    browser.shared.set(&key, &cut).unwrap();
    assert_eq!(stored_games(&browser), games[..199]);

    for store in [&browser.shared, &browser.own] {
        store.full.set(true);
    }
    assert_eq!(browser.storage().clear_records(&[], 0), Err(SaveError::Full));
    assert_eq!(stored_games(&browser), games[..199]);
    browser.shared.full.set(false);
    assert_eq!(browser.storage().clear_records(&[], 0), Ok(WayBack::ForDays));
    assert_eq!((stored_games(&browser).len(), &browser.storage().cleared()[..]), (0, &games[..199]));
    assert_eq!(browser.storage().unreadable().into_iter().map(|item| item.value).collect::<Vec<_>>(), [cut]);
}

#[test]
fn a_clearing_in_full_storage_has_its_way_back_in_the_tab() {
    let (browser, games) = (Tab::default(), many_records(3));
    browser.storage().save_records(&mut games.clone()).unwrap();
    browser.shared.full.set(true);
    assert_eq!(browser.storage().clear_records(&[], 0), Ok(WayBack::UntilTabCloses));
    assert_eq!((stored_games(&browser).len(), browser.storage().cleared()), (0, games));
}

#[test]
fn the_additions_to_version_1_open_whole() {
    let session: SavedSession = frozen(sample!("v1-additions/tab-with-next.json"));
    assert_eq!(session.next, Some(link("piles=31&vs=easy")));
    assert_eq!(frozen::<Table>(sample!("v1-additions/shelf.json")), session.table);
    let daily: Daily = frozen(sample!("v1-additions/daily.json"));
    assert_eq!((daily.date.to_string().as_str(), daily.tries, daily.is_won), ("2027-03-08", 2, true));
    assert_eq!(frozen::<&Language>(sample!("v1-additions/language.json")).name, "Deutsch");
    assert!(frozen::<settings::SoundSetting>(sample!("v1-additions/sound.json")).on);
    let (export, _) = Export::from_file(sample!("v1-additions/export.json").as_bytes()).unwrap();
    assert_eq!(export.to_json(), sample!("v1-additions/export.json"));
    assert_eq!(export.lessons[0].helped, [link("piles=6").game.start().clone()]);
    assert_eq!((export.strips[0].largest, export.strips[0].marks[6]), (3, Some(Outcome::Loss)));
}

#[test]
fn matches_and_games_by_link_open_whole() {
    let table: Table = frozen(sample!("v1-additions/shelf-in-match.json"));
    let state = table.in_match.as_ref().unwrap();
    assert_eq!((state.wins, state.rules.first_to, state.opening.start().piles()), ([1, 2], 3, &[23][..]));
    assert!(state.rules.varies && state.assisted && table.has_next_game());
    let record: Record = frozen(sample!("v1-additions/record-of-match.json"));
    assert_eq!(record.decided.map(|result| result.wins), Some([2, 1]));
    let away: AwayGame = frozen(sample!("v1-additions/away.json"));
    assert_eq!([Side::One, Side::Two].map(|side| away.sheet.name(side)), [Name::Typed("Zoë".into()), Name::You]);
    let browser = Tab::default();
    browser.storage().save_records(&mut vec![record]).unwrap();
    assert_eq!(browser.shared.keys(), ["nim-game.newer-record.5"]);
}

#[test]
fn a_machine_opens_whole_unless_its_cups_do_not_fit_its_rules() {
    let machine: Machine = frozen(sample!("v1-additions/machine.json"));
    assert_eq!((machine.memory.learner.cup(2), machine.memory.trials[1].has_won), (vec![(1, 3), (2, 0)], true));
    assert!(machine.table.awaits_computer() && machine.forgotten.is_some());
    for cup in ["[3]", "[3,1000]"] {
        let damaged = sample!("v1-additions/machine.json").replace("[3,0]", cup);
        assert_eq!(Machine::import_json(&damaged), Err(FormatError::BadField("cups".into())));
    }
}

#[test]
fn set_work_opens_whole() {
    let (pupil, hand_in): (Pupil, HandIn) =
        (frozen(sample!("v1-additions/pupil.json")), frozen(sample!("v1-additions/hand-in.json")));
    assert_eq!((pupil.id, pupil.name, pupil.assignment), (hand_in.pupil, hand_in.name, hand_in.assignment));
    assert_eq!(frozen::<Effort>(sample!("v1-additions/effort.json")).reach(), (Mark::WithHelp, 2));
}

#[test]
fn unopened_links_open_whole() {
    let unopened: Unopened = frozen(sample!("v1-unopened/unopened.json"));
    assert_eq!(unopened.links.iter().filter(|address| Link::parse(address).route.is_delivery()).count(), 2);
}

#[test]
fn newer_games_are_kept_where_the_first_release_does_not_write() {
    let browser = Tab::default();
    let storage = browser.storage();
    let session = |query| SavedSession { table: Table::new(link(query), Standing::Counts), shelf: None, next: None };
    let (older, newer) = (session("moves=1"), session("piles=8,6&take=wythoff&moves=ab3"));
    for (latest, other) in [(&newer, &older), (&older, &newer)] {
        for offered in [other, latest] {
            storage.offer(None, Some(offered)).unwrap();
        }
        assert_eq!(storage.latest_unfinished(), Ok(Some(latest.clone())));
    }
    assert!(!browser.shared.get("nim-game.unfinished").unwrap().contains("wythoff"));
    assert_eq!(
        browser.shared.get("nim-game.unfinished.newer").unwrap(),
        sample!("v1-additions/unfinished-newer.json").trim_end()
    );
    assert_eq!(storage.unreadable(), []);

    let mut games = many_records(199);
    games.push(record(199, "piles=2&take=fibonacci&moves=1,1"));
    for game in &games {
        storage.save_records(&mut vec![game.clone()]).unwrap();
    }
    storage.pack_single_records().unwrap();
    let mut sizes: Vec<_> = storage.record_keys().iter().map(|key| storage.records(key).len()).collect();
    sizes.sort_unstable();
    assert_eq!((sizes, stored_games(&browser)), (vec![1, 199], games));
}

#[test]
fn typed_text_stays_text_in_a_spreadsheet() {
    for plain in ["Zoë", "R2D2", "Mary", "a;b", "(Sam)", "שרה"] {
        assert_eq!(as_text(plain), plain);
    }
    for misread in ["=1+1", "@a", "1-3", "007", "5%", "$5", "May 5", "Dez 3", "TRUE"] {
        assert_eq!(as_text(misread), format!("'{misread}"));
    }
    let csv = |separator| write_csv([["a \"b\"", "a;=3+3;b"].map(String::from).to_vec()], separator);
    assert_eq!(csv(b';'), "\u{feff}\"a \"\"b\"\"\";\"a;=3+3;b\"\r\n");
    assert_eq!(csv(b','), "\u{feff}\"a \"\"b\"\"\",\"a;'=3+3;b\"\r\n");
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
    fn any_table_is_saved_whole(sheet in any_game(), actions in any_table_actions()) {
        let mut table = Table::new(sheet, Standing::Counts);
        for action in actions {
            table.apply(action);
            let saved = SavedSession { table: table.as_reloaded(), shelf: None, next: None };
            prop_assert_eq!(SavedSession::from_json(&saved.to_json()), Some(saved));
        }
    }

    #[test]
    fn a_pack_holds_its_games_exactly(games in any_records()) {
        let twice = [games.clone(), games].concat();
        prop_assert_eq!(unpack(&pack(&twice)).into_iter().flatten().collect::<Vec<_>>(), twice);
    }

    #[test]
    fn a_corrupted_pack_yields_only_whole_games_and_all_that_were_not_touched(edits in any_edits()) {
        let whole = sample!("v1/pack.txt").trim_end();
        let damaged = String::from_utf8_lossy(&corrupted(whole, edits)).into_owned();
        let (games, read) = (unpack(whole), unpack(&damaged));
        let [before, after] = [whole, &damaged].map(|text| text.split('\n').collect::<Vec<_>>());
        // The sample's short lines 2 and 3 are like its full lines 0 and 1.
        for (line, like) in [(0, 0), (1, 1), (2, 0), (3, 1)] {
            if [line, like].iter().all(|&line| after.get(line) == before.get(line)) {
                prop_assert!(read[line].is_some() && read[line] == games[line], "line {line}");
            }
        }
        prop_assert!(read.iter().flatten().all(|record| record.sheet.game.is_over()));
    }

    #[test]
    fn an_export_with_one_value_changed_loses_only_that_part(games in any_records(), place in any::<Index>(), value in any_value()) {
        let mut export = Export::from_file(sample!("v1/export.json").as_bytes()).unwrap().0;
        export.games.extend(games);
        let mut file = tree(&export.to_json());
        let pointer = place.get(&pointers(&file, "")).clone();
        *file.pointer_mut(&pointer).unwrap() = value;

        match Export::from_file(file.to_string().as_bytes()) {
            Ok((read, skipped)) => {
                let untouched = export.games.iter().filter(|game| read.games.contains(game)).count();
                prop_assert!(pointer == "/games" || untouched + 1 >= export.games.len(), "{pointer}");
                prop_assert!(pointer == "/games" || read.games.len() + skipped.count >= export.games.len(), "{pointer}");
                prop_assert!(read.games.iter().all(|record| record.sheet.winner().is_some()));
                prop_assert_eq!(Export::from_file(read.to_json().as_bytes()).unwrap().0, read);
            }
            Err(_) => prop_assert!(["/app", "/version", "/games"].contains(&pointer.as_str()), "{pointer}"),
        }
    }

    #[test]
    fn an_export_with_bytes_changed_yields_only_whole_games_and_all_that_were_not_touched(edits in any_edits()) {
        let (whole, damaged) = (sample!("v1/export.json"), corrupted(sample!("v1/export.json"), edits));
        let read = Export::from_file(&damaged).map(|(export, _)| export.games).unwrap_or_default();
        prop_assert!(read.iter().all(|record| record.sheet.game.is_over()));

        let (before, after) = (tree(whole), serde_json::from_slice::<Value>(&damaged).unwrap_or_default());
        let is_still_an_export = ["app", "version"].iter().all(|&field| before[field] == after[field]);
        for index in (0..2).filter(|&index| is_still_an_export && before["games"][index] == after["games"][index]) {
            let untouched = Record::from_json(&before["games"][index].to_string()).unwrap();
            prop_assert!(read.contains(&untouched), "game {index}");
        }
    }
}
