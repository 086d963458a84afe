//! Downloads, chosen files and the clipboard.

use std::time::Duration;

use js_sys::{Array, Error};
use leptos::prelude::{document, set_timeout, window};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, BlobPropertyBag, File, HtmlAnchorElement, HtmlInputElement, ShareData, Url};

use super::{NumberFormat, fallible};

pub fn download(name: &str, media_type: &str, text: &str) -> Result<(), JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options)?;
    let url = Url::create_object_url_with_blob(&blob)?;
    let anchor: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    anchor.set_href(&url);
    anchor.set_download(name);
    anchor.click();
    // Safari reads the file only after the player confirms the download.
    set_timeout(move || _ = Url::revoke_object_url(&url), Duration::from_secs(60));
    Ok(())
}

pub fn chosen(input: &HtmlInputElement) -> Option<File> {
    input.files()?.get(0)
}

/// The browser follows a byte order mark, and otherwise takes the file for UTF-8.
pub async fn read(file: File) -> Option<String> {
    gloo_file::futures::read_as_text(&gloo_file::File::from(file)).await.ok()
}

/// Returns whether it worked.
pub async fn copy(text: &str) -> bool {
    fallible::outcome(fallible::write_to_clipboard(text)).await.is_ok()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    Shared,
    /// The share sheet closed with nothing sent, or there was nothing to send with.
    Cancelled,
    Copied,
    ByHand,
}

pub fn message(words: &str, link: &str) -> String {
    format!("{words} {link}").trim_start().to_owned()
}

/// Tries the system's share sheet, and then the clipboard. `words` go before the link, and may be empty.
pub async fn send(words: &str, link: &str) -> Delivery {
    let data = ShareData::new();
    data.set_text(words);
    data.set_url(link);
    match fallible::outcome(fallible::share(&data)).await {
        Ok(_) => Delivery::Shared,
        Err(error) if error.dyn_ref::<Error>().is_some_and(|error| error.name() == "AbortError") => Delivery::Cancelled,
        Err(_) if copy(&message(words, link)).await => Delivery::Copied,
        Err(_) => Delivery::ByHand,
    }
}

/// What separates a spreadsheet's columns here: `;` where the comma marks decimals, and in Switzerland.
pub fn list_separator() -> u8 {
    let locale = window().navigator().language().unwrap_or_else(|| "en".to_owned());
    let is_swiss = locale.ends_with("-CH") || locale.ends_with("-LI");
    let has_decimal_comma = NumberFormat::new(&locale).is_ok_and(|numbers| numbers.format(0.5).contains(','));
    if is_swiss || has_decimal_comma { b';' } else { b',' }
}
