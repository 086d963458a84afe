//! Downloads, chosen files and the clipboard.

use js_sys::{Array, Promise, Uint8Array};
use leptos::prelude::{document, event_target, window};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, BlobPropertyBag, Event, HtmlElement, HtmlInputElement, Url};

pub fn download(name: &str, media_type: &str, text: &str) -> Result<(), JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options)?;
    let url = Url::create_object_url_with_blob(&blob)?;
    let anchor: HtmlElement = document().create_element("a")?.unchecked_into();
    anchor.set_attribute("href", &url)?;
    anchor.set_attribute("download", name)?;
    anchor.click();
    // Safari reads the file only after the player confirms the download.
    super::clock::after(60_000, Box::new(move || _ = Url::revoke_object_url(&url)));
    Ok(())
}

/// Reads at most `limit` bytes of the file just chosen in a file input.
pub fn read_chosen(change: &Event, limit: usize, done: impl FnOnce(Option<Vec<u8>>) + 'static) {
    let input: HtmlInputElement = event_target(change);
    let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
    let Ok(start) = file.slice_with_f64_and_f64(0.0, limit as f64) else { return done(None) };
    settle(
        start.array_buffer(),
        Box::new(move |buffer| {
            // So that choosing the same file again is a change too.
            input.set_value("");
            done(buffer.map(|buffer| Uint8Array::new(&buffer).to_vec()));
        }),
    );
}

/// Reports whether it worked. There is no clipboard on plain http.
pub fn copy(text: &str, done: impl FnOnce(bool) + 'static) {
    let clipboard = window().navigator().clipboard();
    if clipboard.is_falsy() {
        return done(false);
    }
    settle(clipboard.write_text(text), Box::new(move |result| done(result.is_some())));
}

fn settle(promise: Promise, done: Box<dyn FnOnce(Option<JsValue>)>) {
    spawn_local(async move { done(JsFuture::from(promise).await.ok()) });
}
