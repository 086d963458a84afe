use leptos::prelude::*;

use crate::features::classroom::ClassResults;
use crate::platform::browser::language;
use crate::platform::text::{isolated, t};
use crate::widgets::DialogButton;

/// The class's answers to one question.
#[component]
pub fn AnswersTo(work: ClassResults, question: usize) -> impl IntoView {
    let (title, answers) = (isolated(&work.set_work.questions[question]), work.answers_to(question));
    // In the order of the names, the class could tell whose each is.
    let mut nameless: Vec<_> = answers.iter().map(|(_, answer)| isolated(answer)).collect();
    language::sort_by_text(&mut nameless, |answer| answer);
    let projector = (!answers.is_empty()).then(|| {
        let title = title.clone();
        view! {
            <div class="on-screen">
                <DialogButton title label=t!("answers-project") icon="teacher" fills_screen=true>
                    <ol class="projected" tabindex="0" aria-label=t!("answers")>
                        {nameless.iter().map(|answer| view! { <li dir="auto">{answer.clone()}</li> }).collect_view()}
                    </ol>
                </DialogButton>
            </div>
        }
    });
    let named = |(name, answer): &(String, String)| {
        view! {
            <li>
                <b>{isolated(name)}</b>
                " "
                <span>{isolated(answer)}</span>
            </li>
        }
    };
    view! {
        <div class="stack answers">
            <h4 class="ask">{title}</h4>
            <p class="note">{t!("answers-count", count = answers.len(), all = work.rows.len())}</p>
            <ol>{answers.iter().map(named).collect_view()}</ol>
            {projector}
        </div>
    }
}
