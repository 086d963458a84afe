use leptos::html;
use leptos::prelude::*;

use crate::browser::{address, clock, page};
use crate::game::Look;
use crate::model::{Amounts, Draft};
use crate::route::Route;
use crate::solver::Outcome;
use crate::study::{Finding, MAX_STRIP, Strip};
use crate::ui::components::{KindFields, NameAndDate, Notices, NumberFields};
use crate::ui::form_state::FormState;
use crate::ui::state::Activities;
use crate::ui::text::{advice, rules, t};
use crate::ui::widgets::{Button, Switch};

#[component]
pub fn StripPage() -> impl IntoView {
    let activities: Activities = expect_context();
    let draft = RwSignal::new(Draft::of_position(&activities.strip.read_untracked().position()));
    let on_edit = move |edit| {
        draft.write().edit(edit);
        if let Ok(sheet) = draft.with_untracked(Draft::game)
            && let Some(start) = sheet.game.start().subtraction()
        {
            activities.open_strip(start);
            address::replace(&Route::Strip(Some(start.clone())));
        }
    };
    provide_context(FormState::new(draft.into(), Draft::problems, on_edit));
    view! {
        <div class="page wide">
            <Notices />
            <Worksheet />
            <Show when=move || !activities.app.keeps_secret()>
                <AnswerSheet />
            </Show>
            <section class="card on-screen">
                <h2>{t!("strip-change-rules")}</h2>
                <NumberFields piles_label=t!("field-pile-size") />
                <KindFields kinds=Amounts::SUBTRACTION.to_vec() />
                <p class="note">{t!("strip-limits", most = MAX_STRIP)}</p>
            </section>
        </div>
    }
}

#[component]
fn Worksheet() -> impl IntoView {
    let activities: Activities = expect_context();
    let Activities { strip, lesson, .. } = activities;
    let feedback = NodeRef::<html::P>::new();
    let check = move || {
        activities.change_strip(Strip::check);
        clock::after_render(move || {
            if let Some(feedback) = feedback.get_untracked() {
                page::reveal(&feedback);
            }
        });
    };
    let way_back = move || {
        let lesson = lesson.read();
        let came_from_it =
            lesson.table.game().start().subtraction().map(Strip::covering) == Some(strip.read().position());
        let assignment = activities.pupil.get().assignment.filter(|set| set.tasks().contains(&lesson.challenge));
        if came_from_it { Route::Challenge(lesson.challenge, assignment) } else { Route::Ladder }.to_string()
    };
    view! {
        <section class="card worksheet">
            <NameAndDate />
            <h2>{t!("strip")}</h2>
            <p class="lead">{move || rules::in_full(&strip.read().position(), Look::Gems)}</p>
            <p>{t!("strip-instructions")}</p>
            <p class="note on-screen">{t!("strip-taps")}</p>
            <div class="strip" class:solved=move || matches!(strip.read().finding, Some(Finding::Right { .. }))>
                <For each=move || 0..=strip.read().largest as usize key=|&size| size let:size>
                    <Square size />
                </For>
            </div>
            <div class="buttons on-screen">
                <Button class="primary" on_press=check>
                    {t!("strip-check")}
                </Button>
                <Button disabled=move || strip.read().is_blank() on_press=move || activities.clear_strip()>
                    {t!("strip-clear")}
                </Button>
                <Button on_press=page::print>{t!("strip-print")}</Button>
                <a class="button" href=way_back>
                    {t!("strip-back")}
                </a>
            </div>
            <p role="status" class="lead on-screen" node_ref=feedback>
                {move || strip.read().finding.as_ref().map(advice::finding).unwrap_or_default()}
            </p>
        </section>
    }
}

/// A second page for the printer, when asked for.
#[component]
fn AnswerSheet() -> impl IntoView {
    let Activities { strip, .. } = expect_context();
    let is_wanted = RwSignal::new(false);
    let answer = |(size, &outcome): (usize, &Outcome)| view! { <p class:loss=outcome == Outcome::Loss>{size} " " <b>{advice::outcome_letter(outcome)}</b></p> };
    view! {
        <div class="on-screen">
            <Switch checked=is_wanted on_change=move |on| is_wanted.set(on)>
                {t!("worksheet-with-answers")}
            </Switch>
        </div>
        <Show when=move || is_wanted.get()>
            <section class="on-paper answer-sheet">
                <h2>{t!("worksheet-answers")}</h2>
                <p>{move || rules::in_full(&strip.read().position(), Look::Gems)}</p>
                <div class="strip">{move || strip.read().answers().iter().enumerate().map(answer).collect_view()}</div>
            </section>
        </Show>
    }
}

#[component]
fn Square(size: usize) -> impl IntoView {
    let activities: Activities = expect_context();
    let mark = move || activities.strip.read().marks.get(size).copied().flatten();
    let is_wrong = move || matches!(activities.strip.read().finding, Some(Finding::Wrong { size: wrong, .. }) if wrong == size as u64);
    let name = move || match mark() {
        Some(Outcome::Win) => t!("strip-winning", size = size),
        Some(Outcome::Loss) => t!("strip-losing", size = size),
        None => t!("strip-unmarked", size = size),
    };
    view! {
        <div
            class="square"
            class:win=move || mark() == Some(Outcome::Win)
            class:loss=move || mark() == Some(Outcome::Loss)
            class:blank=move || mark().is_none()
            class:wrong=is_wrong
        >
            <p>{size}</p>
            <Button
                name
                repeats=true
                disabled=size == 0
                on_press=move || activities.change_strip(|strip| strip.cycle(size))
            >
                {move || mark().map(advice::outcome_letter).unwrap_or_default()}
            </Button>
        </div>
    }
}
