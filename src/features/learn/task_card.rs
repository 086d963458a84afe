use leptos::either::Either;
use leptos::prelude::*;

use super::{Learn, Mark, Medal, Subject, Task, challenge_idea, numbered_task, task_in_full};
use crate::platform::text::t;
use crate::route::Route;
use crate::widgets::{Later, Slot};

/// A task of some set work, with how it has gone. `place` is counted from 0.
#[component]
pub fn TaskCard(learn: Learn, place: usize, task: Task, to: Route) -> impl IntoView {
    let (title, about, challenge) = (numbered_task(place, &task), task_in_full(&task), task.challenge());
    let picture = view! { <TaskPicture task=task.clone() /> };
    let mark = Memo::new(move |_| learn.result_of(&task).mark());
    let result = move || match mark.get() {
        Mark::NotStarted => String::new(),
        Mark::Tried => t!("tried"),
        Mark::WithHelp => t!("won-with-help"),
        Mark::Alone => t!("won-alone"),
    };
    let note = move || match (mark.get(), challenge) {
        (Mark::NotStarted | Mark::Tried, Some(challenge)) if learn.progress.read().is_won(challenge) => {
            t!("won-before-moves-were-kept")
        }
        (Mark::WithHelp | Mark::Alone, Some(challenge)) if !learn.app.has_hints_off() => challenge_idea(challenge),
        _ => about.clone(),
    };
    view! {
        <li class="task" class:walked=move || { mark.get() >= Mark::WithHelp }>
            {picture}
            <a href=to.to_string()>{title}</a>
            <p class="note">{note}</p>
            <p class="result">{result}</p>
        </li>
    }
}

#[component]
pub fn TaskPicture(task: Task) -> impl IntoView {
    let picture = match task.subject {
        Subject::Challenge(challenge) => Either::Left(view! { <Medal challenge /> }),
        Subject::Game(setup, look) => {
            Either::Right(view! { <Later quietly=true place=Slot::Miniature(setup, look) /> })
        }
    };
    view! { <div class="task-picture">{picture}</div> }
}
