//! Export and import, and the list of kinds that they go by.

mod backup;
mod file;
mod text;

pub use backup::{Backup, ExportUnsaved};
pub use file::{ExportFile, ImportError};
use file::{MAX_IMPORT_BYTES, Unreadable};
use leptos::prelude::*;

use super::{Features, old_formats};
use crate::features::classroom::{Answers, HandIn, KeptWork};
use crate::features::correspondence::GameByLink;
use crate::features::learn::{ChallengeGame, Progress, Strip, TaskResult};
use crate::features::machine::Machine;
use crate::features::players::Profile;
use crate::features::puzzles::{Daily, Endless};
use crate::platform::store::{Added, FormatError, Kind, Player, Store, StoredBin, is_of_kind};
use crate::player::{KeptLanguage, Record, RecordCache, SavedGame, Settings, holds_records};

/// What the report of an import calls a kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Record,
    Game,
    Settings,
    Progress,
    Challenge,
    Strip,
    Daily,
    Puzzles,
    GameByLink,
    Machine,
    SetWork,
    HandIn,
}

/// What was kept of a file, and what was not.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ImportReport {
    pub added: Vec<(Part, Added)>,
    pub unreadable: usize,
    /// The first thing that could not be read, with its number in its list.
    pub first_skipped: Option<(Part, usize, FormatError)>,
}

impl ImportReport {
    /// One of the counts, added up over a part.
    pub fn count(&self, part: Part, count: fn(&Added) -> usize) -> usize {
        self.added.iter().filter(|(own, _)| *own == part).map(|(_, added)| count(added)).sum()
    }

    fn read<T>(&mut self, part: Part, texts: &[&str], read: fn(&str) -> Result<T, FormatError>) -> Vec<T> {
        let mut values = Vec::new();
        for (text, number) in texts.iter().zip(1..) {
            match read(text) {
                Ok(value) => values.push(value),
                Err(why) => {
                    self.unreadable += 1;
                    self.first_skipped.get_or_insert((part, number, why));
                }
            }
        }
        values
    }
}

/// A kind, without its type.
struct Listed {
    kind: &'static str,
    /// Its field in the exported file.
    field: &'static str,
    part: Part,
    /// The text in today's format, if it can be read.
    rewrite: fn(&str) -> Option<String>,
    merge: fn(&str, &str) -> Option<String>,
    import: fn(Features, Part, &[&str], &mut ImportReport) -> Added,
}

const fn listed<K: Kind>(field: &'static str, part: Part) -> Listed {
    Listed {
        kind: K::KIND,
        field,
        part,
        rewrite: |text| Some(K::from_json(text)?.to_json()),
        merge: merge::<K>,
        import: |features, part, texts, report| features.add(report.read(part, texts, K::import_json)),
    }
}

/// Every kind that travels. The records go last, since they alone can fill the storage.
const KINDS: [Listed; 16] = [
    listed::<Settings>("settings", Part::Settings),
    listed::<KeptLanguage>("language", Part::Settings),
    listed::<Progress>("progress", Part::Progress),
    listed::<Profile>("pupil", Part::SetWork),
    Listed { import: import_games, ..listed::<SavedGame>("under_way", Part::Game) },
    listed::<GameByLink>("away", Part::GameByLink),
    listed::<ChallengeGame>("lessons", Part::Challenge),
    listed::<Strip>("strips", Part::Strip),
    listed::<Daily>("daily", Part::Daily),
    listed::<Endless>("puzzles", Part::Puzzles),
    Listed {
        import: |features, part, texts, report| features.machine.import(report.read(part, texts, Machine::import_json)),
        ..listed::<Machine>("machines", Part::Machine)
    },
    listed::<TaskResult>("efforts", Part::SetWork),
    listed::<Answers>("answers", Part::SetWork),
    Listed {
        import: |features, part, texts, report| {
            features.classroom.import_work(report.read(part, texts, KeptWork::import_json))
        },
        ..listed::<KeptWork>("set_work", Part::SetWork)
    },
    listed::<HandIn>("hand_ins", Part::HandIn),
    Listed { import: import_records, ..listed::<Record>("games", Part::Record) },
];

fn merge<K: Kind>(own: &str, other: &str) -> Option<String> {
    Some(K::from_json(own)?.merge(K::from_json(other)?).to_json())
}

pub fn merge_texts(name: &str, own: &str, other: &str) -> Option<String> {
    match name {
        StoredBin::KIND => merge::<StoredBin>(own, other),
        Player::KIND => merge::<Player>(own, other),
        _ => (KINDS.iter().find(|listed| is_of_kind(name, listed.kind))?.merge)(own, other),
    }
}

fn import_games(features: Features, part: Part, texts: &[&str], report: &mut ImportReport) -> Added {
    features.add_games(report.read(part, texts, SavedGame::import_json))
}

fn import_records(features: Features, part: Part, texts: &[&str], report: &mut ImportReport) -> Added {
    let (app, records) = (features.app, report.read(part, texts, Record::import_json));
    app.store.change(|store| app.records.read_untracked().import(store, records))
}

impl Features {
    fn add<K: Kind>(self, copies: Vec<K>) -> Added {
        self.app.store.change(|store| store.add(copies))
    }

    /// A game that has had its result here since the file was made is not under way again.
    fn add_games(self, mut games: Vec<SavedGame>) -> Added {
        let store = self.app.store.read_untracked();
        let recorded = if games.is_empty() { Default::default() } else { store.ids_of_all_records() };
        games.retain(|game| game.next_record_id().is_none_or(|id| !recorded.contains(&id)));
        self.add(games)
    }

    pub fn unreadable(self) -> Vec<Unreadable> {
        unreadable(&self.app.store.read(), &self.app.records.read())
    }

    /// All of a player's things that are not in the bin, saved or waiting.
    pub fn export(self, player: Player) -> String {
        let store = self.app.store.read_untracked().of(player);
        let mut cache = RecordCache::open(&store, self.app.now());
        while !cache.is_up_to_date() {
            cache.read_slice(&store);
        }
        let fields = KINDS.iter().map(|Listed { kind, field, rewrite, .. }| {
            let is_single =
                [Settings::KIND, <KeptLanguage>::KIND, Progress::KIND, Profile::KIND, Endless::KIND].contains(kind);
            let mut names = if is_single { vec![kind.to_string()] } else { store.names_of(kind) };
            names.sort();
            let values = match *kind {
                Record::KIND => cache.records().games().map(Record::to_json).collect(),
                SavedGame::KIND => store.games_under_way().iter().map(SavedGame::to_json).collect(),
                _ => names.iter().filter_map(|name| rewrite(&store.text(name)?)).collect(),
            };
            (*field, values, !is_single)
        });
        let unreadable = unreadable(&store, &cache).iter().flat_map(serde_json::to_string).collect();
        ExportFile::write([("unreadable", unreadable, true)].into_iter().chain(fields))
    }

    /// Nothing changes unless the file is an export of ours. `text` is what the browser made of its `size` bytes.
    pub fn import(self, text: &str, size: u64) -> Result<ImportReport, ImportError> {
        let (file, mut report) = (ExportFile::read(text, size)?, ImportReport::default());
        self.app.read_all_records();
        let old_games = report.read(Part::Game, &file.values("current"), old_formats::games_in_current).concat();
        report.added.push((Part::Game, self.add_games(old_games)));
        for &Listed { field, part, import, .. } in &KINDS {
            let added = import(self, part, &file.values(field), &mut report);
            report.added.push((part, added));
        }
        self.app.store.change(|store| old_formats::import_the_rest(store, &file, self.app.now()));
        report.unreadable += file.values("unreadable").len();
        self.app.read_all_records();
        self.tidy_games();
        Ok(report)
    }
}

/// A player's things that cannot be read, in whole or in part.
fn unreadable(store: &Store, cache: &RecordCache) -> Vec<Unreadable> {
    let if_unreadable = |name: String| {
        let (value, listed) = (store.text(&name)?, KINDS.iter().find(|listed| is_of_kind(&name, listed.kind)));
        let is_readable = listed.is_some_and(|listed| (listed.rewrite)(&value).is_some());
        (!is_readable).then(|| Unreadable { key: store.player.key(&name), value })
    };
    let is_in_doubt =
        |name: &String| !old_formats::waits_for_room(name) && (!holds_records(name) || cache.damaged.contains(name));
    store.names().into_iter().filter(is_in_doubt).filter_map(if_unreadable).collect()
}
