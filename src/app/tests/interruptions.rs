//! Random actions in two tabs and for two players, while the storage fills and tabs close after any single write.

use std::collections::BTreeMap;

use leptos::prelude::*;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::app::features::Features;
use crate::engine::TableAction;
use crate::features::games::GAME;
use crate::features::learn::{SetWork, Strip};
use crate::features::machine::MachineAction;
use crate::features::puzzles::PuzzleAction;
use crate::platform::store::{Deleted, Kind, Player, Store};
use crate::player::{Record, SavedGame};
use crate::testing::app::*;
use crate::testing::{Tab, quick_properties};

#[derive(Clone, Debug)]
enum Step {
    Start(&'static str),
    Move(u64),
    Undo,
    NewGame,
    Resume(Index),
    DeleteGame(Index),
    DeleteRecord(Index),
    ClearRecords,
    BringBack(Index),
    EmptyBin,
    Train,
    Puzzle,
    Mark(usize),
    Collect(u32),
    /// Adds the game of a pile to the work being set, and gives that out.
    SetTask(u64),
    Import,
    ChangePlayer,
    /// A tab hears of the other's writes only now and then.
    Hear,
    Reload,
    Fill(usize),
    MakeRoom,
    CloseAfter(usize),
}

fn any_step() -> impl Strategy<Value = Step> {
    use Step::*;
    prop_oneof![
        3 => select(vec!["piles=3&vs=friend", "piles=5", "piles=2&vs=friend&match=2", "piles=4&first=2"]).prop_map(Start),
        12 => (1..3_u64).prop_map(Move),
        8 => select(vec![Undo, NewGame, ClearRecords, EmptyBin, Train, Puzzle, Puzzle, Import, ChangePlayer, Hear, Hear, Reload, MakeRoom, MakeRoom]),
        5 => (any::<Index>(), select(vec![Resume as fn(Index) -> Step, Resume, DeleteGame, DeleteRecord, BringBack])).prop_map(|(index, action)| action(index)),
        1 => (1..6_usize).prop_map(Mark),
        1 => (0..20_u32).prop_map(Collect),
        1 => (1..20_u64).prop_map(SetTask),
        2 => (0..700_usize).prop_map(Fill),
        3 => (1..5_usize).prop_map(CloseAfter),
    ]
}

/// What one player has been shown as saved, and has not deleted for good.
#[derive(Default)]
struct Promised {
    /// By the id that its record will have, each game under way and the time of its last move.
    games: BTreeMap<String, u64>,
    records: BTreeMap<String, Record>,
    trained: u64,
    puzzles: u64,
    hand_ins: Vec<String>,
    given: Vec<SetWork>,
    /// Every game that they have had on the table.
    played: Vec<String>,
    last_export: Option<String>,
}

impl Promised {
    fn note(&mut self, features: Features) {
        let game = features.app.game.get();
        if let Some(id) = game.next_record_id().filter(|_| game.table.is_under_way()) {
            self.games.insert(id, game.changed);
        }
        self.records.extend(games(features.app).into_iter().map(|record| (record.id.clone(), record)));
        self.trained = self.trained.max(features.machine.machine.get().memory.games);
        self.puzzles = self.puzzles.max(features.puzzles.endless.get().results);
    }

    fn release(&mut self, store: &Store, mark: &Deleted) {
        for name in &mark.names {
            let game = store.read::<SavedGame>(name).map(|game| game.id());
            self.games.retain(|id, _| game.as_ref().is_none_or(|game| !id.starts_with(game)));
            self.games.retain(|id, _| Record::name_of(id) != *name);
            for record in store.records(name).into_iter().flatten() {
                self.games.remove(&record.id);
                self.records.remove(&record.id);
            }
        }
    }

    /// `restarted` has brought everything back from the bin.
    fn check(&self, restarted: Features, other: &Self) {
        let store = restarted.app.store.read();
        let (under_way, records) = (store.games_under_way(), games(restarted.app));
        let is_recorded = |id: &str| records.iter().any(|record| record.id == id);
        for (id, &changed) in &self.games {
            let copies =
                under_way.iter().filter(|game| game.next_record_id().as_ref() == Some(id) && game.changed >= changed);
            assert_eq!(copies.count() + usize::from(is_recorded(id)), 1, "game {id}");
        }
        assert!(under_way.iter().filter_map(SavedGame::next_record_id).all(|id| !is_recorded(&id)));
        assert!(self.records.keys().all(|id| is_recorded(id)));
        for game in &self.played {
            let of_game = || records.iter().filter(|record| record.id.starts_with(game));
            assert!(of_game().filter(|record| record.decided.is_some()).count() <= 1, "two champions");
        }
        assert!(store.names().iter().all(|name| other.played.iter().all(|game| !name.contains(game))), "wrong player");
        assert!(restarted.machine.machine.get().memory.games >= self.trained);
        assert!(restarted.puzzles.endless.get().results >= self.puzzles);
        let kept = restarted.classroom.kept_work();
        assert!(self.given.iter().all(|given| kept.iter().any(|kept| kept.typed == *given)));
        let mut hand_ins = self.hand_ins.clone();
        hand_ins.retain(|name| !pupils(restarted).contains(name));
        assert_eq!(hand_ins, [""; 0]);
        assert!(pupils(restarted).iter().all(|name| !other.hand_ins.contains(name)), "wrong player");
    }
}

struct Device {
    tabs: [(Tab, Features); 2],
    players: [Player; 2],
    promised: [Promised; 2],
}

impl Device {
    fn new() -> Self {
        let first = Tab::default();
        let players = [Player::default(), first.store().new_player(START)];
        Self {
            tabs: [first.beside(), first].map(|tab| (tab.clone(), load_all(&tab))),
            players,
            promised: Default::default(),
        }
    }

    fn act(&mut self, which: usize, action: Step) {
        let (tab, features) = self.tabs[which].clone();
        let (app, who) = (features.app, usize::from(features.app.player.get() == self.players[1]));
        let (store, promised) = (app.store.read(), &mut self.promised[who]);
        let pick = |index: Index, length: usize| (length > 0).then(|| index.index(length));
        let game_at =
            |index| pick(index, store.games_under_way().len()).map(|index| store.games_under_way().remove(index));
        wait(1);
        match action {
            Step::Start(query) => _ = follow(app, &format!("#/play?{query}")),
            Step::Move(_) if app.table().has_next_game() => app.next_game(),
            Step::Move(amount) => play(app, &[amount.min(left(app))]),
            Step::Undo => app.act(TableAction::Undo),
            Step::NewGame => app.new_game(),
            Step::Resume(index) => game_at(index).iter().for_each(|game| app.resume(&game.id())),
            Step::DeleteGame(index) => {
                game_at(index).iter().for_each(|game| features.bin.delete(features.bin.mark(GAME, vec![game.name()])))
            }
            Step::DeleteRecord(index) => {
                _ = pick(index, games(app).len()).map(|index| features.records.delete(&games(app)[index]))
            }
            Step::ClearRecords => features.records.clear(),
            Step::BringBack(index) => _ = pick(index, store.bin().len()).map(|index| bring_back(features, index)),
            Step::EmptyBin => {
                store.bin().iter().for_each(|mark| promised.release(&store, mark));
                features.bin.empty(&store.bin());
            }
            Step::Train => features.machine.dispatch(MachineAction::Train(1)),
            Step::Puzzle => {
                features.puzzles.dispatch(PuzzleAction::Next);
                while let Some(action) = next_move(&features.puzzles.endless.get().table) {
                    features.puzzles.dispatch(PuzzleAction::Table(action));
                }
            }
            Step::Mark(size) => {
                let is_saved = features.learn.strip.change(|strip| strip.cycle(size)).is_ok()
                    && app.store.read().waiting_count() == 0;
                let stored = tab.beside().store().of(store.player.clone()).all::<Strip>();
                assert!(!is_saved || stored[0].marks == features.learn.strip.get().marks);
            }
            Step::Collect(id) => {
                let name = format!("{who} {id}");
                promised
                    .hand_ins
                    .extend((features.classroom.collect(vec![hand_in(id, &name)]).refused == 0).then_some(name));
            }
            Step::SetTask(pile) => {
                visit(features, &format!("#/class?piles={pile}")).classroom.give_out();
                let is_saved = store.waiting_count() == 0 && !tab.is_closed();
                promised.given.extend(is_saved.then(|| features.classroom.work_being_set().typed));
            }
            Step::Import => _ = promised.last_export.replace(export(features)).map(|file| import(features, &file)),
            Step::ChangePlayer => features.players.change_to(&self.players[1 - who]),
            Step::Hear => features.app.catch_up(),
            Step::Reload => self.tabs[which].1 = load_all(&tab),
            Step::Fill(spare) => tab.shared.fill(spare),
            Step::MakeRoom => tab.shared.make_room(),
            Step::CloseAfter(writes) => tab.writes_left.set(Some(writes)),
        }
        let features = self.tabs[which].1;
        let promised = &mut self.promised[usize::from(features.app.player.get() == self.players[1])];
        promised.played.push(features.app.game.get().id());
        if tab.is_closed() {
            self.tabs[which] = (tab.beside(), load_all(&tab.beside()));
        } else if features.app.store.failure.get().is_none() && !features.app.game.get().table.is_fresh() {
            features.app.game.refresh();
            promised.note(features);
        }
    }

    fn check(&self) {
        let restarted = load_all(&self.tabs[0].0.elsewhere());
        for who in 0..2 {
            restarted.players.change_to(&self.players[who]);
            while !bin(restarted).is_empty() {
                let mark = restarted.app.store.read().bin().remove(0);
                restarted.app.store.read().unmark(&mark).unwrap();
            }
            restarted.tidy();
            self.promised[who].check(restarted, &self.promised[1 - who]);
        }
    }
}

proptest! {
    #![proptest_config(quick_properties())]

    #[test]
    fn nothing_is_lost_doubled_or_under_the_wrong_player(actions in prop::collection::vec((0..2_usize, any_step()), 1..80)) {
        let mut device = Device::new();
        for (which, action) in actions {
            device.act(which, action);
        }
        device.check();
    }
}
