//! The frozen samples of single things.

use crate::engine::Name;
use crate::engine::game::Side;
use crate::engine::solver::Outcome;
use crate::features::classroom::HandIn;
use crate::features::correspondence::GameByLink;
use crate::features::learn::{ChallengeGame, Mark, Progress, Strip, TaskResult};
use crate::features::machine::Machine;
use crate::features::players::Profile;
use crate::features::puzzles::Daily;
use crate::platform::store::{FormatError, Kind};
use crate::player::{KeptLanguage, Record, Settings, Theme, unpack};
use crate::testing::{link, sample};

/// A frozen sample, which must also come back the same once it has been stored anew.
fn frozen<T: Kind + PartialEq + std::fmt::Debug>(text: &str) -> T {
    let value = T::from_json(text).unwrap();
    assert_eq!(T::from_json(&value.to_json()).as_ref(), Some(&value));
    value
}

#[test]
fn version_1_opens_whole() {
    let record: Record = frozen(sample!("v1/record.json"));
    assert_eq!(record.sheet.game, link("piles=3,4&take=1,3,4&last=loses&first=2&moves=a3,b3,b1").game);
    assert_eq!(record.sheet.winner().map(|side| record.sheet.name(side)), Some(Name::Typed("Zoë".into())));
    assert!(record.sheet.assisted && record.sheet.options.coin && !record.sheet.options.hints);

    let packed: Vec<Record> = unpack(sample!("v1/pack.txt").trim_end()).into_iter().map(Option::unwrap).collect();
    assert_eq!(packed[3].sheet.game, link("piles=3,4&take=1,3,4&last=loses&first=2&moves=b4,a3").game);
    assert_eq!((packed[3].finished, &packed[3].sheet.names), (1_798_157_100_000, &record.sheet.names));

    let lesson: ChallengeGame = frozen(sample!("v1/lesson.json"));
    assert_eq!((lesson.streak, lesson.table.sheet.game.position().pieces()), (2, 9));
    let strip: Strip = frozen(sample!("v1/strip.json"));
    assert_eq!(strip.marks[1..4], [Some(Outcome::Win), Some(Outcome::Loss), None]);
    let settings: Settings = frozen(sample!("v1/settings.json"));
    assert!(settings.theme == Theme::Dark && settings.instant && settings.no_shortcuts);
    let progress: Progress = frozen(sample!("v1/progress.json"));
    assert_eq!([progress.stars("tiny"), progress.stars("who-starts")], [2, 1]);
}

#[test]
fn the_additions_to_version_1_open_whole() {
    let daily: Daily = frozen(sample!("v1-additions/daily.json"));
    assert_eq!((daily.date.to_string().as_str(), daily.tries, daily.is_won), ("2027-03-08", 2, true));
    let german: KeptLanguage = frozen(sample!("v1-additions/language.json"));
    assert_eq!((german.language.unwrap().name, german.is_players_choice()), ("Deutsch", true));
    let record: Record = frozen(sample!("v1-additions/record-of-match.json"));
    assert_eq!(record.decided.map(|result| result.wins), Some([2, 1]));
    let away: GameByLink = frozen(sample!("v1-additions/away.json"));
    assert_eq!([Side::One, Side::Two].map(|side| away.sheet.name(side)), [Name::Typed("Zoë".into()), Name::You]);
    let (pupil, hand_in): (Profile, HandIn) =
        (frozen(sample!("v1-additions/pupil.json")), frozen(sample!("v1-additions/hand-in.json")));
    assert!(pupil.may_not_be("Sam") && !pupil.may_not_be("ZOË"));
    assert_eq!((pupil.id, pupil.name, pupil.set_work), (hand_in.pupil, hand_in.name, Some(hand_in.set_work)));
    assert_eq!(frozen::<TaskResult>(sample!("v1-additions/effort.json")).reach(), (Mark::WithHelp, 2));
}

#[test]
fn a_machine_opens_whole_unless_its_cups_do_not_fit_its_rules() {
    let machine: Machine = frozen(sample!("v1-additions/machine.json"));
    assert_eq!((machine.memory.learner.cup(2), machine.memory.trials[1].has_won), (vec![(1, 3), (2, 0)], true));
    assert!(machine.table.awaits_computer());
    for cup in ["[3]", "[3,1000]"] {
        let damaged = sample!("v1-additions/machine.json").replace("[3,0]", cup);
        assert_eq!(Machine::import_json(&damaged), Err(FormatError::BadField("cups".into())));
    }
}
