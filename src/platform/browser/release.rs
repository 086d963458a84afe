//! This release's late parts, and the next release. `start.js` fetches them.

use js_sys::Promise;
use wasm_bindgen::prelude::*;

use super::outcome;

#[wasm_bindgen]
extern "C" {
    #[cfg(feature = "split")]
    #[wasm_bindgen(catch, js_name = nimPart)]
    fn nim_part(name: &str) -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch, js_name = nimHasNewerRelease)]
    fn nim_has_newer_release() -> Result<Promise, JsValue>;
}

/// Each call is a request of its own, so one that hangs holds up no other.
#[cfg(feature = "split")]
pub async fn download_part(name: &str) -> Option<()> {
    outcome(nim_part(name)).await.ok().map(drop)
}

/// Whether a reload would run a newer release. Offline, and on a development page, it would not.
pub async fn has_newer() -> bool {
    outcome(nim_has_newer_release()).await.is_ok_and(|answer| answer.is_truthy())
}
