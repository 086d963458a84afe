use leptos::prelude::*;

use super::text;
use crate::engine::game::Position;
use crate::platform::browser::clock;
use crate::platform::store::{Kind, NoRoom};
use crate::platform::text::t;
use crate::player::{AppState, Bin, Deletable, Deletion, Record, download_csv};
use crate::table::text::names;

pub const ONE_RECORD: Deletable = Deletable {
    finish: |app, mark| {
        let store = app.store.read_untracked();
        mark.names.iter().for_each(|name| store.unpack_record(name));
        app.records.write_untracked().note_change(&store, None);
    },
    forget: |store, mark| store.drop_unrecorded(&mark.names),
    ..Deletable::new("record", |store, mark| {
        let record: Record = mark.first(store)?;
        Some(t!("bin-record", result = text::result(&record.sheet), game = names::game(record.start())))
    })
};

pub const ALL_RECORDS: Deletable = Deletable {
    forget: ONE_RECORD.forget,
    ..Deletable::new("records", |store, mark| {
        let count: usize = mark.names.iter().filter_map(|name| Some(store.text(name)?.lines().count())).sum();
        Some(t!("bin-records", count = count))
    })
};

#[derive(Clone, Copy)]
pub struct RecordsState {
    pub bin: Bin,
    /// The rules that the page shows, or `None` for all. It is still set on coming back from a past game.
    pub filter: RwSignal<Option<Position>>,
}

impl RecordsState {
    pub fn open(bin: Bin) -> Self {
        Self { bin, filter: bin.app.store.lasting.signal(None) }
    }

    /// The bin hides keys, so a game in a pack first gets its own.
    pub fn delete(self, record: &Record) {
        let (Bin { app, .. }, mark) = (self.bin, self.bin.mark(ONE_RECORD, vec![record.name()]));
        match app.store.change(|store| store.now_or_never(&record.name(), || store.merge_in(record.clone()))) {
            Ok(()) => self.bin.delete(mark),
            Err(NoRoom) => self.bin.latest.set(Some(Deletion::NoRoom(mark))),
        }
    }

    pub fn clear(self) {
        self.bin.delete(self.bin.mark(ALL_RECORDS, self.bin.app.store.read_untracked().names_to_clear()));
    }
}

pub fn download_games(state: AppState) {
    state.read_all_records();
    let row = |record: &Record| text::spreadsheet_row(record, clock::write_time(record.finished));
    let rows: Vec<_> = state.records.read_untracked().records().games().map(row).collect();
    download_csv(state, "nim", [text::spreadsheet_header()].into_iter().chain(rows).collect());
}
