use leptos::either::Either;
use leptos::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc};

use super::{Button, Dialog};
use crate::platform::text::t;

/// The blank modules around a code, which a scanner needs.
const QUIET_ZONE: i32 = 4;

/// A button that fills the screen with a link's QR code.
#[component]
pub fn ShowQrCode(
    #[prop(into)] link: Signal<String>,
    #[prop(optional, into)] on_show: Option<Callback<()>>,
) -> impl IntoView {
    // It stays as it was opened, whatever another tab does meanwhile.
    let shown = RwSignal::new(String::new());
    // A screen does not smudge, and fewer modules can be read from further back.
    let picture = move || match QrCode::encode_text(&shown.read(), QrCodeEcc::Low) {
        Ok(code) => {
            let side = code.size() + 2 * QUIET_ZONE;
            Either::Left(view! {
                <svg role="img" aria-label=t!("qr-code") viewBox=format!("-{QUIET_ZONE} -{QUIET_ZONE} {side} {side}")>
                    <rect x=-QUIET_ZONE y=-QUIET_ZONE width=side height=side fill="#fff" />
                    <path d=dark_modules(&code) fill="#000" />
                </svg>
            })
        }
        Err(_) => Either::Right(view! { <p role="alert">{t!("qr-too-long")}</p> }),
    };
    let is_open = RwSignal::new(false);
    let show = move || {
        shown.set(link.get_untracked());
        on_show.inspect(|on_show| on_show.run(()));
        is_open.set(true);
    };
    view! {
        <Button icon="qr" on_press=show>
            {t!("qr-code")}
        </Button>
        <Dialog title=t!("qr-code") is_open fills_screen=true>
            <div class="qr">{picture} <p>{shown}</p></div>
        </Dialog>
    }
}

fn dark_modules(code: &QrCode) -> String {
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    modules.filter(|&(x, y)| code.get_module(x, y)).map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect()
}
