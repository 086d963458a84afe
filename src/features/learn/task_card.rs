use leptos::prelude::*;

use super::{Challenge, Learn, Mark, Medal, SetWork, challenge_idea, challenge_question, numbered_challenge};
use crate::platform::text::t;

/// A challenge of some set work, with how it has gone.
#[component]
pub fn TaskCard(learn: Learn, challenge: &'static Challenge, set_work: SetWork) -> impl IntoView {
    let mark = Memo::new(move |_| learn.work(challenge).mark());
    let result = move || match mark.get() {
        Mark::NotStarted => String::new(),
        Mark::Tried => t!("tried"),
        Mark::WithHelp => t!("won-with-help"),
        Mark::Alone => t!("won-alone"),
    };
    let note = move || match mark.get() {
        Mark::NotStarted | Mark::Tried if learn.progress.read().is_won(challenge) => {
            t!("won-before-moves-were-kept")
        }
        Mark::WithHelp | Mark::Alone if !learn.app.has_hints_off() => challenge_idea(challenge),
        _ => challenge_question(challenge),
    };
    view! {
        <li class="task" class:walked=move || { mark.get() >= Mark::WithHelp }>
            <Medal challenge />
            <a href=challenge.route(Some(&set_work)).to_string()>{numbered_challenge(challenge)}</a>
            <p class="result">{result}</p>
            <p class="note">{note}</p>
        </li>
    }
}
