//! The teacher's page: lessons, set work and results.

mod add_tasks;
mod answers;
mod collect;
mod grid;
mod kept_list;
mod lessons;
mod pupils_game;
mod results;
mod set_work;
mod task_list;

use leptos::html;
use leptos::prelude::*;
use lessons::Lessons;
use results::Results;
use set_work::WorkBeingSet;

use super::Classroom;
use crate::platform::browser::{clock, page};
use crate::platform::text::t;
use crate::player::{AppState, Notice, link_in_language};
use crate::table::Notices;
use crate::widgets::{Button, SendLink, ShowQrCode};

#[component]
pub fn ClassPage(classroom: Classroom) -> impl IntoView {
    let [lessons, work, results]: [NodeRef<html::Section>; 3] = Default::default();
    let go_to = |part: NodeRef<html::Section>| part.get_untracked().iter().for_each(page::go_to);
    // A link that brought a hand-in or a task leads to it.
    results.on_load(move |_| {
        let has_hand_in = matches!(classroom.app.notice.get_untracked(), Some(Notice::Done(_)));
        let part = has_hand_in.then_some(results).or(classroom.news.get_untracked().map(|_| work));
        clock::after_render(move || part.into_iter().for_each(go_to));
    });
    view! {
        <div class="page class">
            <Notices />
            <div class="class-top on-screen">
                <h2>{t!("class")}</h2>
                <div class="buttons">
                    <Button on_press=move || go_to(lessons)>{t!("class-lessons")}</Button>
                    <Button on_press=move || go_to(work)>{t!("class-set-work")}</Button>
                    <Button on_press=move || go_to(results)>{t!("class-results")}</Button>
                </div>
            </div>
            <Lessons node_ref=lessons />
            <WorkBeingSet classroom node_ref=work />
            <Results classroom node_ref=results />
        </div>
    }
}

/// An address for the class: to send, to put on the projector, or to open. `children` are further buttons.
#[component]
fn ClassLink(
    #[prop(into)] address: Signal<String>,
    /// The words of the link that opens it.
    open: String,
    #[prop(optional, into)] on_given: Option<Callback<()>>,
    children: Children,
) -> impl IntoView {
    let state: AppState = expect_context();
    let link = Signal::derive(move || link_in_language(state, &address.read()));
    let give = move || _ = on_given.inspect(|on_given| on_given.run(()));
    view! {
        <div class="buttons class-link">
            <SendLink link label=t!("class-send") on_press=give shows_link=true />
            <ShowQrCode link on_show=give />
            // In a tab of its own, so that a link without hints does not hide the answers here.
            <a class="button" href=address target="_blank">
                {open}
            </a>
            {children()}
        </div>
    }
}
