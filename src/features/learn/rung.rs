use leptos::prelude::*;

use super::{Challenge, Learn, Mark, SetWork, challenge_idea, challenge_question, numbered_challenge};
use crate::platform::text::t;
use crate::widgets::Sprite;

/// A challenge in a list, with how it has gone.
#[component]
pub fn Rung(
    learn: Learn,
    challenge: &'static Challenge,
    #[prop(into)] mark: Signal<Mark>,
    #[prop(optional)] set_work: Option<SetWork>,
) -> impl IntoView {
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
        Mark::NotStarted | Mark::Tried if learn.progress.read().award(challenge.id).is_some() => {
            t!("won-before-moves-were-kept")
        }
        Mark::WithHelp | Mark::Alone if !learn.app.has_hints_off() => challenge_idea(challenge),
        _ => challenge_question(challenge),
    };
    view! {
        <li
            class="rung"
            class:helped=move || mark.get() == Mark::WithHelp
            class:alone=move || mark.get() == Mark::Alone
        >
            <Sprite name=trophy class="trophy" />
            <a href=challenge.route(set_work.as_ref()).to_string()>{numbered_challenge(challenge)}</a>
            <p class="result">{result}</p>
            <p class="note">{note}</p>
        </li>
    }
}
