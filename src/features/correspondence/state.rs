use leptos::prelude::*;
use rand::RngExt;

use super::{Arrival, Certainty, GameByLink, LinkStatus, SentGame, text};
use crate::engine::game::Game;
use crate::engine::{Options, Scoresheet};
use crate::platform::browser;
use crate::platform::store::Kind;
use crate::platform::text::{Words, t};
use crate::player::{AppState, Deletable, Invitation, Notice, Record, UnderWay, Urgency, WayBack};
use crate::route::{LinkError, Route};
use crate::table::text::names;

pub const GAME_BY_LINK: Deletable =
    Deletable::new("game-by-link", |store, mark| Some(text::title(&mark.first::<GameByLink>(store)?.sheet)));

#[derive(Clone, Copy)]
pub struct Correspondence {
    pub app: AppState,
}

impl Correspondence {
    /// The game of an address, as it stands here.
    pub fn game_at(self, token: &str) -> Option<GameByLink> {
        self.game(SentGame::from_token(token).ok()?.id)
    }

    /// Records the games that have ended while there was no room.
    pub fn tidy(self) {
        let games = self.app.store.read_untracked().all::<GameByLink>();
        games.into_iter().filter(|game| game.is_unrecorded && game.knows_side()).for_each(|game| _ = self.keep(game));
    }

    pub fn game(self, id: u32) -> Option<GameByLink> {
        self.app.store.read().get(&id.to_string())
    }

    fn unfinished(self) -> impl Iterator<Item = GameByLink> {
        let games = self.app.store.read().all::<GameByLink>();
        games
            .into_iter()
            .filter(|game| game.asks_for_side() || (!game.is_untouched() && game.status() != LinkStatus::Over))
    }

    /// A game that waits for the player's move.
    pub fn invitation(self) -> Option<Invitation> {
        let game = self.unfinished().find(|game| game.status() == LinkStatus::OwnMove)?;
        let (friend, name) = names::friend(&game.sheet);
        Some(Invitation { words: t!("waits-friend", friend = friend, name = name), to: game.route(), is_begun: true })
    }

    pub fn under_way(self) -> Vec<UnderWay> {
        let mut games: Vec<_> = self.unfinished().collect();
        games.sort_by_key(GameByLink::status);
        let summary = |game: GameByLink| UnderWay {
            name: game.name(),
            sort: GAME_BY_LINK,
            urgency: match game.status() {
                LinkStatus::OwnMove | LinkStatus::Unsent => Urgency::FriendWaits,
                LinkStatus::Over => Urgency::NobodyWaits,
                LinkStatus::Waiting => Urgency::WaitsForFriend,
            },
            piles: game.sheet.game.position().piles,
            title: names::game(game.sheet.game.start()),
            standing: text::line(&game),
            way_back: WayBack::Open(game.route().into()),
        };
        games.into_iter().map(summary).collect()
    }

    /// Saves a game, and first its record if that is due.
    fn keep(self, mut game: GameByLink) -> Route {
        if game.is_unrecorded && game.knows_side() {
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
            self.keep(self.signed(game));
        }
    }

    /// With the player's remembered name, once it is known where that belongs.
    fn signed(self, mut game: GameByLink) -> GameByLink {
        if game.certainty == Certainty::Sure && game.own_name().is_empty() {
            game.set_own_name(self.app.settings.get_untracked().own_name);
        }
        game
    }

    pub fn rename(self, id: u32, name: &str) {
        self.app.change_settings(&|settings| name.clone_into(&mut settings.own_name));
        self.change(id, |game| {
            if game.certainty == Certainty::Sure {
                game.set_own_name(name.to_owned());
            }
        });
    }

    pub fn start(self, sheet: &Scoresheet) -> Route {
        let rng = &mut browser::rng();
        let options = Options { coin: false, ..sheet.options };
        let game = Game::new(sheet.game.setup().started_by(sheet.starter(rng)));
        self.keep(self.signed(GameByLink::start(rng.random(), Scoresheet::new(game, options))))
    }

    /// Opens the first game after this one that is not over, which may have begun already.
    pub fn rematch(self, earlier: &GameByLink) -> Route {
        let games_played = |game: &GameByLink| game.wins().map(u32::from).iter().sum::<u32>();
        match self.known(earlier.rematch_id()) {
            Some(next) if next.sheet.game.is_over() && games_played(&next) > games_played(earlier) => {
                self.rematch(&next)
            }
            next => self.keep(next.unwrap_or_else(|| self.signed(earlier.rematch()))),
        }
    }

    /// The same for a game from the records, whose own copy may be gone.
    pub fn rematch_of_record(self, sheet: Scoresheet) -> Route {
        let friend = |sheet: &Scoresheet| sheet.name(sheet.options.own_side.other());
        let is_it = |GameByLink { sheet: own, .. }: &GameByLink| {
            own.game == sheet.game && own.options == sheet.options && friend(own) == friend(&sheet)
        };
        let kept = self.app.store.read_untracked().all().into_iter().find(is_it);
        self.rematch(&kept.unwrap_or_else(|| GameByLink::start(browser::rng().random(), sheet)))
    }

    fn known(self, id: u32) -> Option<GameByLink> {
        self.app.store.read_untracked().get_even_from_bin(&id.to_string())
    }

    /// A rematch that the friend has begun has the sides of the game before, even if its last link never came.
    fn foreseen(self, sent: &SentGame) -> Option<GameByLink> {
        let is_earlier = |game: &GameByLink| game.knows_side() && game.rematch_id() == sent.id;
        let earlier = self.app.store.read_untracked().all().into_iter().find(is_earlier)?;
        Some(GameByLink { is_unsent: false, earlier_wins: sent.earlier_wins, ..self.signed(earlier.rematch()) })
    }

    /// Returns the address of the game as it now stands here.
    pub fn receive(self, token: &str) -> Result<Route, LinkError> {
        let sent = SentGame::from_token(token).map_err(LinkError::BadToken)?;
        let (arrival, game) = match self.known(sent.id).or_else(|| self.foreseen(&sent)) {
            Some(mut game) => (game.receive(sent), game),
            None => (Arrival::TheirMove, GameByLink::join(sent)),
        };
        let is_odd = !matches!(arrival, Arrival::NothingNew | Arrival::TheirMove);
        self.app.notice.set(is_odd.then(|| Notice::Other(Words::new(move || text::odd_link(arrival)))));
        Ok(self.keep(game))
    }
}
