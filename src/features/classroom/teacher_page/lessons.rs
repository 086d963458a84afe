use leptos::prelude::*;

use super::ClassLink;
use crate::features::classroom::{PLANS, Plan, Step, text};
use crate::platform::text::t;
use crate::player::AppState;
use crate::route::Route;
use crate::widgets::LinkButton;

#[component]
pub fn Lessons() -> impl IntoView {
    let plan = |plan: &'static Plan| {
        let (title, about) = text::plan(plan);
        view! {
            <details>
                <summary>{title}</summary>
                <p>{about}</p>
                <ol class="steps">{plan.steps.iter().map(|step| view! { <PlanStep step /> }).collect_view()}</ol>
            </details>
        }
    };
    view! {
        <section class="card on-screen">
            <h2>{t!("class")}</h2>
            <p>{t!("class-introduction")}</p>
            <div>{PLANS.iter().map(plan).collect_view()}</div>
            <LinkButton to=Route::Strip(None)>{t!("class-worksheets")}</LinkButton>
        </section>
    }
}

#[component]
fn PlanStep(step: &'static Step) -> impl IntoView {
    let state: AppState = expect_context();
    view! {
        <li class="stack">
            <p>
                <b>{t!("class-minutes", count = step.minutes)}</b>
                " "
                {text::step(step)}
            </p>
            <p class="ask">{text::step_question(step)}</p>
            <ClassLink address=step.link.to_owned() />
            <Show when=move || !state.has_hints_off()>
                <details>
                    <summary>{t!("answer")}</summary>
                    <p>{text::step_answer(step)}</p>
                </details>
            </Show>
        </li>
    }
}
