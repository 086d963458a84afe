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
pub const LINKED_ENGLISH: &str = include_str!(concat!(env!("OUT_DIR"), "/linked.ftl"));
pub const REST_OF_ENGLISH: &str = include_str!(concat!(env!("OUT_DIR"), "/rest.ftl"));

thread_local! {
    static LANGUAGE: Cell<&'static Language> = Cell::new(Language::english());
    /// As much of it as has come.
    static ENGLISH: RefCell<String> = RefCell::new(if cfg!(test) {
        [FIRST_ENGLISH, LINKED_ENGLISH, REST_OF_ENGLISH].concat()
    } else {
        FIRST_ENGLISH.to_owned()
    });
    static MESSAGES: RefCell<Messages> = RefCell::new(read(english()).unwrap_or_default());
}

pub fn english() -> String {
    ENGLISH.with_borrow(String::clone)
}

/// Adds the sentences that have come with a late part. Any other language has all of its own.
pub fn add_english(source: &str) {
    if current_language() == Language::english() {
        MESSAGES.with_borrow_mut(|messages| messages.extend(read(source.to_owned()).unwrap_or_default()));
    }
    ENGLISH.with_borrow_mut(|english| english.push_str(source));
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
