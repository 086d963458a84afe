//! `localStorage` and `sessionStorage`, which may be blocked or full.

use std::rc::Rc;

use gloo_storage::{LocalStorage, SessionStorage, Storage as _};
use leptos::ev;
use leptos::prelude::window;
use leptos::task::spawn_local;

use super::fallible;
use crate::storage::{KeyValueStore, SaveError, Storage};

pub fn open() -> Storage {
    Storage { shared: Rc::new(Area::Local), tab: Rc::new(Area::Session) }
}

enum Area {
    Local,
    Session,
}

impl Area {
    /// Probes first, because gloo throws where storage is blocked.
    fn open(&self) -> Option<web_sys::Storage> {
        match self {
            Self::Local => window().local_storage().ok()?.map(|_| LocalStorage::raw()),
            Self::Session => window().session_storage().ok()?.map(|_| SessionStorage::raw()),
        }
    }
}

impl KeyValueStore for Area {
    fn get(&self, key: &str) -> Option<String> {
        self.open()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, value: &str) -> Result<(), SaveError> {
        self.open().ok_or(SaveError::Blocked)?.set_item(key, value).map_err(|_| SaveError::Full)
    }

    fn remove(&self, key: &str) {
        _ = self.open().map(|storage| storage.remove_item(key));
    }

    fn keys(&self) -> Vec<String> {
        let keys = self.open().and_then(|storage| fallible::keys_of(&storage).ok());
        keys.map(|keys| keys.iter().filter_map(|key| key.as_string()).collect()).unwrap_or_default()
    }

    fn is_blocked(&self) -> bool {
        self.open().is_none()
    }
}

/// Reports each key that another tab changes, or `None` when it cleared them all.
pub fn on_change(handler: impl Fn(Option<String>) + 'static) {
    super::listen(ev::storage, move |event| handler(event.key()));
}

/// Asks the browser not to tidy the storage away. Firefox puts the question to the player; others decide for themselves.
pub fn ask_to_persist() {
    spawn_local(async { _ = fallible::outcome(fallible::persist()).await });
}
