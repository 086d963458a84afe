use leptos::html;
use leptos::prelude::*;

use super::ClassLink;
use crate::features::classroom::{PLANS, Plan, Step, text};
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
            <div>{PLANS.iter().map(|plan| view! { <Lesson plan /> }).collect_view()}</div>
            <LinkButton icon="strip" to=Route::Strip(None)>
                {t!("class-worksheets")}
            </LinkButton>
        </section>
    }
}

#[component]
fn Lesson(plan: &'static Plan) -> impl IntoView {
    let ((title, about), was_opened) = (text::plan(plan), RwSignal::new(false));
    view! {
        <details on:toggle=move |_| was_opened.set(true)>
            <summary>{title}</summary>
            <p>{about}</p>
            <Show when=move || was_opened.get()>
                <ol class="steps">{plan.steps.iter().map(|step| view! { <PlanStep step /> }).collect_view()}</ol>
            </Show>
        </details>
    }
}

#[component]
fn PlanStep(step: &'static Step) -> impl IntoView {
    let state: AppState = expect_context();
    let as_task = match Link::parse(step.link).route {
        Route::Play(Some(mut sheet)) => {
            // A coin is for pairs.
            sheet.options.coin = false;
            Some(Route::NewTask(sheet))
        }
        _ => None,
    };
    view! {
        <li class="stack">
            <p>
                <b>{t!("class-minutes", count = step.minutes)}</b>
                " "
                {text::step(step)}
            </p>
            <p class="ask">{text::step_question(step)}</p>
            <ClassLink address=step.link.to_owned() open=t!("class-open")>
                {as_task.map(|to| view! { <LinkButton to>{t!("add-to-set-work")}</LinkButton> })}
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
