//! Seeing to what earlier releases, closed tabs and a full storage have left half done.

use leptos::prelude::*;

use super::Activities;
use crate::model::{AwayGame, Lesson};
use crate::records::Record;
use crate::storage::{DAY, Kind, SavedGame, old};

impl Activities {
    /// For each visit, day and player.
    pub fn tidy(self) {
        let (now, store) = (self.app.now(), self.app.store.read_untracked());
        self.app.store.change(|store| {
            old::bring_up_to_date(store, now);
            store.destroy_expired(now);
        });
        store.all::<Lesson>().iter().filter(|lesson| lesson.award().is_some()).for_each(|won| self.credit(won, won));
        self.tidy_games();
    }

    pub(super) fn tidy_games(self) {
        let (now, store) = (self.app.now(), self.app.store.read_untracked());
        store.all().into_iter().for_each(|game| self.tidy_game(game, now));
        for game in store.all::<AwayGame>().into_iter().filter(|game| game.is_unrecorded) {
            self.keep_away_game(game);
        }
        self.app.catch_up();
    }

    /// Makes a game and its records agree, and removes it once it is done with.
    fn tidy_game(self, stored: SavedGame, now: u64) {
        let (app, mut game) = (self.app, stored.clone());
        game.unrecorded.retain(|record| app.record(record.clone()).is_err());
        while let Some(record) = game.next_record_id().and_then(|id| self.record_with(&id)) {
            game.end_as(record);
        }
        let is_in_use = [app.game.read_untracked().id(), app.settings.get_untracked().game].contains(&game.id());
        if now.saturating_sub(game.changed) > DAY
            && !is_in_use
            && !game.table.is_under_way()
            && game.unrecorded.is_empty()
        {
            app.store.read_untracked().remove(&game.name());
        } else if game != stored {
            _ = app.store.change(|store| store.put(&game));
        }
    }

    fn record_with(self, id: &str) -> Option<Record> {
        let in_a_pack = || self.app.records.read_untracked().records().with_id(id).cloned();
        self.app.store.read_untracked().get_even_from_bin(id).or_else(in_a_pack)
    }
}
