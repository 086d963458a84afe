//! The page's language, and the browser's. `language.js` fetches the catalogues.

use std::cell::LazyCell;

use js_sys::{Array, Intl, Object};
use leptos::prelude::{document, window};
use wasm_bindgen::prelude::*;

use super::fallible;
use crate::platform::text::{Language, current_language};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_name = nimCatalogue)]
    async fn nim_catalogue(code: &str) -> Result<JsValue, JsValue>;
}

pub async fn fetch_catalogue(language: &Language) -> Option<String> {
    nim_catalogue(language.code).await.ok()?.as_string()
}

/// The language that the link, the last visit or the browser asks for, which `language.js` has begun to fetch.
pub fn at_start() -> Option<&'static Language> {
    Language::find(&document().document_element()?.get_attribute("lang")?)
}

/// The first of the browser's languages that the game has.
pub fn preferred() -> Option<&'static Language> {
    fallible::list_of(&window().navigator().languages()).ok()?.iter().find_map(|tag| Language::find(&tag.as_string()?))
}

/// Sorts as the page's language does.
pub fn sort_by_text<T>(items: &mut [T], text: fn(&T) -> &String) {
    // Making a collator takes longer than drawing a page.
    let compare =
        LazyCell::new(|| Intl::Collator::new(&Array::of1(&current_language().code.into()), &Object::new()).compare());
    let order = |a: &T, b: &T| compare.call2(&JsValue::NULL, &text(a).into(), &text(b).into()).ok()?.as_f64();
    items.sort_by(|a, b| (order(a, b).unwrap_or_default() as i32).cmp(&0));
}
