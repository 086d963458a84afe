//! Keys and clicks, with the accidental ones filtered out.

use std::cell::Cell;

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use leptos::ev;
use leptos::prelude::window;
use wasm_bindgen::JsCast;
use web_sys::{
    Element, Event, HtmlDialogElement, HtmlInputElement, HtmlSelectElement, HtmlTextAreaElement, KeyboardEvent,
    MouseEvent, PointerEvent,
};

use super::address;
use crate::engine::game::typing;

/// How long after a click the next one of a burst still counts as a slip.
const DOUBLE_CLICK_MILLISECONDS: f64 = 500.0;

/// Whether this is the second half of a double click. The first half may have hit a button that has since gone.
pub fn is_double_click(click: &MouseEvent) -> bool {
    thread_local!(static LAST_ACCEPTED: Cell<f64> = const { Cell::new(f64::MIN) });
    let slip = click.detail() > 1 && click.time_stamp() - LAST_ACCEPTED.get() < DOUBLE_CLICK_MILLISECONDS;
    if !slip {
        LAST_ACCEPTED.set(click.time_stamp());
    }
    slip
}

/// A tap that opens another page leaves the finger over a control that it never meant. A second one there does nothing.
pub fn ignore_second_taps() {
    const MILLISECONDS: f64 = 800.0;
    const PIXELS: i32 = 24;
    let mut last: Option<(MouseEvent, String)> = None;
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    let on_click = move |event: &Event| {
        let click: &MouseEvent = event.unchecked_ref();
        let is_mouse = click.dyn_ref::<PointerEvent>().is_some_and(|pointer| pointer.pointer_type() == "mouse");
        let is_second = |(first, page): &(MouseEvent, String)| {
            *page != address::fragment()
                && click.time_stamp() - first.time_stamp() < MILLISECONDS
                && (click.screen_x() - first.screen_x()).abs().max((click.screen_y() - first.screen_y()).abs()) < PIXELS
        };
        // `detail` is 0 for a key, and 1 for a mouse that has been aimed anew.
        if click.detail() > i32::from(is_mouse) && last.as_ref().is_some_and(is_second) {
            event.prevent_default();
            event.stop_propagation();
        } else {
            last = Some((click.clone(), address::fragment()));
        }
    };
    EventListener::new_with_options(&window(), "click", options, on_click).forget();
}

/// A finger only points as it taps, and a preview drawn then would just delay the move.
pub fn hovers(pointer: &PointerEvent) -> bool {
    pointer.pointer_type() != "touch"
}

/// A finger is tied to the element that it lands on. Freed, it enters the others that it is dragged over.
pub fn free_pointer(pointer: &PointerEvent) {
    if let Some(element) = pointer.target().and_then(|target| target.dyn_into::<Element>().ok()) {
        _ = element.release_pointer_capture(pointer.pointer_id());
    }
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
