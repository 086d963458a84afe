//! What earlier releases stored or exported, and this one only reads. Wherever an old key is found the new one is
//! written first, and the old one goes only if that was saved, so an interruption or a full storage loses nothing.

mod features;
mod games;

pub use features::{bring_back_cleared, games_in_current, import_the_rest};
pub use games::cut_out_games;
use games::{Session, change_settings, replace_tab};

use crate::platform::store::{KeyValueStore, PREFIX, Saved, Store};

/// Whether the first board depends on an old key.
pub fn holds_the_table(store: &Store) -> bool {
    store.tab.get("nim-game.tab").is_some()
        || ["unfinished", "unfinished.newer"].iter().any(|name| store.text(name).is_some())
}

/// An old key that is still there has found no room to be stored anew.
pub fn waits_for_room(name: &str) -> bool {
    ["unfinished", "unfinished.newer", "shelf", "sound"].contains(&name)
}

pub fn bring_up_to_date(store: &Store, now: u64) {
    games::bring_up_to_date(store);
    features::bring_up_to_date(store, now);
}

/// Where an old key may be: under a prefix of the shared storage or of the tab's.
#[derive(Clone, Copy)]
struct Area<'a> {
    storage: &'a dyn KeyValueStore,
    prefix: &'a str,
    /// The player whose things it holds.
    owner: &'a Store,
}

impl<'a> Area<'a> {
    fn shared(owner: &'a Store) -> Self {
        Self { storage: &*owner.shared, prefix: owner.player.prefix(), owner }
    }

    /// `first` is the first player, who has all that was in use at the upgrade.
    fn tab(first: &'a Store) -> Self {
        Self { storage: &*first.tab, prefix: PREFIX, owner: first }
    }

    /// `store_anew` gives `None` for a text that it cannot read, which is then set aside.
    fn replace(self, name: &str, store_anew: impl FnOnce(&str) -> Option<Saved>) {
        let key = format!("{}{name}", self.prefix);
        let Some(text) = self.storage.get(&key) else { return };
        if store_anew(&text).unwrap_or_else(|| self.owner.set_aside(name, &text)).is_ok() {
            self.storage.remove(&key);
        }
    }
}

/// Tries every write, also after one has failed.
fn all_saved(writes: impl IntoIterator<Item = Saved>) -> Saved {
    writes.into_iter().fold(Ok(()), Result::and)
}
