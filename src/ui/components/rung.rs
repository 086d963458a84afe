use leptos::prelude::*;

use crate::records::{Assignment, Mark};
use crate::route::Route;
use crate::study::Challenge;
use crate::ui::state::Activities;
use crate::ui::text::{names, t};
use crate::ui::widgets::Sprite;

/// A challenge in a list, with how it has gone.
#[component]
pub fn Rung(
    challenge: &'static Challenge,
    #[prop(into)] mark: Signal<Mark>,
    #[prop(optional)] assignment: Option<Assignment>,
) -> impl IntoView {
    let activities: Activities = expect_context();
    let trophy = move || match mark.get() {
        Mark::NotStarted | Mark::Tried => "gem-ghost",
        Mark::WithHelp => "gem-2",
        Mark::Alone => "gem-0",
    };
    let result = move || match mark.get() {
        Mark::NotStarted => String::new(),
        Mark::Tried => t!("tried"),
        Mark::WithHelp => t!("won-with-help"),
        Mark::Alone => t!("won-alone"),
    };
    let note = move || match mark.get() {
        Mark::NotStarted | Mark::Tried if activities.progress.read().award(challenge.id).is_some() => {
            t!("won-before-moves-were-kept")
        }
        Mark::WithHelp | Mark::Alone if !activities.app.keeps_secret() => names::challenge_idea(challenge),
        _ => names::challenge_question(challenge),
    };
    view! {
        <li
            class="rung"
            class:helped=move || mark.get() == Mark::WithHelp
            class:alone=move || mark.get() == Mark::Alone
        >
            <Sprite name=trophy class="trophy" />
            <a href=Route::Challenge(challenge, assignment).to_string()>{names::numbered_challenge(challenge)}</a>
            <p class="result">{result}</p>
            <p class="note">{note}</p>
        </li>
    }
}
