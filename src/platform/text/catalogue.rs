//! The sentences of the language in use. English is built in.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;

use fluent_syntax::ast::{Entry, Pattern};
use fluent_syntax::parser::parse_runtime;

use super::{Language, Placeholders, fill_in};

/// By a message's key, or `key.attribute`.
type Messages = HashMap<String, Pattern<String>>;

/// `build.rs` makes these of `locales/en/nim.ftl`.
const FIRST_ENGLISH: &str = include_str!(concat!(env!("OUT_DIR"), "/first.ftl"));
const LATE_ENGLISH: &str = include_str!(concat!(env!("OUT_DIR"), "/late.ftl"));

thread_local! {
    static LANGUAGE: Cell<&'static Language> = Cell::new(Language::english());
    /// Empty until its wasm file has come, where the program is split.
    static REST_OF_ENGLISH: Cell<&'static str> = const { Cell::new(if cfg!(feature = "split") { "" } else { LATE_ENGLISH }) };
    static MESSAGES: RefCell<Messages> = RefCell::new(read(english()).unwrap_or_default());
}

pub fn english() -> String {
    [FIRST_ENGLISH, REST_OF_ENGLISH.get()].concat()
}

/// Adds the sentences that the first wasm file lacks. Any other language has all of its own.
pub fn complete_english() {
    REST_OF_ENGLISH.set(LATE_ENGLISH);
    if current_language() == Language::english() {
        MESSAGES.with_borrow_mut(|messages| messages.extend(read(LATE_ENGLISH.to_owned()).unwrap_or_default()));
    }
}

pub fn current_language() -> &'static Language {
    LANGUAGE.get()
}

/// Changes the language of every sentence made from now on. If that fails, the old one stays.
pub fn use_language(language: &'static Language, source: String) -> Option<()> {
    MESSAGES.set(read(source)?);
    LANGUAGE.set(language);
    Some(())
}

fn read(source: String) -> Option<Messages> {
    let mut messages = Messages::new();
    for entry in parse_runtime(source).ok()?.body {
        let Entry::Message(message) = entry else { continue };
        for attribute in message.attributes {
            messages.insert(format!("{}.{}", message.id.name, attribute.id.name), attribute.value);
        }
        messages.extend(message.value.map(|value| (message.id.name, value)));
    }
    Some(messages)
}

/// A key that is not in the catalogue stands for itself.
pub fn message(key: &str, placeholders: Placeholders) -> String {
    let words = MESSAGES.with_borrow(|messages| Some(fill_in(messages.get(key)?, placeholders, current_language())));
    words.unwrap_or_else(|| key.to_owned())
}
