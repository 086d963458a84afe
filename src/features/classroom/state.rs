use leptos::prelude::*;

use super::{Answers, HandIn, text};
use crate::engine::game::notation::Keyword;
use crate::features::learn::{Learn, SetWork};
use crate::features::players::{Players, Profile};
use crate::platform::store::{Added, Kind, Player, Stored};
use crate::platform::text::{Words, isolated, t};
use crate::player::{AppState, Deletable, Notice};
use crate::route::{LinkError, Route, with_key};

pub const HAND_INS: Deletable = Deletable::new("hand-ins", |store, mark| {
    let HandIn { name, set_work, .. } = mark.first(store)?;
    Some(match mark.names.len() {
        1 => t!("bin-hand-in", name = isolated(&name), tasks = text::set_work(&set_work)),
        count => t!("bin-hand-ins", count = count, tasks = text::set_work(&set_work)),
    })
});

#[derive(Clone, Copy)]
pub struct Classroom {
    pub app: AppState,
    pub learn: Learn,
    pub players: Players,
    /// The player's own, for the set work last opened.
    pub answers: Stored<Answers>,
    /// What has just become of the work being set.
    pub news: RwSignal<Option<Words>>,
    /// The id of the copy that the latest change to given work went into.
    pub copy_made: RwSignal<Option<u32>>,
    /// The key of the set work whose results the teacher's page shows.
    pub shown_work: RwSignal<Option<u64>>,
    /// The text in that page's box, and whose it is.
    pub pasted: StoredValue<(Player, String)>,
}

impl Classroom {
    pub fn open(learn @ Learn { app, .. }: Learn, players: Players) -> Self {
        let follow =
            |own: &Answers, stored: Option<_>| stored.unwrap_or(Answers { work: own.work, ..Answers::default() });
        Self {
            app,
            learn,
            players,
            answers: Stored::new(app.store, Answers::default(), follow),
            news: app.store.lasting.signal(None),
            copy_made: app.store.lasting.signal(None),
            shown_work: app.store.lasting.signal(None),
            pasted: StoredValue::default(),
        }
    }

    /// The address of the set work last opened, as its link had it.
    pub fn last_set_work(self) -> Option<String> {
        let Profile { set_work, hints_off, .. } = self.players.profile.get();
        Some(match set_work?.route() {
            list @ Route::SetWork(_) => with_key(&list.to_string(), "hints", (!hints_off).word()),
            route => route.to_string(),
        })
    }

    /// The hand-in of a token, if this player made it.
    pub fn own_hand_in(self, token: &str) -> Option<HandIn> {
        HandIn::from_token(token).ok().filter(|hand_in| hand_in.pupil == self.players.profile.read_untracked().id)
    }

    /// Collects the hand-in of an address unless it is the player's own, and returns the address to stay at.
    pub fn open_hand_in(self, token: &str) -> Result<Route, LinkError> {
        let hand_in = HandIn::from_token(token).map_err(LinkError::BadToken)?;
        let (name, token) = (isolated(&hand_in.name), hand_in.to_token());
        if self.own_hand_in(&token).is_some() {
            return Ok(Route::Class(Some(token)));
        }
        if self.collect(vec![hand_in]).refused == 0 {
            self.app.notice.set(Some(Notice::Done(Words::new(move || t!("class-opened", name = &name)))));
            return Ok(Route::Class(None));
        }
        self.app.notice.set(Some(Notice::Other(Words::new(move || t!("class-opened-unsaved", name = &name)))));
        // The address keeps what storage would not.
        Ok(Route::Class(Some(token)))
    }

    /// The stored names of the hand-ins for some work.
    pub fn rows_of(self, set_work: &SetWork) -> Vec<String> {
        let (mut names, start) = (self.app.store.read().names(), HandIn::name_of(&format!("{}.", set_work.key())));
        names.retain(|name| name.starts_with(&start));
        names
    }

    pub fn delete_hand_ins(self, names: Vec<String>) {
        self.players.bin.delete(self.players.bin.mark(HAND_INS, names));
    }

    /// `hints` is what the link's key says. Without it a token speaks for itself, and a list goes by the link that had one.
    pub fn open_set_work(self, set_work: &SetWork, hints: Option<bool>) {
        let hints = hints.or(set_work.ids().is_none().then_some(!set_work.hints_off));
        hints.inspect(|&hints| self.app.allow_hints(hints));
        self.answers.turn_to(Answers::to(set_work));
        _ = self.players.profile.change(|profile| {
            let was_off = profile.hints_off && profile.set_work.as_ref() == Some(set_work);
            (profile.set_work, profile.hints_off) = (Some(set_work.clone()), hints.map_or(was_off, |hints| !hints));
        });
        if self.players.profile.read_untracked().hints_off && self.app.place.read_untracked().hints.is_none() {
            self.app.allow_hints(false);
        }
    }

    /// Without its time. `None` until a name has been typed, or while an answer is too long.
    pub fn hand_in(self, set_work: &SetWork) -> Option<HandIn> {
        let Profile { id, name, .. } = Some(self.players.profile.get()).filter(|profile| !profile.name.is_empty())?;
        let results = set_work.tasks().iter().map(|task| self.learn.work(task)).collect();
        let answers = self.answers.read().ready(set_work).ok()?;
        Some(HandIn { pupil: id, name, time: 0, set_work: set_work.clone(), results, answers })
    }

    /// The collected hand-ins, unread. Reading one replays its games, so a view does that only when these change.
    pub fn collected(self) -> Vec<String> {
        let store = self.app.store.read();
        let mut names = store.names_of(HandIn::KIND);
        names.sort();
        names.iter().filter_map(|name| store.text(name)).collect()
    }

    /// It also turns the teacher's page to the last one's set work.
    pub fn collect(self, hand_ins: Vec<HandIn>) -> Added {
        if let Some(last) = hand_ins.last() {
            self.shown_work.set(Some(last.set_work.key()));
        }
        self.app.store.change(|store| store.add(hand_ins))
    }
}
