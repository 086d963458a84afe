use super::Profile;
use crate::features::learn::{CHALLENGES, Progress, TaskResult};
use crate::platform::browser::clock;
use crate::platform::store::Store;
use crate::platform::text::{date_and_time, isolated, t};

/// The name of a store's player, as typed.
pub fn name_of(store: &Store) -> String {
    store.get::<Profile>("").map(|pupil| pupil.name).unwrap_or_default()
}

pub fn player(store: &Store) -> String {
    match (name_of(store), store.player.made()) {
        (name, _) if !name.is_empty() => isolated(&name),
        (_, Some(time)) => t!("player-unnamed", time = date_and_time(clock::local_time(time))),
        (_, None) => t!("player-first"),
    }
}

/// At their set work, or else on the map.
pub fn progress(store: &Store) -> String {
    if let Some(set_work) = store.get::<Profile>("").and_then(|profile| profile.set_work) {
        let results = set_work.tasks().iter().filter_map(|task| store.get::<TaskResult>(&task.id()));
        let done = results.filter(|result| result.win.is_some()).count();
        return t!("player-set-work", done = done, all = set_work.tasks().len());
    }
    let progress = store.get::<Progress>("").unwrap_or_default();
    let won = CHALLENGES.iter().filter(|challenge| progress.is_won(challenge)).count();
    t!("player-progress", won = won, all = CHALLENGES.len())
}
