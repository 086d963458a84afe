//! Links to the setup in the form, or to the whole game on the table.

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::engine::Scoresheet;
use crate::platform::browser::files;
use crate::platform::text::t;
use crate::player::{AppState, link_in_language};
use crate::route::{Route, with_key};
use crate::table::{FormState, TableState};
use crate::widgets::{Button, ShowQrCode};

/// All that a link can be made from.
#[derive(Clone, PartialEq)]
struct Subject {
    sheet: Scoresheet,
    next_game: Option<Scoresheet>,
}

#[derive(Clone)]
enum Outcome {
    Copied(String),
    ToCopyByHand(String),
    FormHasMistake,
}

#[component]
pub fn Share() -> impl IntoView {
    let TableState { table, .. } = expect_context();
    let form: FormState = expect_context();

    let state: AppState = expect_context();
    let link_to = move |sheet| {
        let address = Route::Play(Some(sheet)).to_string();
        link_in_language(state, &if state.has_hints_off() { with_key(&address, "hints", "off") } else { address })
    };
    let subject = move || Subject { sheet: table.read().sheet.clone(), next_game: form.draft.read().game().ok() };

    // An outcome is on show only while its subject stands, so that no link is out of date.
    let latest = RwSignal::new(None::<(Subject, Outcome)>);
    let outcome = move || latest.get().filter(|(about, _)| *about == subject()).map(|(_, outcome)| outcome);
    let message = move || {
        outcome().map_or_else(String::new, |outcome| match outcome {
            Outcome::Copied(_) => t!("share-copied"),
            Outcome::ToCopyByHand(_) => t!("share-by-hand"),
            Outcome::FormHasMistake => t!("share-mistake"),
        })
    };
    let link = move || match outcome()? {
        Outcome::Copied(link) | Outcome::ToCopyByHand(link) => Some(link),
        Outcome::FormHasMistake => None,
    };

    let copy = move |sheet| {
        let (about, link) = (subject(), link_to(sheet));
        // The message goes and comes back, so that a second copy is announced too.
        latest.set(None);
        spawn_local(async move {
            let outcome = if files::copy(&link).await { Outcome::Copied(link) } else { Outcome::ToCopyByHand(link) };
            latest.try_set(Some((about, outcome)));
        });
    };
    let copy_setup = move || match form.draft.get().game() {
        Ok(sheet) => copy(sheet),
        Err(_) => {
            latest.set(Some((subject(), Outcome::FormHasMistake)));
            form.select_first_problem();
        }
    };

    let setup_link = move || form.draft.read().game().ok().map(link_to);
    view! {
        <section class="card">
            <h2>{t!("share")}</h2>
            <div class="buttons">
                <Button on_press=copy_setup>{t!("share-setup")}</Button>
                <Button disabled=move || table.read().game().moves().is_empty() on_press=move || copy(subject().sheet)>
                    {t!("share-game")}
                </Button>
                <Show when=move || setup_link().is_some()>
                    <ShowQrCode link=move || setup_link().unwrap_or_default() />
                </Show>
            </div>
            <p role="status" class="note">
                {message}
            </p>
            <ShowLet some=link let:link>
                <div class="field">
                    <label for="link">{t!("share-link")}</label>
                    <input id="link" type="text" readonly prop:value=link />
                </div>
            </ShowLet>
        </section>
    }
}
