use leptos::either::Either;
use leptos::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc};

use super::DialogButton;
use crate::platform::text::t;

/// The blank modules around a code, which a scanner needs.
const QUIET_ZONE: i32 = 4;

/// A button that fills the screen with a link's QR code.
#[component]
pub fn ShowQrCode(#[prop(into)] link: Signal<String>) -> impl IntoView {
    let picture = move || match QrCode::encode_text(&link.read(), QrCodeEcc::Medium) {
        Ok(code) => {
            let side = code.size() + 2 * QUIET_ZONE;
            Either::Left(view! {
                <svg role="img" aria-label=t!("qr-code") viewBox=format!("-{QUIET_ZONE} -{QUIET_ZONE} {side} {side}")>
                    <path d=dark_modules(&code) />
                </svg>
            })
        }
        Err(_) => Either::Right(view! { <p role="alert">{t!("qr-too-long")}</p> }),
    };
    view! {
        <DialogButton title=t!("qr-code") icon="qr">
            <div class="qr">{picture} <p>{link}</p></div>
        </DialogButton>
    }
}

fn dark_modules(code: &QrCode) -> String {
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    modules.filter(|&(x, y)| code.get_module(x, y)).map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect()
}
