//! The sentences of the language in use. English is built in, and fills any gap in another.

use std::borrow::Cow;
use std::cell::Cell;
use std::sync::LazyLock;

use fluent_bundle::FluentValue;
use i18n_embed::fluent::{FluentLanguageLoader, fluent_language_loader};
use i18n_embed::{I18nAssets, LanguageLoader};

use crate::model::Language;

const ENGLISH: &str = include_str!("../../../locales/en/nim.ftl");

pub static CATALOGUE: LazyLock<FluentLanguageLoader> = LazyLock::new(|| {
    let catalogue = fluent_language_loader!();
    load(&catalogue, Language::english(), ENGLISH).expect("English is built in");
    catalogue
});

thread_local!(static LANGUAGE: Cell<&'static Language> = Cell::new(Language::english()));

pub fn language() -> &'static Language {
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
        vec![if path.starts_with("en/") { ENGLISH } else { self.0 }.as_bytes().into()]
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

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};
    use std::fs;

    use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};

    use super::*;
    use crate::model::LANGUAGES;

    const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/locales");

    /// The words that the code passes to selectors, and the plural categories.
    const CASES: &str = "zero one two few many other gems sticks count you wins loses only both named unnamed light dark system good mistake no-win";

    fn placeholders(pattern: &Pattern<&str>, found: &mut BTreeSet<String>) {
        for element in &pattern.elements {
            let PatternElement::Placeable { expression } = element else { continue };
            let (Expression::Select { selector: inline, .. } | Expression::Inline(inline)) = expression;
            if let InlineExpression::VariableReference { id } = inline {
                found.insert(id.name.to_owned());
            }
            let Expression::Select { variants, .. } = expression else { continue };
            for variant in variants {
                if let VariantKey::Identifier { name } = variant.key {
                    assert!(CASES.split(' ').any(|case| case == name), "[{name}] is never chosen");
                }
                placeholders(&variant.value, found);
            }
        }
    }

    /// The placeholders of each message and attribute.
    fn outline(code: &str) -> BTreeMap<String, BTreeSet<String>> {
        let source = fs::read_to_string(format!("{FOLDER}/{code}/nim.ftl")).unwrap();
        let mut outline = BTreeMap::new();
        for entry in fluent_syntax::parser::parse(source.as_str()).map_err(|(_, errors)| errors).unwrap().body {
            let Entry::Message(message) = entry else { continue };
            let attributes = message.attributes.iter().map(|attribute| (attribute.id.name, &attribute.value));
            for (name, pattern) in message.value.iter().map(|value| ("", value)).chain(attributes) {
                let mut found = BTreeSet::new();
                placeholders(pattern, &mut found);
                assert!(
                    outline.insert(format!("{}.{name}", message.id.name), found).is_none(),
                    "{} is there twice",
                    message.id.name
                );
            }
        }
        outline
    }

    #[test]
    fn every_language_has_a_folder_with_just_the_english_keys_and_placeholders() {
        assert_eq!(fs::read_dir(FOLDER).unwrap().count(), LANGUAGES.len());
        let english = outline("en");
        for Language { code, .. } in LANGUAGES {
            let own = outline(code);
            let differing: BTreeSet<_> =
                english.keys().chain(own.keys()).filter(|&key| english.get(key) != own.get(key)).collect();
            assert!(differing.is_empty(), "{code}: {differing:?}");
        }
    }
}
