//! `localStorage` and `sessionStorage`, which may be blocked or full.

use std::marker::PhantomData;
use std::rc::Rc;

use gloo_storage::{LocalStorage, SessionStorage};
use leptos::ev;
use leptos::prelude::window;
use leptos::task::spawn_local;
use wasm_bindgen::JsValue;
use web_sys::Storage;

use super::fallible;
use crate::platform::store::{KeyValueStore, NoRoom, Saved, Store};

pub fn open() -> Store {
    Store::open(area::<LocalStorage>(window().local_storage()), area::<SessionStorage>(window().session_storage()))
}

/// gloo throws where storage is blocked, and Firefox on every call if its storage file is damaged.
fn area<S: gloo_storage::Storage + 'static>(raw: Result<Option<Storage>, JsValue>) -> Option<Rc<dyn KeyValueStore>> {
    fallible::keys_of(&raw.ok()??).ok()?;
    Some(Rc::new(Area::<S>(PhantomData)))
}

struct Area<S>(PhantomData<S>);

/// gloo's own `get` and `set` are for JSON, which a pack and a damaged value are not.
impl<S: gloo_storage::Storage> KeyValueStore for Area<S> {
    fn get(&self, key: &str) -> Option<String> {
        S::raw().get_item(key).ok()?
    }

    fn set(&self, key: &str, value: &str) -> Saved {
        S::raw().set_item(key, value).map_err(|_| NoRoom)
    }

    fn remove(&self, key: &str) {
        S::delete(key);
    }

    fn keys(&self) -> Vec<String> {
        // One text crosses from JavaScript much faster than thousands.
        let joined = fallible::keys_of(&S::raw()).map(|keys| String::from(keys.join("\0"))).unwrap_or_default();
        joined.split_terminator('\0').map(str::to_owned).collect()
    }
}

/// Reports each key that another tab changes. `None` is for any key: they were all cleared, or this tab has come back
/// from the history, where it heard nothing.
pub fn on_change(handler: impl Fn(Option<String>) + Clone + 'static) {
    let on_return = handler.clone();
    super::listen(ev::storage, move |event| handler(event.key()));
    super::listen(ev::pageshow, move |event| {
        if event.persisted() {
            on_return(None);
        }
    });
}

/// Asks the browser not to tidy the storage away. Firefox puts the question to the player; others decide for themselves.
pub fn ask_to_persist() {
    spawn_local(async { _ = fallible::outcome(fallible::persist()).await });
}
