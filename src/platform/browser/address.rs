//! The address bar, and the history behind it.

use std::cell::RefCell;
use std::fmt::Display;

use leptos::ev;
use leptos::prelude::{document, window};
use wasm_bindgen::JsValue;

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

pub fn go(address: &dyn Display) {
    _ = window().location().set_hash(&address.to_string());
}

/// Changes the address without a new history entry or a navigation.
pub fn replace(address: &dyn Display) {
    if let Ok(history) = window().history() {
        _ = history.replace_state_with_url(&history.state().unwrap_or_default(), "", Some(&address.to_string()));
    }
    note_entry();
}

/// What an entry of the history keeps as its state.
#[derive(Clone, Default)]
struct Entry {
    /// Above zero for a spare, and the same below zero for the entry that it is a spare of.
    pair: i64,
    owner: String,
}

impl Entry {
    fn current() -> Self {
        let state = window().history().and_then(|history| history.state()).ok().and_then(|state| state.as_string());
        let state = state.unwrap_or_default();
        let (owner, pair) = state.split_once(' ').unwrap_or((&state, ""));
        Self { pair: pair.parse().unwrap_or(0), owner: owner.to_owned() }
    }

    fn state(&self) -> JsValue {
        format!("{} {}", self.owner, self.pair).into()
    }

    fn write(&self) {
        _ = window().history().and_then(|history| history.replace_state(&self.state(), ""));
        note_entry();
    }
}

thread_local! {
    /// The entry on show and its address, for when it has been left.
    static SHOWN: RefCell<(Entry, String)> = RefCell::default();
}

fn note_entry() {
    SHOWN.set((Entry::current(), fragment()));
}

/// Notes whose this entry of the history is from now on, and returns whether it was someone else's.
pub fn hand_to(owner: &str) -> bool {
    let before = Entry::current();
    Entry { owner: owner.to_owned(), ..before }.write();
    !before.owner.is_empty() && before.owner != owner
}

/// Adds a spare entry to the history, unless this is one, so that Back can close a dialog and stay on the page.
pub fn add_spare() {
    let entry = Entry::current();
    if entry.pair <= 0 {
        let spare = Entry { pair: super::clock::now() as i64 + 1, ..entry };
        Entry { pair: -spare.pair, ..spare.clone() }.write();
        _ = window().history().and_then(|history| history.push_state(&spare.state(), ""));
        note_entry();
    }
}

/// Closing a dialog in another way leaves its spare, because `history.back()` would race with the next link.
/// So Back from a spare keeps what has become of the page since, and goes one further if it has no dialog to close.
pub fn pass_over_spares() {
    on_step(|| {
        let (left, address) = SHOWN.take();
        if left.pair > 0 && Entry::current().pair == -left.pair {
            Entry { pair: -left.pair, ..left }.write();
            if address != fragment() {
                replace(&address);
            }
            if matches!(document().query_selector("dialog[open]"), Ok(None)) {
                _ = window().history().and_then(|history| history.back());
            }
        }
        note_entry();
    });
}

/// Reports Back, Forward and any link within the page.
pub fn on_step(handler: impl Fn() + 'static) {
    super::listen(ev::popstate, move |_| handler());
}

/// Loads the page anew, at this address.
pub fn start_over(fragment: &str) {
    replace(&fragment);
    _ = window().location().reload();
}

/// The whole link, for a route or for an address from its `#`.
pub fn absolute(address: &impl Display) -> String {
    let location = window().location();
    format!("{}{}{address}", location.origin().unwrap_or_default(), location.pathname().unwrap_or_default())
}

pub fn on_change(handler: impl Fn() + 'static) {
    super::listen(ev::hashchange, move |_| handler());
}
