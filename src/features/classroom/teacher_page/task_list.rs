use leptos::either::Either;
use leptos::html;
use leptos::prelude::*;

use crate::features::classroom::Classroom;
use crate::features::learn::{SetWork, Task, TaskPicture, numbered_task, task_title};
use crate::platform::browser::clock;
use crate::platform::text::t;
use crate::widgets::{Button, Switch};

/// The tasks of the work being set, in the teacher's order.
#[component]
pub fn TaskList(classroom: Classroom, work: Signal<SetWork>) -> impl IntoView {
    view! {
        <ol class="set-tasks">
            <For each=move || work.read().tasks().to_vec() key=|task| task.clone().with_choice(false).word() let:task>
                <TaskRow classroom work task />
            </For>
        </ol>
    }
}

#[component]
fn TaskRow(classroom: Classroom, work: Signal<SetWork>, task: Task) -> impl IntoView {
    let (title, needs_choice, task) = (task_title(&task), task.needs_choice(), StoredValue::new(task));
    let place = move || work.read().place_of(&task.read_value()).unwrap_or_default();
    let change =
        move |change: &dyn Fn(&mut SetWork, &Task)| classroom.change_work(|work| change(work, &task.read_value()));
    let mover = move |icon, by: isize, name: String| {
        let button = NodeRef::<html::Button>::new();
        let shift = move || {
            change(&|work, task| work.shift(task, by));
            // A row that is moved in the page loses the focus.
            clock::after_render(move || _ = button.get_untracked().map(|button| button.focus()));
        };
        let is_at_end = move || place().checked_add_signed(by).is_none_or(|place| place >= work.read().tasks().len());
        view! {
            <Button icon class="icon-only" node_ref=button disabled=is_at_end on_press=shift>
                {name}
            </Button>
        }
    };
    let (up, down) =
        (mover("up", -1, t!("task-up", title = &title)), mover("down", 1, t!("task-down", title = &title)));
    let choice = if needs_choice {
        Either::Left(view! { <p class="note">{t!("task-needs-choice")}</p> })
    } else {
        Either::Right(view! {
            <Switch
                checked=move || work.read().tasks().get(place()).is_some_and(Task::has_choice)
                on_change=move |on| change(&|work, task| work.ask_for_choice(task, on))
            >
                {t!("task-choice")}
            </Switch>
        })
    };
    view! {
        <li>
            <TaskPicture task=task.get_value() />
            <b>{move || numbered_task(place(), &task.read_value())}</b>
            <div class="row-tools">
                {up} {down} <Button icon="close" class="icon-only" on_press=move || change(&SetWork::remove)>
                    {t!("task-remove", title = &title)}
                </Button>
            </div>
            {choice}
        </li>
    }
}
