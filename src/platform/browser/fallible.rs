//! Calls that throw in some browsers, though `web-sys` and `js-sys` declare that they cannot. An exception that is not
//! caught abandons the Rust code that it passes through, with its locks held.

use js_sys::{Array, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{ShareData, Storage};

#[wasm_bindgen]
extern "C" {
    /// Desktop Firefox has no share sheet.
    #[wasm_bindgen(catch, js_namespace = navigator)]
    pub fn share(data: &ShareData) -> Result<Promise, JsValue>;

    /// There is no clipboard on plain http.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    pub fn write_to_clipboard(text: &str) -> Result<Promise, JsValue>;

    /// There is no storage manager on plain http.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    pub fn persist() -> Result<Promise, JsValue>;

    /// Safari has no vibration.
    #[wasm_bindgen(catch, js_namespace = navigator)]
    pub fn vibrate(milliseconds: u32) -> Result<bool, JsValue>;

    /// Firefox throws if its storage file is damaged.
    #[wasm_bindgen(catch, js_namespace = Object, js_name = keys)]
    pub fn keys_of(storage: &Storage) -> Result<Array, JsValue>;

    /// It throws for what is no list, as `navigator.languages` is under some privacy settings.
    #[wasm_bindgen(catch, js_namespace = Array, js_name = from)]
    pub fn list_of(value: &JsValue) -> Result<Array, JsValue>;

    pub type NumberFormat;

    /// A browser's own language need not be a valid tag: WebKitGTK's can be `C`.
    #[wasm_bindgen(catch, constructor, js_namespace = Intl)]
    pub fn new(locale: &str) -> Result<NumberFormat, JsValue>;

    #[wasm_bindgen(method)]
    pub fn format(this: &NumberFormat, number: f64) -> String;
}

/// A call's promised value, or its error, whether it was thrown at once or came later. An `async` import would miss the first.
pub async fn outcome(call: Result<Promise, JsValue>) -> Result<JsValue, JsValue> {
    JsFuture::from(call?).await
}
