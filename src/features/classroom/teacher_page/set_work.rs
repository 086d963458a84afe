//! The work being set.

use leptos::html;
use leptos::prelude::*;

use super::ClassLink;
use super::add_tasks::AddTasks;
use super::kept_list::KeptList;
use super::task_list::TaskList;
use crate::features::classroom::{Classroom, WrittenField};
use crate::features::learn::{MAX_QUESTION, MAX_QUESTIONS, MAX_TITLE, SetWork};
use crate::platform::browser::{focus, page};
use crate::platform::text::{Words, t};
use crate::player::link_in_language;
use crate::widgets::{Button, Switch};

#[component]
pub fn WorkBeingSet(classroom: Classroom, node_ref: NodeRef<html::Section>) -> impl IntoView {
    let Classroom { app, news, .. } = classroom;
    let kept = Memo::new(move |_| classroom.work_being_set());
    let work = Signal::derive(move || kept.get().typed);
    let address = Memo::new(move |_| work.read().ready().map(|ready| ready.route().to_string()));
    let title = NodeRef::<html::Textarea>::new();
    let start_with = move |work: SetWork, words: fn() -> String| {
        classroom.begin(work);
        news.set(Some(Words::new(words)));
        node_ref.get_untracked().iter().for_each(page::go_to);
        title.get_untracked().iter().for_each(focus::select_all);
    };
    let reopen = move |id| {
        classroom.reopen(id);
        news.set(None);
        node_ref.get_untracked().iter().for_each(page::go_to);
    };
    let delete = move || {
        classroom.delete_work(work.get_untracked().id);
        news.set(None);
    };
    let is_copy = move || classroom.copy_made.get() == Some(work.read().id) && !kept.read().is_given;
    let state_of_link = move || match (address.read().is_some(), work.read().tasks().is_empty()) {
        (true, _) if classroom.is_given_out(&kept.read()) => t!("work-is-given"),
        (true, _) if is_copy() => t!("work-copied-for-change"),
        (true, _) => String::new(),
        (false, true) => t!("work-needs-task"),
        (false, false) => t!("work-needs-shortening"),
    };
    view! {
        <section
            class="card on-screen"
            node_ref=node_ref
            tabindex="-1"
            data-work-link=move || address.get().map(|address| link_in_language(app, &address))
        >
            <h2>{t!("class-set-work")}</h2>
            <p>{t!("class-set-work-explained")}</p>
            <p role="status" class="news">
                {move || news.get().map(|news| news.say()).unwrap_or_default()}
            </p>
            <div class="work-form">
                <div class="stack">
                    <WrittenField
                        id="work-title".to_owned()
                        label=t!("work-title")
                        most=MAX_TITLE
                        node_ref=title
                        value=move || work.get().title
                        on_input=move |text| classroom.change_work(|work| work.title = text)
                    />
                    <TaskList classroom work />
                    <AddTasks classroom work />
                </div>
                <div class="stack">
                    {(0..MAX_QUESTIONS).map(|place| view! { <Question classroom work place /> }).collect_view()}
                    <p class="note">{t!("work-questions-explained")}</p>
                    <Switch
                        checked=move || !work.read().hints_off
                        on_change=move |on: bool| classroom.change_work(|work| work.hints_off = !on)
                    >
                        {t!("setup-hints")}
                    </Switch>
                </div>
            </div>
            <Show when=move || address.read().is_some()>
                <ClassLink
                    address=move || address.get().unwrap_or_default()
                    open=t!("work-try")
                    on_given=move || classroom.give_out()
                >
                    <Button on_press=move || start_with(
                        work.get_untracked(),
                        || t!("work-copied"),
                    )>{t!("work-copy")}</Button>
                </ClassLink>
            </Show>
            <p role="status" class=move || if is_copy() { "news" } else { "note" }>
                {state_of_link}
            </p>
            <Show when=move || !kept.read().is_blank()>
                <div class="buttons">
                    <Button icon="new" on_press=move || start_with(SetWork::default(), || t!("work-begun"))>
                        {t!("work-new")}
                    </Button>
                    <Button icon="bin" on_press=delete>
                        {t!("work-delete")}
                    </Button>
                </div>
            </Show>
            <KeptList classroom on_open=reopen />
        </section>
    }
}

#[component]
fn Question(classroom: Classroom, work: Signal<SetWork>, place: usize) -> impl IntoView {
    let write = move |text| {
        classroom.change_work(|work| {
            work.questions.resize(MAX_QUESTIONS, String::new());
            work.questions[place] = text;
        });
    };
    view! {
        <WrittenField
            id=format!("question-{place}")
            label=t!("work-question", number = place + 1)
            most=MAX_QUESTION
            value=move || work.read().questions.get(place).cloned().unwrap_or_default()
            on_input=write
        />
    }
}
