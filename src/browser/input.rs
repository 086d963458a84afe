//! Keys and clicks, with the accidental ones filtered out.

use std::cell::Cell;

use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent, PointerEvent};

/// How long after a click the next one of a burst still counts as a slip.
const DOUBLE_CLICK_MILLISECONDS: f64 = 500.0;

/// Whether this is the second half of a double click.
pub fn is_double_click(click: &MouseEvent) -> bool {
    thread_local!(static LAST_ACCEPTED: Cell<f64> = const { Cell::new(f64::MIN) });
    let slip = click.detail() > 1 && click.time_stamp() - LAST_ACCEPTED.get() < DOUBLE_CLICK_MILLISECONDS;
    if !slip {
        LAST_ACCEPTED.set(click.time_stamp());
    }
    slip
}

/// A finger only points as it taps, and a preview drawn then would just delay the move.
pub fn hovers(pointer: &PointerEvent) -> bool {
    pointer.pointer_type() != "touch"
}

pub enum Shortcut {
    Character(char),
    Step(isize),
}

/// Reports keys that are meant for the game. The handler says whether it used one.
pub fn on_shortcut(handler: impl Fn(Shortcut) -> bool + 'static) {
    let on_key = move |event: Event| {
        // Autofill sends plain events under this name.
        let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
        let key = event.key();
        // A held Enter would press its button again and again, and then whichever took its place.
        let held_enter = event.repeat() && key == "Enter";
        if held_enter || shortcut(event, &key).is_some_and(&handler) {
            event.prevent_default();
        }
    };
    super::listen("keydown", Box::new(on_key));
}

/// Shift is allowed: on an AZERTY keyboard the digits need it.
fn shortcut(event: &KeyboardEvent, key: &str) -> Option<Shortcut> {
    // The amount field keeps the focus from move to move, and has no use for a pile's letter.
    let is_letter = key.parse().is_ok_and(|key: char| key.is_ascii_alphabetic());
    let typed_into = if is_letter { "dialog, select, [type=text]:not(#amount)" } else { "dialog, select, [type=text]" };
    if event.ctrl_key() || event.alt_key() || event.meta_key() || within(event, typed_into).is_some() {
        return None;
    }
    let has_own_arrows = within(event, "[type=radio], [type=range]").is_some();
    match key {
        "ArrowLeft" if !has_own_arrows => Some(Shortcut::Step(-1)),
        "ArrowRight" if !has_own_arrows => Some(Shortcut::Step(1)),
        _ if event.repeat() => None,
        _ => key.parse().ok().map(Shortcut::Character),
    }
}

/// The number in a data attribute of the element at which an event happened.
pub fn number_at(event: &Event, attribute: &str) -> Option<u64> {
    within(event, &format!("[{attribute}]"))?.get_attribute(attribute)?.parse().ok()
}

fn within(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_ref::<Element>()?.closest(selector).ok()?
}

pub fn is_enter_in_field(event: &KeyboardEvent) -> bool {
    within(event, "[type=text]").is_some()
        && event.has_type::<KeyboardEvent>()
        && event.key() == "Enter"
        && !event.repeat()
        && !event.is_composing()
}
