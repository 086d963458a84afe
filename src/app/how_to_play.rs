use leptos::prelude::*;

use crate::platform::text::t;

#[component]
pub fn HowToPlay() -> impl IntoView {
    view! {
        <p>{t!("how-to-take-turns")}</p>
        <p>{t!("how-to-move")}</p>
        <p>{t!("how-to-review")}</p>
        <h3 class="for-keyboards">{t!("keys")}</h3>
        <dl class="keys for-keyboards">
            <dt>
                <kbd>"1"</kbd>
                " "
                {t!("keys-range")}
                " "
                <kbd>"9"</kbd>
            </dt>
            <dd>{t!("keys-digits")}</dd>
            <dt>
                <kbd>"A"</kbd>
                " "
                {t!("keys-range")}
                " "
                <kbd>"H"</kbd>
            </dt>
            <dd>{t!("keys-letters")}</dd>
            <dt>
                <kbd>"←"</kbd>
                " "
                <kbd>"→"</kbd>
            </dt>
            <dd>{t!("keys-arrows")}</dd>
            <dt>
                <kbd>"←"</kbd>
                " "
                <kbd>"↓"</kbd>
            </dt>
            <dd>{t!("keys-queen")}</dd>
        </dl>
    }
}
