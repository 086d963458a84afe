//! Shared by the unit tests.

pub mod app;

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::engine::game::notation::Keyword;
use crate::engine::game::{Ending, Game, Move, Position, Preset, Rules, Setup, Side, Source, Takes};
use crate::engine::{Opponent, Options, Scoresheet, Table, TableAction, parse_name};
use crate::platform::store::{KeyValueStore, NoRoom, Saved, Store};
use crate::player::Record;
use crate::route::{Link, LinkError, Query, Route};

pub fn seeded(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

pub fn quick_properties() -> Config {
    Config { rng_seed: RngSeed::Fixed(23), failure_persistence: None, ..Config::default() }
}

pub fn link(query: &str) -> Scoresheet {
    Query::parse(query).unwrap().game().unwrap()
}

pub fn subtraction(query: &str) -> Position {
    Query::parse(query).unwrap().subtraction().unwrap()
}

pub fn take(amount: u64) -> Move {
    Move::from_pile(0, amount)
}

fn any_keyword<K: Keyword + std::fmt::Debug>() -> impl Strategy<Value = K> {
    select(K::WORDS).prop_map(|(value, _)| value)
}

/// A small game with random moves, often but not always played to its end.
pub fn any_game() -> impl Strategy<Value = Scoresheet> {
    let listed = prop::collection::vec(1..6_u64, 1..5).prop_map(|amounts| Takes::listed(&amounts).unwrap());
    let rule = prop_oneof![
    1 => Just(Takes::ANY),
    4 => listed,
    4 => select(Preset::named().map(|game| game.setup().rules().takes.clone()).collect::<Vec<_>>()),
    ];
    let setup = (prop::collection::vec(1..8_u64, 1..4), rule, any_keyword(), any_keyword())
        .prop_filter_map("no game", |(piles, takes, ending, first)| {
            Setup::new(piles, Rules { takes, ending }, first).ok()
        });
    let opponent = any_keyword().prop_filter("not at the table", |&opponent| opponent != Opponent::Away);
    let options = (opponent, any_keyword(), any::<bool>());
    (setup, options, prop::collection::vec(any::<Index>(), 0..16)).prop_map(|(setup, options, choices)| {
        let (opponent, look, coin) = options;
        let coin = coin && setup.first() == Side::One;
        let mut game = Game::new(setup);
        for choice in choices {
            let legal: Vec<_> = game.position().legal_moves().collect();
            if !legal.is_empty() {
                game.play(*choice.get(&legal)).unwrap();
            }
        }
        Scoresheet::new(game, Options { opponent, look, coin, ..Options::default() })
    })
}

pub fn any_table_actions() -> impl Strategy<Value = Vec<TableAction>> {
    use TableAction::*;
    let sources = [Source::Pile(0), Source::Pile(0), Source::Pile(1), Source::Both];
    let played = || (select(sources.to_vec()), 0..4_u64).prop_map(|(from, amount)| Move { from, amount });
    let in_play = [Undo, Redo, Hint, Why, ChooseSource(Source::Pile(2)), ChooseSource(Source::Both)];
    let in_review = [Review, Show(1), Step(-1), Step(1), LeaveReview, Retry, Reveal, PlayOn];
    let action = prop_oneof![
        3 => played().prop_map(Take),
        3 => played().prop_map(ComputerTakes),
        4 => select([&in_play[..], &in_review].concat()),
    ];
    prop::collection::vec(action, 60)
}

/// Finished games with odd names, several of them at the same time.
pub fn any_records() -> impl Strategy<Value = Vec<Record>> {
    let record = (any_game(), "[0-9a-f]{8}", 0..5_u64, r"\PC{0,24}", any::<bool>()).prop_map(
        |(sheet, id, finished, name, assisted)| {
            let names = [parse_name(&name).unwrap(), String::new()];
            Record { id, finished, sheet: Scoresheet { names, assisted, ..sheet }, decided: None }
        },
    );
    let finished =
        |records: Vec<Record>| records.into_iter().filter(|record| record.sheet.winner().is_some()).collect();
    prop::collection::vec(record, 0..8).prop_map(finished)
}

pub fn record(number: u64, query: &str) -> Record {
    Record { id: number.to_string(), finished: number, sheet: link(query), decided: None }
}

pub fn many_records(count: u64) -> Vec<Record> {
    (0..count).map(|number| record(number, ["piles=3&moves=3", "piles=3&moves=1,2"][number as usize % 2])).collect()
}

/// A frozen sample of a released format. Never edit one: add a version.
macro_rules! sample {
    ($path:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats/", $path))
    };
}
pub(crate) use sample;

/// A storage with a quota, as a browser has.
#[derive(Default)]
pub struct Area {
    items: RefCell<BTreeMap<String, String>>,
    quota: Cell<Option<usize>>,
}

impl Area {
    fn used(&self) -> usize {
        self.keys().iter().map(|key| self.size(key)).sum()
    }

    fn size(&self, key: &str) -> usize {
        self.get(key).map_or(0, |value| key.len() + value.len())
    }

    /// Leaves room for this many more bytes.
    pub fn fill(&self, spare: usize) {
        self.quota.set(Some(self.used() + spare));
    }

    pub fn make_room(&self) {
        self.quota.set(None);
    }

    pub fn items(&self) -> Vec<(String, String)> {
        self.keys().into_iter().map(|key| (key.clone(), self.get(&key).unwrap())).collect()
    }
}

impl KeyValueStore for Area {
    fn get(&self, key: &str) -> Option<String> {
        self.items.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> Saved {
        let fits = |quota| self.used() - self.size(key) + key.len() + value.len() <= quota;
        if self.quota.get().is_none_or(fits) {
            self.items.borrow_mut().insert(key.into(), value.into());
            Ok(())
        } else {
            Err(NoRoom)
        }
    }

    fn remove(&self, key: &str) {
        self.items.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.items.borrow().keys().cloned().collect()
    }
}

/// One tab's view of a browser's storage.
#[derive(Clone, Default)]
pub struct Tab {
    pub shared: Rc<Area>,
    pub own: Rc<Area>,
    /// The writes to the shared storage before the tab closes. After the last, nothing that it does has any effect.
    pub writes_left: Rc<Cell<Option<usize>>>,
}

impl Tab {
    pub fn store(&self) -> Store {
        Store::open(Some(Rc::new(self.clone())), Some(self.own.clone()))
    }

    /// Another tab of the same browser.
    pub fn beside(&self) -> Self {
        Self { shared: self.shared.clone(), ..Self::default() }
    }

    /// A tab of another browser that has the same stored, and no quota.
    pub fn elsewhere(&self) -> Self {
        let other = Self::default();
        self.shared.items().iter().for_each(|(key, value)| other.shared.set(key, value).unwrap());
        other
    }

    pub fn is_closed(&self) -> bool {
        self.writes_left.get() == Some(0)
    }

    fn may_write(&self) -> bool {
        self.writes_left.replace(self.writes_left.get().map(|left| left.saturating_sub(1))) != Some(0)
    }
}

impl KeyValueStore for Tab {
    fn get(&self, key: &str) -> Option<String> {
        self.shared.get(key)
    }

    fn set(&self, key: &str, value: &str) -> Saved {
        if self.may_write() { self.shared.set(key, value) } else { Err(NoRoom) }
    }

    fn remove(&self, key: &str) {
        if self.may_write() {
            self.shared.remove(key);
        }
    }

    fn keys(&self) -> Vec<String> {
        self.shared.keys()
    }
}

pub fn any_edits() -> impl Strategy<Value = Vec<(Index, u8)>> {
    prop::collection::vec((any::<Index>(), 0..128_u8), 1..3)
}

pub fn corrupted(text: &str, edits: Vec<(Index, u8)>) -> String {
    let mut bytes = text.as_bytes().to_vec();
    for (place, byte) in edits {
        *place.get_mut(&mut bytes) = byte;
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

pub fn table_of(query: &str) -> Table {
    Table::of_link(link(query), &Default::default(), &mut seeded(1))
}

/// Searches the game tree, and remembers.
#[derive(Default)]
pub struct Search(HashMap<Position, bool>);

impl Search {
    pub fn mover_wins(&mut self, position: &Position) -> bool {
        if let Some(&known) = self.0.get(position) {
            return known;
        }
        let wins = match position.is_over() {
            true => position.rules.ending == Ending::LastLoses,
            false => position.legal_moves().any(|played| !self.mover_wins(&position.after(played).unwrap())),
        };
        self.0.insert(position.clone(), wins);
        wins
    }
}

impl Route {
    pub fn parse(fragment: &str) -> (Self, Option<LinkError>) {
        let Link { route, error, .. } = Link::parse(fragment);
        (route, error)
    }
}
