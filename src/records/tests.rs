use super::*;
use crate::game::Side;
use crate::model::Name;
use crate::opponent::Level;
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
    let start = link(WIN).game.setup().start().clone();
    let score = records.score(&start, Pairing::Level(Level::Hard));
    assert_eq!((score.wins, score.assisted, score.win_rate()), ([4, 1], [1, 0], 67));
    assert_eq!(records.streaks(&start, Level::Hard), Streaks { current: 1, best: 3 });
}

#[test]
fn friends_are_one_pair_in_either_seat() {
    let mut records = Records::default();
    for (number, names) in [["Red", "Blue"], ["blue", "red"], ["Red", "Blue"]].into_iter().enumerate() {
        let mut record = record(number as u64, "piles=1&vs=friend&moves=1");
        record.sheet.names = names.map(String::from);
        records.add(record);
    }
    let start = records.recent_rules(1).remove(0);
    assert_eq!(records.head_to_heads(&start).len(), 1);
    assert_eq!(
        records.score(&start, Pairing::Friends(["Blue", "Red"].map(|name| Name::Typed(name.into())))).wins
            [Side::One.index()],
        1
    );
}
