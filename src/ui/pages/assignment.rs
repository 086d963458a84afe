//! Set work, as the pupil sees it.

use leptos::html;
use leptos::prelude::*;

use crate::browser::{address, focus};
use crate::model::parse_name;
use crate::records::{Assignment, Mark, Pupil};
use crate::route::Route;
use crate::ui::components::{Notices, Rung, SendLink};
use crate::ui::state::Activities;
use crate::ui::text::{errors, t};
use crate::ui::widgets::{Button, TextField};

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
    view! {
        <div class="page">
            <Notices />
            <section class="card">
                <h2>{t!("set-work")}</h2>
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
    let field = NodeRef::<html::Input>::new();
    let typed = RwSignal::new(untrack(|| activities.pupil()).map(|pupil| pupil.name).unwrap_or_default());
    let was_pressed = RwSignal::new(false);
    let problem = Signal::derive(move || match parse_name(&typed.read()) {
        Ok(name) => (name.is_empty() && was_pressed.get()).then(|| t!("hand-in-needs-name")),
        Err(why) => Some(errors::name(why)),
    });
    let on_input = move |text: String| {
        if let (Ok(name), Some(pupil)) = (parse_name(&text), untrack(|| activities.pupil())) {
            activities.set_pupil(Pupil { name, ..pupil });
        }
        typed.set(text);
    };
    let link = Memo::new(move |_| {
        let hand_in = activities.hand_in(&assignment).filter(|_| problem.read().is_none())?;
        Some(address::absolute(&Route::Class(Some(hand_in))))
    });
    let ask_for_name = move || {
        was_pressed.set(true);
        field.get_untracked().iter().for_each(focus::select);
    };
    view! {
        <section class="card">
            <h2>{t!("hand-in-heading")}</h2>
            <TextField id="own-name" label=t!("your-name") value=typed problem on_input node_ref=field />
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
                <SendLink link=move || link.get().unwrap_or_default() label=t!("hand-in") shows_link=true />
            </Show>
            <p class="note">{t!("hand-in-explained")}</p>
        </section>
    }
}
