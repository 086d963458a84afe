use leptos::prelude::*;
use rand::RngExt;

use super::{Arrival, GameByLink, LinkStatus, SentGame, text};
use crate::engine::Scoresheet;
use crate::engine::game::Game;
use crate::platform::browser;
use crate::platform::store::Kind;
use crate::platform::text::Words;
use crate::player::{AppState, Bin, Deletable, Notice, Record};
use crate::route::{LinkError, Route};

pub const GAME_BY_LINK: Deletable =
    Deletable::new("game-by-link", |store, mark| Some(text::title(&mark.first::<GameByLink>(store)?.sheet)));

#[derive(Clone, Copy)]
pub struct Correspondence {
    pub app: AppState,
    pub bin: Bin,
}

impl Correspondence {
    /// The game of an address, as it stands here.
    pub fn game_at(self, token: &str) -> Option<GameByLink> {
        self.game(SentGame::from_token(token).ok()?.id)
    }

    /// Records the games that have ended while there was no room.
    pub fn tidy(self) {
        let games = self.app.store.read_untracked().all::<GameByLink>();
        games.into_iter().filter(|game| game.is_unrecorded).for_each(|game| _ = self.keep(game));
    }

    pub fn game(self, id: u32) -> Option<GameByLink> {
        self.app.store.read().get(&id.to_string())
    }

    /// Those that wait for this side's move come first.
    pub fn under_way(self) -> Vec<GameByLink> {
        let mut games = self.app.store.read().all::<GameByLink>();
        games.retain(|game| !game.is_untouched() && game.status() != LinkStatus::Over);
        games.sort_by_key(GameByLink::status);
        games
    }

    /// Saves a game, and first its record if that is due.
    fn keep(self, mut game: GameByLink) -> Route {
        if game.is_unrecorded {
            let (id, finished) = (format!("away-{}", game.id), self.app.now());
            game.is_unrecorded =
                self.app.record(Record { id, finished, sheet: game.sheet.clone(), decided: None }).is_err();
        }
        _ = self.app.store.change(|store| store.put(&game).and(store.take_out_of_bin(&[game.name()])));
        game.route()
    }

    pub fn change(self, id: u32, change: impl FnOnce(&mut GameByLink)) {
        if let Some(mut game) = untrack(|| self.game(id)) {
            change(&mut game);
            self.keep(game);
        }
    }

    pub fn start(self, sheet: &Scoresheet) -> Route {
        let rng = &mut browser::rng();
        let first = sheet.starter(rng);
        let game = GameByLink::start(rng.random(), Game::new(sheet.game.setup().started_by(first)), sheet.options.look);
        self.keep(game)
    }

    /// Returns the address of the game as it now stands here.
    pub fn receive(self, token: &str) -> Result<Route, LinkError> {
        let sent = SentGame::from_token(token).map_err(LinkError::BadToken)?;
        let known = self.app.store.read_untracked().get_even_from_bin::<GameByLink>(&sent.id.to_string());
        let (arrival, game) = match known {
            Some(mut game) => (game.receive(sent), game),
            None => (Arrival::TheirMove, GameByLink::join(sent)),
        };
        let is_odd = !matches!(arrival, Arrival::NothingNew | Arrival::TheirMove);
        self.app.notice.set(is_odd.then(|| Notice::Other(Words::new(move || text::odd_link(arrival)))));
        Ok(self.keep(game))
    }
}
