//! The only calls to web APIs.

pub mod address;
pub mod clock;
pub mod files;
pub mod input;
pub mod page;
pub mod storage;

use leptos::prelude::window;
use rand::SeedableRng;
use rand::rngs::SmallRng;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::Event;

pub fn rng() -> SmallRng {
    SmallRng::seed_from_u64(getrandom::u64().unwrap_or_else(|_| clock::now()))
}

pub fn random_id() -> String {
    format!("{:016x}", rand::Rng::next_u64(&mut rng()))
}

/// Listens on the window for as long as the page lives.
fn listen(name: &str, handler: Box<dyn FnMut(Event)>) {
    _ = window().add_event_listener_with_callback(name, Closure::wrap(handler).into_js_value().unchecked_ref());
}
