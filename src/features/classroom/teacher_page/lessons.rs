use leptos::html;
use leptos::prelude::*;

use super::ClassLink;
use crate::engine::Scoresheet;
use crate::features::classroom::{PLANS, Plan, Step, text};
use crate::features::learn::{Task, TaskPicture};
use crate::platform::text::t;
use crate::player::AppState;
use crate::route::{Link, Route};
use crate::widgets::LinkButton;

#[component]
pub fn Lessons(node_ref: NodeRef<html::Section>) -> impl IntoView {
    view! {
        <section class="card on-screen" node_ref=node_ref tabindex="-1">
            <h2>{t!("class-lessons")}</h2>
            <p>{t!("class-introduction")}</p>
            <div class="lessons">{PLANS.iter().map(|plan| view! { <Lesson plan /> }).collect_view()}</div>
            <LinkButton icon="strip" to=Route::Strip(None)>
                {t!("class-worksheets")}
            </LinkButton>
        </section>
    }
}

/// The game that a step is played on, if any, without the coin that pairs toss.
fn game_of(step: &Step) -> Option<Scoresheet> {
    let Route::Play(Some(mut sheet)) = Link::parse(step.link).route else { return None };
    sheet.options.coin = false;
    Some(sheet)
}

#[component]
fn Lesson(plan: &'static Plan) -> impl IntoView {
    let ((title, about), was_opened) = (text::plan(plan), RwSignal::new(false));
    let picture = plan.steps.iter().find_map(game_of).map(|sheet| view! { <TaskPicture task=Task::of(&sheet) /> });
    view! {
        <details on:toggle=move |_| was_opened.set(true)>
            <summary>{picture} {title}</summary>
            <p>{about}</p>
            <Show when=move || was_opened.get()>
                <ol class="steps">
                    {plan.steps.iter().zip(1..).map(|(step, number)| view! { <PlanStep step number /> }).collect_view()}
                </ol>
            </Show>
        </details>
    }
}

#[component]
fn PlanStep(step: &'static Step, number: usize) -> impl IntoView {
    let state: AppState = expect_context();
    let further = match Link::parse(step.link).route {
        // Without the step's `hints=off`, which hides the answer sheet.
        strip @ Route::Strip(_) => Some((strip, t!("class-worksheet"))),
        _ => game_of(step).map(|sheet| (Route::NewTask(sheet), t!("add-to-set-work"))),
    };
    view! {
        <li class="stack">
            <p>
                <b>{t!("class-minutes", number = number, count = step.minutes)}</b>
                " "
                {text::step(step)}
            </p>
            <p class="ask">{text::step_question(step)}</p>
            <ClassLink address=step.link.to_owned() open=t!("class-open")>
                {further.map(|(to, words)| view! { <LinkButton to>{words}</LinkButton> })}
            </ClassLink>
            <Show when=move || !state.has_hints_off()>
                <details>
                    <summary>{t!("answer")}</summary>
                    <p>{text::step_answer(step)}</p>
                </details>
            </Show>
        </li>
    }
}
