//! The sentences of the language in use. English is built in, and fills any gap in another.

use std::borrow::Cow;
use std::cell::Cell;
use std::sync::LazyLock;

use fluent_bundle::FluentValue;
use i18n_embed::fluent::{FluentLanguageLoader, fluent_language_loader};
use i18n_embed::{I18nAssets, LanguageLoader};

use super::Language;

/// `build.rs` makes these of `locales/en/nim.ftl`.
const FIRST_ENGLISH: &str = include_str!(concat!(env!("OUT_DIR"), "/first.ftl"));
const LATE_ENGLISH: &str = include_str!(concat!(env!("OUT_DIR"), "/late.ftl"));

pub static CATALOGUE: LazyLock<FluentLanguageLoader> = LazyLock::new(|| {
    let catalogue = fluent_language_loader!();
    load(&catalogue, Language::english(), "").expect("English is built in");
    catalogue
});

thread_local! {
    static LANGUAGE: Cell<&'static Language> = Cell::new(Language::english());
    /// Empty until the second wasm file has come, where there are two.
    static REST_OF_ENGLISH: Cell<&'static str> = const { Cell::new(if cfg!(feature = "split") { "" } else { LATE_ENGLISH }) };
}

/// Adds the sentences that came with the second wasm file. Any other language has all of its own.
pub fn complete_english() {
    REST_OF_ENGLISH.set(LATE_ENGLISH);
    if current_language() == Language::english() {
        load(&CATALOGUE, Language::english(), "");
    }
}

pub fn current_language() -> &'static Language {
    LANGUAGE.get()
}

/// Changes the language of every sentence made from now on. If that fails, the old one stays.
pub fn use_language(language: &'static Language, source: &str) -> Option<()> {
    load(&CATALOGUE, language, source).map(|()| LANGUAGE.set(language))
}

/// English, and one other language's text.
struct Sources<'a>(&'a str);

impl I18nAssets for Sources<'_> {
    fn get_files(&self, path: &str) -> Vec<Cow<'_, [u8]>> {
        let text =
            if path.starts_with("en/") { [FIRST_ENGLISH, REST_OF_ENGLISH.get()].concat() } else { self.0.to_owned() };
        vec![text.into_bytes().into()]
    }

    fn filenames_iter(&self) -> Box<dyn Iterator<Item = String>> {
        Box::new(std::iter::empty())
    }
}

fn load(catalogue: &FluentLanguageLoader, language: &Language, source: &str) -> Option<()> {
    catalogue.load_languages(&Sources(source), &[language.code.parse().ok()?]).ok()?;
    // The invisible marks around each placeholder would be part of buttons' names and of copied text.
    catalogue.set_use_isolating(false);
    catalogue.with_bundles_mut(|bundle| {
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(count) => Some(super::number(count.value as u64)),
            _ => None,
        }));
    });
    Some(())
}
