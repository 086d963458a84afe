//! Set work, as the pupil sees it.

use leptos::prelude::*;

use super::{Classroom, HandIn};
use crate::features::learn::{Mark, SetWork, TaskCard};
use crate::features::players::{ChangePlayer, NameField, TypedName};
use crate::platform::browser::{address, clock, focus};
use crate::platform::text::{isolated, t};
use crate::route::Route;
use crate::table::Notices;
use crate::widgets::{Button, SendLink};

#[component]
pub fn SetWorkPage(classroom: Classroom, set_work: SetWork) -> impl IntoView {
    let Classroom { learn, players, .. } = classroom;
    let tasks = set_work.tasks().to_vec();
    let card = |&challenge| view! { <TaskCard learn challenge set_work=set_work.clone() /> };
    let cards = tasks.iter().map(card).collect_view();
    let progress = move || {
        let done = tasks.iter().filter(|task| learn.work(task).mark() >= Mark::WithHelp).count();
        t!("set-work-progress", done = done, all = tasks.len())
    };
    let name = move || players.profile.get().name;
    let whose = move || if name().is_empty() { t!("set-work") } else { t!("set-work-of", name = isolated(&name())) };
    view! {
        <div class="page">
            <Notices />
            <section class="card" data-current-player=name>
                <ChangePlayer players>
                    <h2>{whose}</h2>
                </ChangePlayer>
                <p>{progress}</p>
            </section>
            <ol class="tasks">{cards}</ol>
            <HandInCard classroom set_work />
        </div>
    }
}

#[component]
fn HandInCard(classroom: Classroom, set_work: SetWork) -> impl IntoView {
    let (typed, was_pressed) = (TypedName::new(classroom.players), RwSignal::new(false));
    let work = Memo::new(move |_| classroom.hand_in(&set_work).filter(|_| typed.is_settled()));
    // It is dated when the work changes, and so stays the same while it is being copied.
    let link = Memo::new(move |_| {
        let time = (clock::now() / 1_000) as u32;
        Some(address::absolute(&Route::Class(Some(HandIn { time, ..work.get()? }.to_token()))))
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
                    on_press=move || _ = classroom.players.profile.change(|profile| profile.has_handed_in = true)
                    shows_link=true
                />
            </Show>
            <p class="note">{t!("hand-in-explained")}</p>
        </section>
    }
}
