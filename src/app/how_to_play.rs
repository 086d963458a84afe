use leptos::prelude::*;

use crate::platform::text::t;

#[component]
pub fn HowToPlay() -> impl IntoView {
    let to = format!(" {} ", t!("keys-range"));
    let keys = [
        ("1", to.clone(), "9", t!("keys-digits")),
        ("A", to, "H", t!("keys-letters")),
        ("←", " ".to_owned(), "→", t!("keys-arrows")),
        ("←", " ".to_owned(), "↓", t!("keys-queen")),
    ];
    let entry = |(first, between, last, effect)| {
        view! {
            <dt>
                <kbd>{first}</kbd>
                {between}
                <kbd>{last}</kbd>
            </dt>
            <dd>{effect}</dd>
        }
    };
    view! {
        <p>{t!("how-to-take-turns")}</p>
        <p>{t!("how-to-move")}</p>
        <p>{t!("how-to-review")}</p>
        <h3 class="for-keyboards">{t!("keys")}</h3>
        <dl class="keys for-keyboards">{keys.map(entry)}</dl>
    }
}
