use std::collections::{BTreeMap, BTreeSet};

use leptos::prelude::*;

use super::{Answers, HandIn, KeptWork, text};
use crate::engine::game::notation::Keyword;
use crate::features::learn::{Learn, SetWork, TaskResult};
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

    /// Whether this player made it, or a classmate who shares the device.
    pub fn is_own(self, hand_in: &HandIn) -> bool {
        let store = self.app.store.read_untracked();
        let Profile { id, set_work, .. } = self.players.profile.get_untracked();
        let is_teacher = store.get::<KeptWork>(&hand_in.set_work.id.to_string()).is_some();
        let is_in_class = !is_teacher && set_work.as_ref() == Some(&hand_in.set_work);
        let made_it = |player| store.of(player).get::<Profile>("").is_some_and(|profile| profile.id == hand_in.pupil);
        id == hand_in.pupil || (is_in_class && store.players().into_iter().any(made_it))
    }

    /// Collects the hand-in of an address unless it is the player's own, and returns the address to stay at.
    pub fn open_hand_in(self, token: &str) -> Result<Route, LinkError> {
        let hand_in = HandIn::from_token(token).map_err(LinkError::BadToken)?;
        let (name, token) = (isolated(&hand_in.name), hand_in.to_token());
        if self.is_own(&hand_in) {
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

    /// The stored names of the hand-ins, by their work's key. Reading one replays its games, so that is left until it is shown.
    pub fn tables(self) -> BTreeMap<u64, Vec<String>> {
        let mut tables = BTreeMap::<_, Vec<_>>::new();
        for name in BTreeSet::from_iter(self.app.store.read().names_of(HandIn::KIND)) {
            if let Some(key) = HandIn::work_in(&name) {
                tables.entry(key).or_default().push(name);
            }
        }
        tables
    }

    pub fn delete_hand_ins(self, names: Vec<String>) {
        self.players.bin.delete(self.players.bin.mark(HAND_INS, names));
    }

    /// `hints` is what the link's key says. Without that, work goes by its token, or by the link that it last came with.
    pub fn open_set_work(self, set_work: &SetWork, hints: Option<bool>) {
        let is_new = self.players.profile.read_untracked().set_work.as_ref() != Some(set_work);
        let token_decides = set_work.hints_off || (is_new && set_work.ids().is_none());
        let hints = hints.or(token_decides.then_some(!set_work.hints_off));
        hints.inspect(|&hints| self.app.allow_hints(hints));
        self.answers.turn_to(Answers::to(set_work));
        let has_begun = untrack(|| {
            self.answers.read().revision > 0 || self.results(set_work).iter().any(|result| result.tries > 0)
        });
        _ = self.players.profile.change(|profile| {
            let was_off = profile.hints_off && !is_new;
            (profile.set_work, profile.hints_off) = (Some(set_work.clone()), hints.map_or(was_off, |hints| !hints));
            profile.has_signed_work |= has_begun && !profile.name.is_empty();
        });
        if self.players.profile.read_untracked().hints_off && self.app.place.read_untracked().hints.is_none() {
            self.app.allow_hints(false);
        }
    }

    pub fn results(self, set_work: &SetWork) -> Vec<TaskResult> {
        set_work.tasks().iter().map(|task| self.learn.result_of(task)).collect()
    }

    /// Without its time. `None` until a name has been typed, or while an answer is too long.
    pub fn hand_in(self, set_work: &SetWork, results: Vec<TaskResult>) -> Option<HandIn> {
        let Profile { id, name, .. } = Some(self.players.profile.get()).filter(|profile| !profile.name.is_empty())?;
        let answers = self.answers.read().ready(set_work).ok()?;
        Some(HandIn { pupil: id, name, time: 0, set_work: set_work.clone(), results, answers })
    }

    /// It also turns the teacher's page to the last one's set work.
    pub fn collect(self, hand_ins: Vec<HandIn>) -> Added {
        if let Some(last) = hand_ins.last() {
            self.shown_work.set(Some(last.set_work.key()));
        }
        self.app.store.change(|store| store.add(hand_ins))
    }
}
