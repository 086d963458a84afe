//! The address bar, and the history behind it.

use std::fmt::Display;

use leptos::ev;
use leptos::prelude::*;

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
}

/// An entry of the history has its owner for a state, after this if it is a spare.
const SPARE: &str = "spare ";

/// Whether this entry of the history is a spare, and whose it is. One that has just been made has neither.
fn entry() -> Option<(bool, String)> {
    let state = window().history().ok()?.state().ok()?.as_string()?;
    Some((state.starts_with(SPARE), state.trim_start_matches(SPARE).to_owned()))
}

fn is_on_spare() -> bool {
    entry().is_some_and(|(is_spare, _)| is_spare)
}

/// Notes whose this entry of the history is from now on, and returns whether it was someone else's.
pub fn hand_to(owner: &str) -> bool {
    let (before, mark) = (entry(), if is_on_spare() { SPARE } else { "" });
    _ = window().history().and_then(|history| history.replace_state(&format!("{mark}{owner}").into(), ""));
    before.is_some_and(|(_, before)| before != owner)
}

/// The spare entries of the history, which let Back close a dialog and stay on the page.
///
/// Closing a dialog in another way leaves its spare, because `history.back()` would race with the next link.
/// Back then passes over it.
#[derive(Clone, Copy)]
pub struct Spares {
    /// The address of the entry on show, if that is a spare.
    current: StoredValue<Option<String>>,
}

impl Spares {
    pub fn watch() -> Self {
        let spare_address = || is_on_spare().then(fragment);
        let current = StoredValue::new(spare_address());
        super::listen(ev::popstate, move |_| {
            let is_back_on_original = current.get_value() == Some(fragment()) && matches!(entry(), Some((false, _)));
            current.set_value(spare_address());
            if is_back_on_original && matches!(document().query_selector("dialog[open]"), Ok(None)) {
                _ = window().history().and_then(|history| history.back());
            }
        });
        Self { current }
    }

    pub fn add(self) {
        if let Some((false, owner)) = entry() {
            _ = window().history().and_then(|history| history.push_state(&format!("{SPARE}{owner}").into(), ""));
            self.current.set_value(Some(fragment()));
        }
    }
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
