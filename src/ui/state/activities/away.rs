//! Games played by link.

use leptos::prelude::*;
use rand::RngExt;

use super::{Activities, Notice};
use crate::browser;
use crate::model::{Arrival, AwayGame, Scoresheet, SentGame};
use crate::records::Record;
use crate::variant::AnyGame;

impl Activities {
    pub fn away_game(self, id: u32) -> Option<AwayGame> {
        self.away_games.read().iter().find(|game| game.id == id).cloned()
    }

    /// Another tab may have got further than this one, and this one further than a storage that is full.
    fn latest_away_game(self, id: u32) -> Option<AwayGame> {
        let copies = self.storage().away_game(id).into_iter().chain(untrack(|| self.away_game(id)));
        copies.max_by_key(|game| game.sheet.game.moves().len())
    }

    /// Saves a game, and records it if this ends it. The record's id comes from the game's, so that it counts once.
    fn keep_away_game(self, game: AwayGame, was_over: bool) {
        self.app.report(self.storage().save_away_game(&game));
        if game.sheet.game.is_over() && !was_over {
            let id = format!("away-{}", game.id);
            self.app.add_records(vec![Record {
                id,
                finished: (self.app.now)(),
                sheet: game.sheet.clone(),
                decided: None,
            }]);
        }
        self.remember_away_game(game);
    }

    fn remember_away_game(self, game: AwayGame) {
        let mut games = self.away_games.write();
        match games.iter_mut().find(|known| known.id == game.id) {
            Some(known) => *known = game,
            None => games.push(game),
        }
    }

    pub fn change_away_game(self, id: u32, change: impl FnOnce(&mut AwayGame)) {
        let Some(mut game) = self.latest_away_game(id) else { return };
        let was_over = game.sheet.game.is_over();
        change(&mut game);
        self.keep_away_game(game, was_over);
    }

    pub(super) fn start_away_game(self, sheet: &Scoresheet) -> SentGame {
        let rng = &mut browser::rng();
        let first = sheet.starter(rng);
        let game =
            AwayGame::start(rng.random(), AnyGame::new(sheet.game.setup().started_by(first)), sheet.options.look);
        // The list does not fill up with games that were set up and never begun. Their links still open.
        for unused in
            self.away_games.get_untracked().into_iter().filter(|game| game.is_untouched() && !game.is_put_away)
        {
            self.change_away_game(unused.id, |unused| unused.is_put_away = unused.is_untouched());
        }
        self.keep_away_game(game.clone(), false);
        game.to_send()
    }

    /// Returns the game as it now stands here.
    pub(super) fn open_sent_game(self, sent: SentGame) -> SentGame {
        let known = self.latest_away_game(sent.id);
        let was_over = known.as_ref().is_some_and(|game| game.sheet.game.is_over());
        let (mut game, arrival) = match known {
            Some(mut game) => {
                let arrival = game.receive(sent);
                (game, arrival)
            }
            None => (AwayGame::join(sent), Arrival::TheirMove),
        };
        game.is_put_away = false;
        self.app
            .notice
            .set((!matches!(arrival, Arrival::NothingNew | Arrival::TheirMove)).then_some(Notice::OddLink(arrival)));
        self.keep_away_game(game.clone(), was_over);
        game.to_send()
    }

    pub fn follow_away_games(self) {
        for stored in self.storage().away_games() {
            let own = untrack(|| self.away_game(stored.id));
            if own.is_none_or(|own| own != stored && own.sheet.game.moves().len() <= stored.sheet.game.moves().len()) {
                self.remember_away_game(stored);
            }
        }
    }

    /// Takes the games that are new here or have got further, and returns how many those were.
    pub(super) fn import_away_games(self, games: Vec<AwayGame>) -> usize {
        let mut taken = 0;
        for game in games {
            let Some(mut own) = self.latest_away_game(game.id) else {
                // The record of a finished one is among the file's games.
                self.keep_away_game(game, true);
                taken += 1;
                continue;
            };
            let was_over = own.sheet.game.is_over();
            if matches!(own.receive(game.to_send()), Arrival::TheirMove | Arrival::OwnMovesFromElsewhere) {
                // The file may be the friend's, so it brings the moves, and the side only if that is the same.
                let is_own_file = own.sheet.options == game.sheet.options;
                self.keep_away_game(if is_own_file { game } else { own }, was_over);
                taken += 1;
            }
        }
        taken
    }
}
