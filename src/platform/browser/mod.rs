//! The only calls to web APIs. A listener or timer made here ends with the component or effect that made it.

pub mod address;
pub mod clock;
mod fallible;
pub mod files;
pub mod focus;
pub mod input;
pub mod language;
pub mod page;
pub mod release;
mod second_tap;
pub mod sound;
pub mod storage;

use fallible::{NumberFormat, outcome};
use gloo_events::{EventListener, EventListenerOptions};
use leptos::ev::EventDescriptor;
use leptos::prelude::{StoredValue, window};
use rand::SeedableRng;
use rand::rngs::SmallRng;
pub use second_tap::ignore_second_taps;
use wasm_bindgen::JsCast;

#[cfg(not(test))]
pub fn rng() -> SmallRng {
    SmallRng::seed_from_u64(getrandom::u64().unwrap_or_else(|_| clock::now()))
}

/// Seeds in a fixed order, so that a test does the same on every run.
#[cfg(test)]
pub fn rng() -> SmallRng {
    thread_local!(static SEED: std::cell::Cell<u64> = const { std::cell::Cell::new(0) });
    SmallRng::seed_from_u64(SEED.replace(SEED.get() + 1))
}

fn listen<E: EventDescriptor<EventType: JsCast> + 'static>(event: E, handler: impl Fn(E::EventType) + 'static) {
    let options = EventListenerOptions::enable_prevent_default();
    let on_event = move |event: &web_sys::Event| handler(event.clone().unchecked_into());
    // The current owner holds the listener, and dropping it removes it.
    StoredValue::new_local(EventListener::new_with_options(&window(), event.name(), options, on_event));
}
