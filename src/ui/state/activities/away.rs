//! Games played by link.

use super::Activities;
use crate::browser;
use crate::game::Game;
use crate::model::{Arrival, AwayGame, AwayStatus, Scoresheet, SentGame};
use crate::records::Record;
use crate::storage::Kind;
use crate::ui::state::Notice;
use leptos::prelude::*;
use rand::RngExt;

impl Activities {
    pub fn away_game(self, id: u32) -> Option<AwayGame> {
        self.app.store.read().get(&id.to_string())
    }

    /// Those that wait for this side's move come first.
    pub fn away_games_under_way(self) -> Vec<AwayGame> {
        let mut games = self.app.store.read().all::<AwayGame>();
        games.retain(|game| !game.is_untouched() && game.status() != AwayStatus::Over);
        games.sort_by_key(AwayGame::status);
        games
    }

    /// Saves a game, and first its record if that is due.
    pub(super) fn keep_away_game(self, mut game: AwayGame) -> SentGame {
        if game.is_unrecorded {
            let (id, finished) = (format!("away-{}", game.id), self.app.now());
            game.is_unrecorded =
                self.app.record(Record { id, finished, sheet: game.sheet.clone(), decided: None }).is_err();
        }
        _ = self.app.store.change(|store| store.put(&game).and(store.take_out_of_bin(&[game.name()])));
        game.to_send()
    }

    pub fn change_away_game(self, id: u32, change: impl FnOnce(&mut AwayGame)) {
        if let Some(mut game) = untrack(|| self.away_game(id)) {
            change(&mut game);
            self.keep_away_game(game);
        }
    }

    pub(super) fn start_away_game(self, sheet: &Scoresheet) -> SentGame {
        let rng = &mut browser::rng();
        let first = sheet.starter(rng);
        let game = AwayGame::start(rng.random(), Game::new(sheet.game.setup().started_by(first)), sheet.options.look);
        self.keep_away_game(game)
    }

    /// Returns the game as it now stands here.
    pub(super) fn open_sent_game(self, sent: SentGame) -> SentGame {
        let known = self.app.store.read_untracked().get_even_from_bin::<AwayGame>(&sent.id.to_string());
        let (arrival, game) = match known {
            Some(mut game) => (game.receive(sent), game),
            None => (Arrival::TheirMove, AwayGame::join(sent)),
        };
        let is_odd = !matches!(arrival, Arrival::NothingNew | Arrival::TheirMove);
        self.app.notice.set(is_odd.then_some(Notice::OddLink(arrival)));
        self.keep_away_game(game)
    }
}
