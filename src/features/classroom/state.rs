use leptos::prelude::*;

use super::{ClassResults, HandIn, text};
use crate::engine::game::notation::Keyword;
use crate::features::learn::{Learn, SetWork};
use crate::features::players::{Players, Profile};
use crate::platform::store::{Added, Kind, Player};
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
    /// The set work whose results the teacher's page shows.
    pub shown_work: RwSignal<Option<SetWork>>,
    /// The text in that page's box, and whose it is.
    pub pasted: StoredValue<(Player, String)>,
}

impl Classroom {
    pub fn open(learn @ Learn { app, .. }: Learn, players: Players) -> Self {
        Self { app, learn, players, shown_work: app.store.lasting.signal(None), pasted: StoredValue::default() }
    }

    /// The address of the set work last opened, as its link had it.
    pub fn last_set_work(self) -> Option<String> {
        let Profile { set_work, hints_off, .. } = self.players.profile.get();
        Some(with_key(&set_work?.route().to_string(), "hints", (!hints_off).word()))
    }

    /// Collects the hand-in of an address, and returns the address to stay at.
    pub fn open_hand_in(self, token: &str) -> Result<Route, LinkError> {
        let hand_in = HandIn::from_token(token).map_err(LinkError::BadToken)?;
        let (name, token) = (isolated(&hand_in.name), hand_in.to_token());
        if self.collect(vec![hand_in]).refused == 0 {
            self.app.notice.set(Some(Notice::Done(Words::new(move || t!("class-opened", name = &name)))));
            return Ok(Route::Class(None));
        }
        self.app.notice.set(Some(Notice::Other(Words::new(move || t!("class-opened-unsaved", name = &name)))));
        // The address keeps what storage would not.
        Ok(Route::Class(Some(token)))
    }

    pub fn delete_hand_ins(self, is_doomed: impl Fn(&HandIn) -> bool) {
        let (store, bin) = (self.app.store.read_untracked(), self.players.bin);
        let mut names = store.names_of(HandIn::KIND);
        names.retain(|name| store.read(name).as_ref().is_some_and(&is_doomed));
        bin.delete(bin.mark(HAND_INS, names));
    }

    /// `hints` is what the link says. Without that key, a new tab goes by the link that had it.
    pub fn open_set_work(self, set_work: &SetWork, hints: Option<bool>) {
        _ = self.players.profile.change(|profile| {
            let was_off = profile.hints_off && profile.set_work.as_ref() == Some(set_work);
            (profile.set_work, profile.hints_off) = (Some(set_work.clone()), hints.map_or(was_off, |hints| !hints));
        });
        if self.players.profile.read_untracked().hints_off && self.app.place.read_untracked().hints.is_none() {
            self.app.allow_hints(false);
        }
    }

    /// Without its time. `None` until a name has been typed.
    pub fn hand_in(self, set_work: &SetWork) -> Option<HandIn> {
        let Profile { id, name, .. } = Some(self.players.profile.get()).filter(|profile| !profile.name.is_empty())?;
        let results = set_work.tasks().iter().map(|task| self.learn.work(task)).collect();
        Some(HandIn { pupil: id, name, time: 0, set_work: set_work.clone(), results })
    }

    pub fn results(self) -> Vec<ClassResults> {
        ClassResults::sort(self.app.store.read().all())
    }

    /// It also turns the teacher's page to the last one's set work.
    pub fn collect(self, hand_ins: Vec<HandIn>) -> Added {
        if let Some(last) = hand_ins.last() {
            self.shown_work.set(Some(last.set_work.clone()));
        }
        self.app.store.change(|store| store.add(hand_ins))
    }
}
