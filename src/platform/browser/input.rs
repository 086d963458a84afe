//! Keys and pointers, with the accidental ones filtered out.

use leptos::ev;
use wasm_bindgen::JsCast;
use web_sys::{
    Element, HtmlDialogElement, HtmlInputElement, HtmlSelectElement, HtmlTextAreaElement, KeyboardEvent, PointerEvent,
};

use crate::engine::game::typing;

/// A finger only points as it taps, and a preview drawn then would just delay the move.
pub fn hovers(pointer: &PointerEvent) -> bool {
    pointer.pointer_type() != "touch"
}

/// A finger is tied to the element that it lands on. Freed, it enters the others that it is dragged over.
pub fn free_pointer(pointer: &PointerEvent) {
    if let Some(element) = pointer.target().and_then(|target| target.dyn_into::<Element>().ok()) {
        // Within a `<use>` it is tied to a hidden part of the picture, so it is taken from that first.
        _ = element.set_pointer_capture(pointer.pointer_id());
        _ = element.release_pointer_capture(pointer.pointer_id());
    }
}

/// Whether a pointer that went down at `start` is being dragged. A finger that goes up or down means to scroll.
pub fn is_dragged(start: &PointerEvent, now: &PointerEvent) -> bool {
    let is_sideways = start.screen_x().abs_diff(now.screen_x()) > start.screen_y().abs_diff(now.screen_y());
    now.buttons() == 1 && (hovers(now) || is_sideways)
}

/// A held Enter would press its button again and again, and then whichever took its place.
pub fn ignore_held_enter() {
    super::listen(ev::keydown, |event| {
        if is_enter(&event) && event.repeat() {
            event.prevent_default();
        }
    });
}

/// A fresh press of Enter, and not one that ends the composing of a character.
pub fn is_enter_press(event: &KeyboardEvent) -> bool {
    is_enter(event) && !event.repeat() && !event.is_composing()
}

fn is_enter(event: &KeyboardEvent) -> bool {
    key(event).is_some_and(|key| key == "Enter")
}

/// Autofill sends plain events, without a key, under the name `keydown`.
fn key(event: &KeyboardEvent) -> Option<String> {
    event.has_type::<KeyboardEvent>().then(|| event.key())
}

/// The name of a key pressed without Ctrl, Alt or Meta. Shift is allowed: on an AZERTY keyboard the digits need it.
pub fn plain_key(event: &KeyboardEvent) -> Option<String> {
    key(event).filter(|_| !(event.ctrl_key() || event.alt_key() || event.meta_key()))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    Digit(u64),
    /// Counted from A as 0.
    Letter(usize),
    Arrow(isize),
}

impl Shortcut {
    pub fn of(event: &KeyboardEvent) -> Option<Self> {
        match plain_key(event)?.as_str() {
            "ArrowLeft" => Some(Self::Arrow(-1)),
            "ArrowRight" => Some(Self::Arrow(1)),
            _ if event.repeat() => None,
            key => match key.parse::<char>().ok()?.to_ascii_lowercase() {
                letter @ 'a'..='z' => Some(Self::Letter(letter as usize - 'a' as usize)),
                other => typing::digit(other).map(|digit| Self::Digit(digit.into())),
            },
        }
    }

    /// Whether the focus is in something that has its own use for this key.
    fn is_taken(self, event: &KeyboardEvent) -> bool {
        event.composed_path().iter().any(|target| match target.dyn_ref::<HtmlInputElement>() {
            Some(input) => match input.type_().as_str() {
                "radio" | "range" => matches!(self, Self::Arrow(_)),
                kind => kind == "text",
            },
            None => {
                target.has_type::<HtmlTextAreaElement>()
                    || target.has_type::<HtmlDialogElement>()
                    || target.has_type::<HtmlSelectElement>()
            }
        })
    }
}

/// Reports keys that are meant for the game. The handler says whether it used one.
pub fn on_shortcut(handler: impl Fn(Shortcut) -> bool + 'static) {
    super::listen(ev::keydown, move |event| {
        if Shortcut::of(&event)
            .is_some_and(|shortcut| !event.default_prevented() && !shortcut.is_taken(&event) && handler(shortcut))
        {
            event.prevent_default();
        }
    });
}
