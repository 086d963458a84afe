use leptos::html;
use leptos::prelude::*;

use super::{MAX_STRIP, MarkFace, Squares, Strip, text};
use crate::engine::game::Look;
use crate::engine::game::notation::Keyword;
use crate::engine::solver::Outcome;
use crate::engine::{Amounts, Draft, Edit};
use crate::features::learn::{Challenge, Learn, SetWork};
use crate::platform::browser::{address, clock, page};
use crate::platform::text::t;
use crate::route::Route;
use crate::table::text::rules;
use crate::table::{AmountsChoice, EndingChoice, FormState, Notices, NumberFields, problems_of_game};
use crate::widgets::{Button, Choice, NameAndDate, Switch};

/// `set_work` is the work last opened, which the way back to a task keeps to.
#[component]
pub fn StripPage(learn: Learn, #[prop(into)] set_work: Signal<Option<SetWork>>) -> impl IntoView {
    let mut draft = Draft::of_position(&learn.strip.read_untracked().position());
    draft.look = learn.strip.read_untracked().look();
    let draft = RwSignal::new(draft);
    let on_edit = move |edit| {
        draft.write().edit(edit);
        if let Ok(sheet) = draft.with_untracked(Draft::game)
            && let Some(start) = sheet.game.start().subtraction()
        {
            let asked = Some((start.clone(), sheet.options.look));
            learn.open_strip(asked.as_ref());
            address::replace(&Route::Strip(asked));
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
                <h2>{t!("change-the-rules")}</h2>
                <Choice
                    name="look"
                    legend=t!("strip-way")
                    options=vec![Look::Gems, Look::Count]
                    label=|look: Look| t!("strip-way-choice", look = look.word())
                    chosen=move || draft.read().look
                    on_choose=move |look| on_edit(Edit::Look(look))
                />
                <NumberFields />
                <AmountsChoice kinds=Amounts::SUBTRACTION.to_vec() />
                <EndingChoice />
                <p class="note">
                    {move || t!("strip-limits", look = learn.strip.read().look().word(), most = MAX_STRIP)}
                </p>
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
        let covering = Strip::covering(game.table.game().start().subtraction()?, game.task.look());
        let set_work = set_work.get().filter(|set| set.tasks().contains(&game.task));
        let task = set_work.map(|set| set.route_of(&game.task)).or(game.task.challenge().map(Challenge::route));
        task.filter(|_| covering == strip.read().route())
    };
    view! {
        <section class="card worksheet">
            <NameAndDate />
            <h2>{t!("strip")}</h2>
            <p class="lead">{move || rules::in_full(&strip.read().position(), strip.read().look())}</p>
            <p>{move || strip.with(text::instructions)}</p>
            <p class="note on-screen">{move || t!("strip-taps", look = strip.read().look().word())}</p>
            <Squares strip />
            <div class="buttons on-screen">
                <Button class="primary" on_press=check>
                    {t!("strip-check")}
                </Button>
                <Button disabled=move || strip.read().is_blank() on_press=move || learn.clear_strip()>
                    {t!("strip-clear")}
                </Button>
                <Button on_press=page::print>{t!("strip-print")}</Button>
                <a class="button" href=move || way_back().unwrap_or(Route::Learn).to_string()>
                    {move || if way_back().is_some() { t!("strip-back-to-game") } else { t!("strip-back") }}
                </a>
            </div>
            <p role="status" class="lead on-screen" node_ref=feedback>
                {move || strip.with(text::finding)}
            </p>
        </section>
    }
}

/// A second page for the printer, when asked for.
#[component]
fn AnswerSheet(learn: Learn) -> impl IntoView {
    let Learn { strip, .. } = learn;
    let is_wanted = RwSignal::new(false);
    let answer = move |size| {
        let (number, outcome, is_total) =
            strip.with(|strip| (strip.number(size), strip.answer(size), strip.target.is_some()));
        let is_loss = outcome == Outcome::Loss;
        view! {
            <p class:loss=is_loss>
                {number} " " <b>
                    <MarkFace outcome is_total />
                </b>
            </p>
        }
    };
    view! {
        <div class="on-screen">
            <Switch checked=is_wanted on_change=move |on| is_wanted.set(on)>
                {t!("worksheet-with-answers")}
            </Switch>
        </div>
        <Show when=move || is_wanted.get()>
            <section class="on-paper answer-sheet">
                <h2>{t!("worksheet-answers")}</h2>
                <p>{move || rules::in_full(&strip.read().position(), strip.read().look())}</p>
                <p>{move || strip.with(text::instructions)}</p>
                <div class="strip" style:--row-on-paper=move || strip.read().row_length(10).to_string()>{move || strip.read().sizes().into_iter().map(answer).collect_view()}</div>
            </section>
        </Show>
    }
}
