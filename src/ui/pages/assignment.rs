//! Set work, as the pupil sees it.

use leptos::prelude::*;

use crate::browser::{address, clock, focus};
use crate::records::{Assignment, HandIn, Mark};
use crate::route::Route;
use crate::ui::components::{ChangePlayer, NameField, Notices, Rung, SendLink, TypedName};
use crate::ui::state::Activities;
use crate::ui::text::{homework, t};
use crate::ui::widgets::Button;

#[component]
pub fn AssignmentPage(assignment: Assignment) -> impl IntoView {
    let activities: Activities = expect_context();
    let tasks = assignment.tasks().to_vec();
    let rung = |&challenge| view! { <Rung challenge mark=move || activities.effort(challenge).mark() assignment=assignment.clone() /> };
    let rungs = tasks.iter().map(rung).collect_view();
    let progress = move || {
        let done = tasks.iter().filter(|task| activities.effort(task).mark() >= Mark::WithHelp).count();
        t!("set-work-progress", done = done, all = tasks.len())
    };
    let name = move || activities.pupil.get().name;
    let whose =
        move || if name().is_empty() { t!("set-work") } else { t!("set-work-of", name = homework::pupil(&name())) };
    view! {
        <div class="page">
            <Notices />
            <section class="card" data-current-player=name>
                <ChangePlayer>
                    <h2>{whose}</h2>
                </ChangePlayer>
                <p>{progress}</p>
            </section>
            <ol class="ladder">{rungs}</ol>
            <HandInCard assignment />
        </div>
    }
}

#[component]
fn HandInCard(assignment: Assignment) -> impl IntoView {
    let activities: Activities = expect_context();
    let (typed, was_pressed) = (TypedName::new(activities), RwSignal::new(false));
    let work = Memo::new(move |_| activities.hand_in(&assignment).filter(|_| typed.is_settled()));
    // It is dated when the work changes, and so stays the same while it is being copied.
    let link = Memo::new(move |_| {
        let time = (clock::now() / 1_000) as u32;
        Some(address::absolute(&Route::Class(Some(HandIn { time, ..work.get()? }))))
    });
    let ask_for_name = move || {
        was_pressed.set(true);
        typed.field.get_untracked().iter().for_each(focus::select);
    };
    view! {
        <section class="card">
            <h2>{t!("hand-in-heading")}</h2>
            <NameField id="own-name" label=t!("your-name") typed is_needed=was_pressed />
            <Show
                when=move || link.read().is_some()
                fallback=move || {
                    view! {
                        <div class="send">
                            <Button class="primary" icon="send" on_press=ask_for_name>
                                {t!("hand-in")}
                            </Button>
                        </div>
                    }
                }
            >
                <SendLink
                    link=move || link.get().unwrap_or_default()
                    label=t!("hand-in")
                    on_press=move || _ = activities.pupil.change(|pupil| pupil.has_handed_in = true)
                    shows_link=true
                />
            </Show>
            <p class="note">{t!("hand-in-explained")}</p>
        </section>
    }
}
