//! The table of pupils by tasks.

use leptos::either::Either;
use leptos::prelude::*;

use super::pupils_game::Opened;
use crate::engine::game::notation::Keyword;
use crate::features::classroom::{ClassResults, Classroom, HandIn, text};
use crate::features::learn::{Mark, Task, numbered_task, task_title};
use crate::platform::store::Kind;
use crate::platform::text::{isolated, t};
use crate::widgets::{Button, Sprite};

/// With more tasks, the columns have numbers and the cells have signs, and a key says what they stand for.
const MOST_IN_WORDS: usize = 5;

#[component]
pub fn Grid(classroom: Classroom, work: ClassResults, #[prop(into)] on_open: Callback<Opened>) -> impl IntoView {
    let (sticking_point, tasks) = (work.sticking_point(), work.set_work.tasks());
    let done =
        |place| t!("class-done", done = work.count(place, &[Mark::Alone, Mark::WithHelp]), all = work.rows.len());
    let heading = |(place, task): (usize, &Task)| {
        view! {
            <th scope="col" class:stuck=sticking_point == Some(place) title=task_title(task)>
                <span class="in-brief" aria-hidden="true">
                    {place + 1}
                </span>
                <span class="in-words">{numbered_task(place, task)} " " <small>{done(place)}</small></span>
            </th>
        }
    };
    let task_key = |(place, task): (usize, &Task)| view! { <li>{numbered_task(place, task)} " " <span class="note">{done(place)}</span></li> };
    let mark_key = |mark| {
        view! {
            <li>
                <Sprite name=sign(mark) class="icon" />
                {text::mark(mark)}
            </li>
        }
    };
    let is_brief = tasks.len() > MOST_IN_WORDS;
    let key = is_brief.then(|| {
        view! {
            <ol class="mark-key">
                {[Mark::Alone, Mark::WithHelp, Mark::Tried].map(mark_key)} <li>{t!("class-key-tries")}</li>
            </ol>
            <ol class="task-key">{tasks.iter().enumerate().map(task_key).collect_view()}</ol>
        }
    });
    view! {
        <p>{text::sticking_point(&work)} " " <span class="on-screen">{t!("class-open-cell")}</span></p>
        <div class="sideways" tabindex="0" role="group" aria-label=t!("class-table")>
            <table class="figures" class:brief=is_brief>
                <thead>
                    <tr>
                        <th scope="col">{t!("class-pupil")}</th>
                        {tasks.iter().enumerate().map(heading).collect_view()}
                        <td class="on-screen row-tool"></td>
                    </tr>
                </thead>
                <tbody>
                    {work
                        .rows
                        .iter()
                        .cloned()
                        .map(|hand_in| view! { <Row classroom hand_in on_open /> })
                        .collect_view()}
                </tbody>
            </table>
        </div>
        {key}
    }
}

#[component]
fn Row(classroom: Classroom, hand_in: HandIn, on_open: Callback<Opened>) -> impl IntoView {
    let (stored_name, delete) = (hand_in.name(), t!("delete-thing", thing = isolated(&hand_in.name)));
    let HandIn { name, time, results, .. } = hand_in;
    let cell = |(place, result)| {
        view! {
            <Cell
                opened=Opened {
                    name: name.clone(),
                    place,
                    result,
                }
                on_open
            />
        }
    };
    let cells = results.into_iter().enumerate().map(cell).collect_view();
    view! {
        <tr data-pupil=name.clone()>
            <th scope="row">{isolated(&name)} <small>{text::time(time)}</small></th>
            {cells}
            <td class="on-screen row-tool">
                <Button
                    icon="bin"
                    class="icon-only"
                    on_press=move || classroom.delete_hand_ins(vec![stored_name.clone()])
                >
                    {delete}
                </Button>
            </td>
        </tr>
    }
}

/// One with a game in it opens that.
#[component]
fn Cell(opened: Opened, on_open: Callback<Opened>) -> impl IntoView {
    let (result, mark) = (&opened.result, opened.result.mark());
    let face = view! {
        <span class="in-brief" aria-hidden="true">
            {(mark != Mark::NotStarted)
                .then(|| {
                    view! {
                        <Sprite name=sign(mark) class="icon" />
                        {result.tries}
                    }
                })}
        </span>
        <span class="in-words">{text::mark(mark)} " " <small>{text::tries(result)}</small></span>
    };
    let contents = match result.game() {
        Some(_) => Either::Left(view! {
            <button type="button" on:click=move |_| on_open.run(opened.clone())>
                {face}
            </button>
        }),
        None => Either::Right(face),
    };
    view! { <td data-mark=mark.word()>{contents}</td> }
}

fn sign(mark: Mark) -> &'static str {
    match mark {
        Mark::Alone => "done",
        Mark::WithHelp => "hint",
        Mark::Tried | Mark::NotStarted => "close",
    }
}
