//! The part of Fluent that the catalogues use: placeholders, selectors and quoted text.
//!
//! `fluent-bundle` does this too, and brings floats and the plurals of 200 languages, which would be a tenth of the
//! first download. A test holds every message against it.

use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use fluent_syntax::unicode::unescape_unicode_to_string;

use super::Language;

pub type Placeholders<'a> = &'a [(&'a str, &'a dyn Placeholder)];

#[derive(Clone, Copy)]
pub enum Value<'a> {
    Text(&'a str),
    Number(u64),
}

pub trait Placeholder {
    fn value(&self) -> Value<'_>;
}

impl Placeholder for str {
    fn value(&self) -> Value<'_> {
        Value::Text(self)
    }
}

impl Placeholder for String {
    fn value(&self) -> Value<'_> {
        Value::Text(self)
    }
}

impl Placeholder for u64 {
    fn value(&self) -> Value<'_> {
        Value::Number(*self)
    }
}

impl Placeholder for usize {
    fn value(&self) -> Value<'_> {
        Value::Number(*self as u64)
    }
}

impl<T: Placeholder + ?Sized> Placeholder for &T {
    fn value(&self) -> Value<'_> {
        T::value(self)
    }
}

pub fn fill_in(pattern: &Pattern<String>, placeholders: Placeholders, language: &Language) -> String {
    let value_of = |expression: &InlineExpression<String>| {
        let InlineExpression::VariableReference { id } = expression else { return None };
        placeholders.iter().find(|(name, _)| *name == id.name).map(|(_, placeholder)| placeholder.value())
    };
    let words = |element: &PatternElement<String>| match element {
        PatternElement::TextElement { value } => Some(value.clone()),
        PatternElement::Placeable { expression } => match expression {
            Expression::Inline(InlineExpression::StringLiteral { value }) => {
                Some(unescape_unicode_to_string(value).into())
            }
            Expression::Inline(placeholder) => value_of(placeholder).map(|value| match value {
                Value::Text(text) => text.to_owned(),
                Value::Number(number) => language.write_number(number),
            }),
            Expression::Select { selector, variants } => {
                let value = value_of(selector)?;
                let chosen = variants.iter().find(|variant| is_case_of(&variant.key, value, language));
                Some(fill_in(
                    &chosen.or(variants.iter().find(|variant| variant.default))?.value,
                    placeholders,
                    language,
                ))
            }
        },
    };
    pattern.elements.iter().filter_map(words).collect()
}

fn is_case_of(key: &VariantKey<String>, value: Value, language: &Language) -> bool {
    match (key, value) {
        (VariantKey::Identifier { name }, Value::Text(text)) => name == text,
        (VariantKey::Identifier { name }, Value::Number(count)) => name == language.plurals.category(count),
        (VariantKey::NumberLiteral { value }, Value::Number(count)) => value.parse() == Ok(count),
        (VariantKey::NumberLiteral { .. }, Value::Text(_)) => false,
    }
}
