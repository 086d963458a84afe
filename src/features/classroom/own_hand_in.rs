use leptos::prelude::*;

use super::{HandIn, text};
use crate::features::learn::{TaskPicture, TaskResult, numbered_task};
use crate::platform::browser::address;
use crate::platform::text::{isolated, t};
use crate::route::Route;
use crate::table::Notices;
use crate::widgets::{LinkButton, SendLink};

/// What a hand-in says, for the pupil who made it.
#[component]
pub fn OwnHandInPage(hand_in: HandIn) -> impl IntoView {
    let link = address::absolute(&Route::Class(Some(hand_in.to_token())));
    let HandIn { name, time, set_work, results, answers, .. } = hand_in;
    let result = |(place, result): (usize, &TaskResult)| {
        view! {
            <li class="task" class:walked=result.win.is_some()>
                <TaskPicture task=result.task.clone() />
                <b>{numbered_task(place, &result.task)}</b>
                <p class="note">{text::result(result)}</p>
            </li>
        }
    };
    let answer = |(question, answer): (&String, &String)| {
        view! {
            <section class="card">
                <h2>{isolated(question)}</h2>
                <p class="answer-text">{if answer.is_empty() { t!("no-answer") } else { isolated(answer) }}</p>
            </section>
        }
    };
    view! {
        <div class="page">
            <Notices />
            <section class="card">
                <p class="work-title">{text::set_work(&set_work)}</p>
                <h2>{t!("own-hand-in", name = isolated(&name))}</h2>
                <p>{t!("own-hand-in-explained", time = text::time(time))}</p>
                <SendLink link label=t!("own-hand-in-send") shows_link=true />
                <LinkButton to=set_work.route()>{t!("back-to-set-work")}</LinkButton>
            </section>
            <ol class="tasks">{results.iter().enumerate().map(result).collect_view()}</ol>
            {set_work.questions.iter().zip(&answers.texts).map(answer).collect_view()}
        </div>
    }
}
