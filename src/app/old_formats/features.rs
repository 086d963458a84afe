//! The old keys and fields of all but Play.

use leptos::prelude::*;
use serde::Deserialize;

use super::{Area, Session, all_saved, change_settings, replace_tab};
use crate::app::ExportFile;
use crate::features::classroom::HandIn;
use crate::features::correspondence::{GAME_BY_LINK, GameByLink};
use crate::features::learn::{ChallengeGame, Strip};
use crate::features::machine::{MEMORY, Machine, MemoryFormat};
use crate::features::puzzles::Daily;
use crate::features::records::ALL_RECORDS;
use crate::platform::store::{
    Deleted, FormatError, Kind, NoRoom, PREFIX, Player, Saved, Store, hash, is_of_kind, json,
};
use crate::player::{Bin, SavedGame};
use crate::route::position_query;

const CLEARED: &str = "cleared";

/// The fields by which a machine and a game by link each had a bin of their own.
#[derive(Deserialize)]
struct PutAside {
    forgotten: Option<MemoryFormat>,
    #[serde(default)]
    put_away: bool,
}

/// The unfinished games in an export's `current`.
pub fn games_in_current(text: &str) -> Result<Vec<SavedGame>, FormatError> {
    Ok(json::read::<Session>(text)?.games()?.into_iter().filter(|game| game.table.is_unfinished()).collect())
}

/// The other fields that only an old export has.
pub fn import_the_rest(store: &Store, file: &ExportFile, now: u64) {
    if file.values("sound") == ["true"] {
        _ = change_settings(store, |settings| settings.sound = true);
    }
    for text in [file.values("machines"), file.values("away")].concat() {
        bin_what_was_put_aside(store, text, now);
    }
}

/// Puts in the bin what an old machine had forgotten, or an old game by link that was off the list.
fn bin_what_was_put_aside(store: &Store, text: &str, now: u64) -> Option<Saved> {
    let PutAside { forgotten, put_away } = serde_json::from_str(text).ok()?;
    let mark = match forgotten {
        Some(forgotten) => {
            let machine = Machine::from_json(text)?;
            let memory = forgotten.read(&machine.memory.learner).ok()?;
            Deleted { copy: Some(Machine { memory, ..machine }.to_json()), ..store.mark(MEMORY.what, Vec::new(), now) }
        }
        None => store.mark(GAME_BY_LINK.what, vec![GameByLink::from_json(text).filter(|_| put_away)?.name()], now),
    };
    let is_there = store.bin().iter().any(|own| (&own.names, &own.copy) == (&mark.names, &mark.copy));
    Some(if is_there { Ok(()) } else { store.add_mark(&mark) })
}

pub(super) fn bring_up_to_date(store: &Store, now: u64) {
    replace_features_of_tab(Area::tab(&store.of(Player::default())));
    // A clean slate also put away the keys of the tab in which it was made.
    for key in store.shared.keys() {
        if let Some((slate, _)) = key.split_once(&format!(".tab.{PREFIX}"))
            && let Some(player) = Player::of_key(&format!("{slate}.local.{PREFIX}"))
        {
            let area =
                Area { storage: &*store.shared, prefix: &format!("{slate}.tab.{PREFIX}"), owner: &store.of(player) };
            replace_tab(area, |_, _| {});
            replace_features_of_tab(area);
        }
    }
    store.shared.remove("nim-game.slate.changed");
    let shared = Area::shared(store);
    replace_strip(shared);
    for name in store.names() {
        match name.split_once('.') {
            Some((CLEARED, rest)) => {
                let time = rest.split('.').next().and_then(|time| time.parse().ok()).unwrap_or(now);
                _ = store.add_mark(&store.mark(ALL_RECORDS.what, vec![name.clone()], time));
            }
            Some((Machine::KIND, _)) => rewrite::<Machine>(store, &name, now),
            Some((GameByLink::KIND, _)) => rewrite::<GameByLink>(store, &name, now),
            Some((Daily::KIND, "practice")) => rename::<Daily>(shared, &name),
            Some((HandIn::KIND, id)) if id.split('.').count() == 2 => rename::<HandIn>(shared, &name),
            _ => {}
        }
    }
}

fn replace_features_of_tab(area: Area) {
    rename::<ChallengeGame>(area, "lesson");
    replace_strip(area);
    area.replace(CLEARED, |pack| {
        let name = format!("{CLEARED}.tab.{}", hash(pack));
        Some(area.owner.now_or_never(&name, || area.owner.write(&name, pack.to_owned())))
    });
}

fn rename<K: Kind>(area: Area, name: &str) {
    area.replace(name, |text| Some(area.owner.merge_in(K::from_json(text)?)));
}

fn rewrite<K: Kind>(store: &Store, name: &str, now: u64) {
    if store.text(name).and_then(|text| bin_what_was_put_aside(store, &text, now)) == Some(Ok(())) {
        _ = store.read::<K>(name).map(|value| store.put(&value));
    }
}

/// The strip last used.
fn replace_strip(area: Area) {
    area.replace("strip", |text| {
        let strip = Strip::from_json(text)?;
        let opens = change_settings(area.owner, |settings| settings.strip = position_query(&strip.position()));
        Some(all_saved([opens, area.owner.merge_in(strip)]))
    });
}

/// Old cleared games wait in the bin under their old key, since a copy may not fit. Here they get new ones.
pub fn bring_back_cleared(Bin { app, .. }: Bin, mark: &Deleted) -> Saved {
    app.read_all_records();
    let (store, records) = (&app.store.read_untracked(), app.records.read_untracked());
    for name in mark.names.iter().filter(|name| is_of_kind(name, CLEARED)) {
        if records.import(store, store.records(name).into_iter().flatten().collect()).refused > 0 {
            return Err(NoRoom);
        }
        store.remove(name);
    }
    Ok(())
}
