//! The signals that outlive any one page, and what may be done to them. Each change is saved as it is made.

use std::time::Duration;

use leptos::prelude::*;

use super::{KeptLanguage, Place, RecordCache, SavedGame, Settings, follow};
use crate::engine::game::Game;
use crate::engine::{Draft, Opponent, Selection};
use crate::platform::Date;
use crate::platform::store::{LiveStore, Player, Store, Stored};
use crate::platform::text::{Language, Words};
use crate::route::{Link, LinkError, Route};

/// Provided as context to every component. `platform::prune_readers` wakes its readers now and then, when nothing has changed.
#[derive(Clone, Copy)]
pub struct AppState {
    pub store: LiveStore,
    /// Whose things are on screen.
    pub player: RwSignal<Player>,
    /// The game on Play's table.
    pub game: Stored<SavedGame>,
    /// The form for another game, from its first edit until any game is put on the table.
    pub draft: RwSignal<Option<Draft>>,
    pub place: RwSignal<Place>,
    pub settings: Stored<Settings>,
    pub language: Stored<KeptLanguage>,
    /// It could not be fetched. It is tried again when it is next asked for, and on the next visit.
    pub unavailable_language: RwSignal<Option<&'static Language>>,
    pub records: RwSignal<RecordCache>,
    pub notice: RwSignal<Option<Notice>>,
    /// The pieces that have been touched, and the game that they were touched in.
    pub picked: RwSignal<Option<(Game, Selection)>>,
    /// It moves on at midnight, and when the page wakes.
    pub today: RwSignal<Date>,
    /// Whether anything was stored when this visit began.
    pub has_been_here: bool,
    clock: Clock,
}

#[derive(Clone, Copy)]
pub struct Clock {
    /// Milliseconds since 1970.
    pub now: fn() -> u64,
    pub today: fn() -> Date,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    /// The fault, and the address that has it.
    BadLink(LinkError, String),
    /// A feature has kept what a link brought, which its page may then lead to.
    Done(Words),
    /// Any other word from a feature.
    Other(Words),
    LanguageUnavailable(&'static Language),
    UnreadableGame,
    /// The game on the table was finished or deleted in another tab.
    GameGone,
    /// The contents of a file that may not have been saved.
    DownloadInDoubt(String),
}

impl AppState {
    pub fn open(store: Store, clock: Clock) -> Self {
        let live = LiveStore::new(store.clone());
        let state = Self {
            store: live,
            player: RwSignal::new(store.player.clone()),
            game: Stored::new(live, SavedGame::new(Default::default(), 0), follow),
            draft: live.lasting.signal(None),
            place: live.lasting.signal(store.place()),
            settings: Stored::new(live, Settings::default(), |_, stored| stored.unwrap_or_default()),
            language: Stored::new(live, KeptLanguage::default(), |&own, stored| stored.unwrap_or(own)),
            unavailable_language: live.lasting.signal(None),
            records: live.lasting.signal(RecordCache::open(&store, (clock.now)())),
            notice: live.lasting.signal(None),
            picked: live.lasting.signal(None),
            today: RwSignal::new((clock.today)()),
            has_been_here: !store.names().is_empty(),
            clock,
        };
        state.open_table();
        state
    }

    /// Moves the clock on, and returns the time.
    pub fn now(self) -> u64 {
        let (now, today) = ((self.clock.now)(), (self.clock.today)());
        self.records.write_untracked().set_time(now);
        if today != self.today.get_untracked() {
            self.today.set(today);
        }
        now
    }

    /// Takes up what other tabs have stored for the things that are open.
    pub fn catch_up(self) {
        self.store.retry(usize::MAX);
        let (now, player) = (self.now(), self.store.read_untracked().current_player());
        if player != self.player.get_untracked() {
            self.store.turn_to(player.clone());
            self.settings.refresh();
            self.records.set(RecordCache::open(&self.store.read_untracked(), now));
            self.draft.set(None);
            self.notice.set(None);
            self.player.set(player);
            self.open_table();
        }
        self.is_game_as_shown();
        self.store.refresh_all();
    }

    /// The same for the things that are listed, which takes a look at every key. The records are then still to be read.
    pub fn catch_up_with_lists(self) {
        self.records.write_untracked().look_again(&self.store.read_untracked());
        self.store.lists.notify();
    }

    /// Returns whether all are read now. Only then does the page hear of them, so it shows no half-counted total.
    pub fn read_some_records(self) -> bool {
        self.now();
        self.records.maybe_update(|cache| {
            let was_behind = !cache.is_up_to_date();
            cache.read_slice(&self.store.read_untracked());
            was_behind && cache.is_up_to_date()
        });
        self.records.read_untracked().is_up_to_date()
    }

    pub fn read_all_records(self) {
        self.catch_up_with_lists();
        while !self.read_some_records() {}
    }

    pub fn show_what_is_stored(self) {
        self.catch_up();
        self.read_all_records();
    }

    pub fn change_place(self, change: &dyn Fn(&mut Place)) {
        let mut place = self.place.get_untracked();
        change(&mut place);
        if place != *self.place.read_untracked() {
            self.store.read_untracked().set_place(&place);
            self.place.set(place);
        }
    }

    /// It holds for the whole tab.
    pub fn has_hints_off(self) -> bool {
        self.place.read().hints == Some(false)
    }

    pub fn allow_hints(self, hints: bool) {
        self.change_place(&|place| place.hints = Some(hints));
    }

    pub fn change_settings(self, change: &dyn Fn(&mut Settings)) {
        _ = self.settings.change(change);
    }

    /// Does what a link asks for, and returns the page to show. What is not played on Play goes to `open_page`.
    pub fn follow_link(self, link: Link, open_page: impl Fn(Route) -> Result<Route, LinkError>) -> Route {
        let Link { address, route, switches, mut error } = link;
        self.now();
        switches.hints.inspect(|&hints| self.allow_hints(hints));
        switches.language.inspect(|language| self.take_language_of_link(language));
        let page = match route {
            Route::Play(Some(sheet)) if sheet.options.opponent != Opponent::Away => {
                self.open_link(sheet);
                Route::Play(None)
            }
            route => open_page(route.clone()).unwrap_or_else(|why| {
                error = Some(why);
                open_page(route.nearest()).unwrap_or(Route::Play(None))
            }),
        };
        if let Some(error) = error {
            self.notice.set(Some(Notice::BadLink(error, address)));
        }
        page
    }

    /// What a link brings is kept, even if its page is left or the tab reloaded before it can be opened.
    pub fn keep_unopened(self, route: &Route, address: &str) {
        if route.is_delivery() && !self.place.read_untracked().unopened.iter().any(|kept| kept == address) {
            self.change_place(&|place| place.unopened.push(address.to_owned()));
        }
    }

    /// Gives up those of the kept links that can be opened now.
    pub fn take_unopened(self, can_open: &dyn Fn(&Route) -> bool) -> Vec<Link> {
        let kept = self.place.get_untracked().unopened;
        let links: Vec<_> =
            kept.iter().map(|address| Link::parse(address)).filter(|link| can_open(&link.route)).collect();
        self.change_place(&|place| place.unopened.retain(|address| links.iter().all(|link| link.address != *address)));
        links
    }
}

/// Reads a slice at a time, so that the page can answer a tap in between.
pub fn read_records(state: AppState) {
    if !state.read_some_records() {
        set_timeout(move || read_records(state), Duration::ZERO);
    }
}
