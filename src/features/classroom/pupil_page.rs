//! Set work, as the pupil sees it.

use leptos::html;
use leptos::prelude::*;

use super::{Classroom, HandIn, MAX_ANSWER, WrittenField};
use crate::features::learn::{MAX_QUESTIONS, SetWork, Task, TaskCard, TaskResult};
use crate::features::players::{ChangePlayer, NameField, TypedName};
use crate::platform::browser::{address, clock, focus};
use crate::platform::text::{isolated, t};
use crate::route::Route;
use crate::table::Notices;
use crate::widgets::{Button, SendLink};

#[component]
pub fn SetWorkPage(classroom: Classroom, set_work: SetWork) -> impl IntoView {
    let Classroom { learn, players, .. } = classroom;
    let card =
        |(place, task): (usize, &Task)| view! { <TaskCard learn place task=task.clone() to=set_work.route_of(task) /> };
    let cards = set_work.tasks().iter().enumerate().map(card).collect_view();
    let title = (!set_work.title.is_empty()).then(|| {
        view! {
            <p class="work-title" dir="auto">
                {isolated(&set_work.title)}
            </p>
        }
    });
    let (all, work) = (set_work.tasks().len(), StoredValue::new(set_work.clone()));
    let results = Memo::new(move |_| classroom.results(&work.read_value()));
    let to_do = move || results.get().into_iter().filter(|result| result.win.is_none());
    let progress = move || match to_do().count() {
        0 => t!("set-work-done", all = all),
        left => t!("set-work-progress", done = all - left, all = all),
    };
    let next = move || to_do().next().map(|result| work.read_value().route_of(&result.task).to_string());
    let name = move || players.profile.get().name;
    let whose = move || if name().is_empty() { t!("set-work") } else { t!("set-work-of", name = isolated(&name())) };
    let (typed, needs_name) = (TypedName::new(players), RwSignal::new(false));
    view! {
        <div class="page">
            <Notices />
            <section class="card" data-current-player=name>
                {title}
                <ChangePlayer>
                    <h2>{whose}</h2>
                </ChangePlayer>
                <NameField id="own-name" label=t!("your-name") typed is_needed=needs_name />
                <p>{progress}</p>
                <Show when=move || next().is_some()>
                    <a class="button primary start" href=next>
                        {move || if to_do().count() == all { t!("set-work-start") } else { t!("set-work-start-next") }}
                    </a>
                </Show>
            </section>
            <ol class="tasks">{cards}</ol>
            <HandInCard classroom set_work results typed needs_name />
        </div>
    }
}

#[component]
fn HandInCard(
    classroom: Classroom,
    set_work: SetWork,
    results: Memo<Vec<TaskResult>>,
    typed: TypedName,
    needs_name: RwSignal<bool>,
) -> impl IntoView {
    let Classroom { answers, players, .. } = classroom;
    let fields: [NodeRef<html::Textarea>; MAX_QUESTIONS] = Default::default();
    let question = |((place, question), node_ref): ((usize, &String), _)| {
        view! {
            <WrittenField
                id=format!("answer-{place}")
                label=isolated(question)
                rows=3
                most=MAX_ANSWER
                node_ref
                value=move || answers.read().text(place).to_owned()
                on_input=move |text| _ = answers.change(|answers| answers.write(place, text))
            />
        }
    };
    let questions = (!set_work.questions.is_empty()).then(|| {
        view! {
            <section class="card questions">
                <h2>{t!("questions-heading")}</h2>
                {set_work.questions.iter().enumerate().zip(fields).map(question).collect_view()}
            </section>
        }
    });
    let set_work = StoredValue::new(set_work);
    let work =
        Memo::new(move |_| classroom.hand_in(&set_work.read_value(), results.get()).filter(|_| typed.is_settled()));
    // It is dated when the work changes, and so stays the same while it is being copied.
    let link = Memo::new(move |_| {
        let time = (clock::now() / 1_000) as u32;
        Some(address::absolute(&Route::Class(Some(HandIn { time, ..work.get()? }.to_token()))))
    });
    let lead_to_problem = move || {
        needs_name.set(true);
        match answers.read_untracked().ready(&set_work.read_value()) {
            Err(too_long) => fields[too_long].get_untracked().iter().for_each(|field| _ = field.focus()),
            Ok(_) => typed.field.get_untracked().iter().for_each(focus::select),
        }
    };
    view! {
        {questions}
        <section class="card">
            <h2>{t!("hand-in-heading")}</h2>
            <Show
                when=move || link.read().is_some()
                fallback=move || {
                    view! {
                        <div class="send">
                            <Button class="primary" icon="send" on_press=lead_to_problem>
                                {t!("hand-in")}
                            </Button>
                        </div>
                    }
                }
            >
                <SendLink
                    link=move || link.get().unwrap_or_default()
                    label=t!("hand-in")
                    on_press=move || _ = players.profile.change(|profile| profile.has_signed_work = true)
                    shows_link=true
                />
            </Show>
            <p class="note">{t!("hand-in-explained")}</p>
        </section>
    }
}
