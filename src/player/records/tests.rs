use super::*;
use crate::engine::Name;
use crate::engine::game::Side;
use crate::engine::opponent::Level;
use crate::testing::{link, record};

#[test]
fn totals_keep_rules_levels_and_help_apart() {
    const WIN: &str = "piles=2&moves=2";
    let mut records = Records::default();
    let queries = [WIN, WIN, "piles=3&moves=1,2", WIN, "piles=2&moves=1,1", WIN, WIN, "piles=2&vs=easy&moves=2"];
    for (number, query) in queries.into_iter().enumerate().rev() {
        let mut record = record(number as u64, query);
        record.sheet.assisted = number == 5;
        assert!(records.add(record.clone()) && !records.add(record));
    }
    let start = link(WIN).game.start().clone();
    let score = records.score(&start, Pairing::Level(Level::Hard));
    assert_eq!((score.wins, score.assisted, score.win_rate()), ([4, 1], [1, 0], 67));
    assert_eq!(records.streaks(&start, Level::Hard), Streaks { current: 1, best: 3 });
}

#[test]
fn a_game_from_a_wrong_clock_does_not_freeze_the_streak() {
    let mut records = Records::default();
    records.set_time(1_800_000_000_000);
    records.add(record(4_102_444_800_000, "piles=2&moves=1,1"));
    for time in [1_700_000_000_000, 1_800_000_000_000] {
        records.add(record(time, "piles=2&moves=2"));
    }
    assert_eq!(records.streaks(link("piles=2").game.start(), Level::Hard).current, 2);
}

#[test]
fn friends_are_one_pair_in_either_seat() {
    let mut records = Records::default();
    for (number, names) in [["Émile", "Blue"], ["blue", "émile"], ["ÉMILE", "Blue"]].into_iter().enumerate() {
        let mut record = record(number as u64, "piles=1&vs=friend&moves=1");
        record.sheet.names = names.map(String::from);
        record.sheet.assisted = true;
        records.add(record);
    }
    let start = records.recent_rules(1).remove(0);
    assert_eq!(records.head_to_heads(&start).count(), 1);
    assert_eq!(
        records.score(&start, Pairing::Friends(["Blue", "Émile"].map(|name| Name::Typed(name.into())))).wins
            [Side::One.index()],
        1
    );
}
