mod idea;
mod results;

use idea::Idea;
use leptos::prelude::*;
use results::Results;

use super::{Checker, test_cases_csv, text};
use crate::engine::Draft;
use crate::platform::browser::{address, clock};
use crate::platform::text::{current_language, t};
use crate::player::download;
use crate::route::Route;
use crate::table::{AmountsChoice, EndingChoice, FormState, Notices, NumberFields, problems_of_position};
use crate::widgets::{Alert, Button, PasteArea, Sprite};

#[component]
pub fn CheckerPage(checker: Checker) -> impl IntoView {
    let Checker { app, start, .. } = checker;
    let rules = move || start.with(|start| text::rules_in_general(&start.rules, start.piles.len()));
    let save_cases =
        move || download(app, "nim-test-cases", "csv", "text/csv", &test_cases_csv(&start.read_untracked()));
    view! {
        <div class="page wide">
            <Notices />
            <div class="checker">
                <section class="card">
                    <div class="job">
                        <h2>{t!("check")}</h2>
                        <p class="note">{t!("check-about")}</p>
                        <Sprite name="computer-waits" class="program" />
                    </div>
                    <p class="rules-in-force">{rules}</p>
                    <div>
                        <RulesForm checker />
                        <Idea start />
                    </div>
                    <Button icon="down" on_press=save_cases>
                        {t!("check-download")}
                    </Button>
                    <p class="note">{t!("check-cases-note")}</p>
                </section>
                <section class="card">
                    <Output checker />
                </section>
            </div>
        </div>
    }
}

#[component]
fn RulesForm(checker: Checker) -> impl IntoView {
    let draft = RwSignal::new(Draft::for_solver(&checker.start.read_untracked(), current_language().numerals));
    let on_edit = move |edit| {
        draft.write().edit(edit);
        checker.app.notice.set(None);
        if let Ok(start) = draft.with_untracked(Draft::position) {
            checker.turn_to(&start);
            address::replace(&Route::Check(Some(start)));
        }
    };
    provide_context(FormState::new(draft.into(), problems_of_position, on_edit));
    view! {
        <details>
            <summary>{t!("change-the-rules")}</summary>
            <div>
                <NumberFields />
                <p class="note">{t!("check-piles-note")}</p>
                <AmountsChoice />
                <EndingChoice />
            </div>
        </details>
    }
}

#[component]
fn Output(checker: Checker) -> impl IntoView {
    let Checker { start, output, checking, .. } = checker;
    Effect::new(move || {
        if checker.with(|checking| !checking.is_done()) == Some(true) {
            clock::after_render(move || checker.go_on());
        }
    });
    let progress = move || checker.with(|checking| (!checking.is_done()).then(|| checking.progress())).flatten();
    let refusal = move || checking.read().as_ref()?.as_ref().err().copied().map(text::too_much);
    view! {
        <label for="output">{t!("check-output")}</label>
        <p class="note" id="what-a-line-is">
            {move || start.with(text::what_a_line_is)}
        </p>
        <PasteArea
            id="output"
            text=output
            on_input=move |text| checker.set_output(text)
            example=move || start.with(text::examples)
            described_by="what-a-line-is"
            on_press=move || checker.check()
        >
            {t!("check-button")}
        </PasteArea>
        <Alert words=refusal />
        <Show when=move || progress().is_some()>
            <progress aria-label=t!("check-under-way") value=progress />
        </Show>
        <Results checker />
    }
}
