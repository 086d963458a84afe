//! Seeing to what closed tabs and a full storage have left half done.

use leptos::prelude::*;

use super::{AppState, Record, SavedGame};
use crate::platform::store::{DAY, Kind};

impl AppState {
    pub fn tidy_games(self) {
        let now = self.now();
        self.store.read_untracked().all().into_iter().for_each(|game| self.tidy_game(game, now));
    }

    /// Makes a game and its records agree, and removes it once it is done with.
    fn tidy_game(self, stored: SavedGame, now: u64) {
        let mut game = stored.clone();
        game.unrecorded.retain(|record| self.record(record.clone()).is_err());
        while let Some(record) = game.next_record_id().and_then(|id| self.record_with(&id)) {
            game.end_as(record);
        }
        let is_in_use = [self.game.read_untracked().id(), self.settings.get_untracked().game].contains(&game.id());
        if now.saturating_sub(game.changed) > DAY
            && !is_in_use
            && !game.table.is_under_way()
            && game.unrecorded.is_empty()
        {
            self.store.read_untracked().remove(&game.name());
        } else if game != stored {
            _ = self.store.change(|store| store.put(&game));
        }
    }

    fn record_with(self, id: &str) -> Option<Record> {
        let in_a_pack = || self.records.read_untracked().records().with_id(id).cloned();
        self.store.read_untracked().get_even_from_bin(id).or_else(in_a_pack)
    }
}
