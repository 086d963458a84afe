use leptos::html;
use leptos::prelude::*;

use super::{Finding, Learn, MAX_STRIP, SetWork, Strip, text};
use crate::engine::game::Look;
use crate::engine::solver::Outcome;
use crate::engine::{Amounts, Draft};
use crate::platform::browser::{address, clock, page};
use crate::platform::text::t;
use crate::route::Route;
use crate::table::text::{advice, rules};
use crate::table::{AmountsChoice, EndingChoice, FormState, Notices, NumberFields, problems_of_game};
use crate::widgets::{Button, NameAndDate, Switch};

/// `set_work` is the work last opened, which the way back to a challenge keeps to.
#[component]
pub fn StripPage(learn: Learn, #[prop(into)] set_work: Signal<Option<SetWork>>) -> impl IntoView {
    let draft = RwSignal::new(Draft::of_position(&learn.strip.read_untracked().position()));
    let on_edit = move |edit| {
        draft.write().edit(edit);
        if let Ok(sheet) = draft.with_untracked(Draft::game)
            && let Some(start) = sheet.game.start().subtraction()
        {
            learn.open_strip(Some(start));
            address::replace(&Route::Strip(Some(start.clone())));
        }
    };
    provide_context(FormState::new(draft.into(), problems_of_game, on_edit));
    view! {
        <div class="page wide">
            <Notices />
            <Worksheet learn set_work />
            <Show when=move || !learn.app.has_hints_off()>
                <AnswerSheet learn />
            </Show>
            <section class="card on-screen">
                <h2>{t!("strip-change-rules")}</h2>
                <NumberFields piles_label=t!("field-pile-size") />
                <AmountsChoice kinds=Amounts::SUBTRACTION.to_vec() />
                <EndingChoice />
                <p class="note">{t!("strip-limits", most = MAX_STRIP)}</p>
            </section>
        </div>
    }
}

#[component]
fn Worksheet(learn: Learn, set_work: Signal<Option<SetWork>>) -> impl IntoView {
    let Learn { strip, game, .. } = learn;
    let feedback = NodeRef::<html::P>::new();
    let check = move || {
        _ = strip.change(Strip::check);
        clock::after_render(move || {
            if let Some(feedback) = feedback.get_untracked() {
                page::reveal(&feedback);
            }
        });
    };
    let way_back = move || {
        let game = game.read();
        let came_from_it =
            game.table.game().start().subtraction().map(Strip::covering) == Some(strip.read().position());
        let set_work = set_work.get().filter(|set| set.tasks().contains(&game.challenge));
        if came_from_it { game.challenge.route(set_work.as_ref()) } else { Route::Learn }.to_string()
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
                    <Square learn size />
                </For>
            </div>
            <div class="buttons on-screen">
                <Button class="primary" on_press=check>
                    {t!("strip-check")}
                </Button>
                <Button disabled=move || strip.read().is_blank() on_press=move || learn.clear_strip()>
                    {t!("strip-clear")}
                </Button>
                <Button on_press=page::print>{t!("strip-print")}</Button>
                <a class="button" href=way_back>
                    {t!("strip-back")}
                </a>
            </div>
            <p role="status" class="lead on-screen" node_ref=feedback>
                {move || strip.read().finding.as_ref().map(text::finding).unwrap_or_default()}
            </p>
        </section>
    }
}

/// A second page for the printer, when asked for.
#[component]
fn AnswerSheet(learn: Learn) -> impl IntoView {
    let Learn { strip, .. } = learn;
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
fn Square(learn: Learn, size: usize) -> impl IntoView {
    let mark = move || learn.strip.read().marks.get(size).copied().flatten();
    let is_wrong =
        move || matches!(learn.strip.read().finding, Some(Finding::Wrong { size: wrong, .. }) if wrong == size as u64);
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
                on_press=move || _ = learn.strip.change(|strip| strip.cycle(size))
            >
                {move || mark().map(advice::outcome_letter).unwrap_or_default()}
            </Button>
        </div>
    }
}
