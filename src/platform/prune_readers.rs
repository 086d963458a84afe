//! Leptos 0.8 leaves a disposed effect on the subscriber list of each signal that it read. Some signals
//! outlive every view, so each game would leak a little memory and slow the next one down.
//! `end2end/specs/app/memory.spec.js` fails without this file. It can go once that test passes without it.

use leptos::prelude::*;
use leptos::reactive::graph::Source;

/// The signals that outlive their readers. They are pruned on each change of page, and as each game begins and ends.
#[derive(Clone, Copy, Default)]
pub struct Lasting(StoredValue<Vec<Box<dyn Fn()>>, LocalStorage>);

impl Lasting {
    /// Its readers are woken now and then when nothing has changed.
    pub fn signal<T: Send + Sync + 'static>(self, value: T) -> RwSignal<T> {
        let signal = RwSignal::new(value);
        self.0.write_value().push(Box::new(move || {
            // The readers that are alive run again, and so subscribe again.
            signal.notify();
            signal.clear_subscribers();
        }));
        signal
    }

    pub fn prune(self) {
        self.0.read_value().iter().for_each(|prune| prune());
    }
}
