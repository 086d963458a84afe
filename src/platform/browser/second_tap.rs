//! A tap that changes the screen leaves the finger over something that it never meant. A second one there does nothing.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use leptos::prelude::window;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlDialogElement, MouseEvent, PointerEvent};

const MILLISECONDS: f64 = 800.0;
const PIXELS: u32 = 24;

/// A control with this attribute is meant to be pressed again and again.
const REPEATS: &str = "data-repeats";

#[derive(Default)]
struct Taps {
    /// From `pointerdown`, because Safari calls every click a mouse's.
    is_mouse: bool,
    /// The last click that counted, if it was on a control.
    first: Option<(MouseEvent, Element)>,
}

impl Taps {
    fn is_second(&self, tap: &MouseEvent) -> bool {
        let Some((first, pressed)) = &self.first else { return false };
        let distance = tap.screen_x().abs_diff(first.screen_x()).max(tap.screen_y().abs_diff(first.screen_y()));
        let is_meant = pressed.has_attribute(REPEATS) && control(tap).as_ref() == Some(pressed);
        // `detail` is 0 for a key, and 1 for a mouse that has been aimed anew.
        let may_be_a_slip = tap.detail() > i32::from(self.is_mouse);
        may_be_a_slip && !is_meant && distance < PIXELS && tap.time_stamp() - first.time_stamp() < MILLISECONDS
    }

    fn hear(&mut self, event: &Event) {
        let tap: &MouseEvent = event.unchecked_ref();
        match event.type_().as_str() {
            "pointerdown" => self.is_mouse = event.unchecked_ref::<PointerEvent>().pointer_type() == "mouse",
            _ if self.is_second(tap) => {
                event.prevent_default();
                event.stop_propagation();
            }
            "click" => self.first = control(tap).map(|pressed| (tap.clone(), pressed)),
            _ => {}
        }
    }
}

/// What lies beside a dialog closes it, and so is a control too.
fn control(tap: &MouseEvent) -> Option<Element> {
    let target: Element = tap.target()?.dyn_into().ok()?;
    let around = target.closest(&format!("a, button, summary, label, [{REPEATS}]")).ok()?;
    around.or(target.has_type::<HtmlDialogElement>().then_some(target))
}

pub fn ignore_second_taps() {
    let taps = Rc::new(RefCell::new(Taps::default()));
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    // A field takes the focus, and a slider its value, on `mousedown`.
    for name in ["pointerdown", "mousedown", "click"] {
        let taps = Rc::clone(&taps);
        EventListener::new_with_options(&window(), name, options, move |event| taps.borrow_mut().hear(event)).forget();
    }
}
