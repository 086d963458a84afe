mod value_table;
mod working;

use leptos::either::Either;
use leptos::prelude::*;
use value_table::SizeBySize;
use working::Working;

use super::text;
use crate::engine::game::notation::joined;
use crate::engine::game::{Look, MAX_PILE, Position};
use crate::engine::solver::Outcome;
use crate::engine::{Amounts, Draft, Edit, Field, Scoresheet, piles_in_play};
use crate::platform::browser::address;
use crate::platform::text::{current_language, t};
use crate::player::{AppState, Notice};
use crate::route::{LinkError, Route};
use crate::table::{
    AmountsChoice, DraftField, EndingChoice, FormState, Notices, NumberFields, Story, Why, problems_of_position,
};
use crate::widgets::{Button, LinkButton};

#[component]
pub fn SolverPage(asked: Option<Position>) -> impl IntoView {
    let AppState { notice, .. } = expect_context();
    let first = Draft::for_solver(&asked.unwrap_or_default(), current_language().numerals);
    let draft = RwSignal::new(first);
    // After a bad link, an answer for the default position would pass for an answer to the link.
    let is_asked = RwSignal::new(
        !matches!(notice.get_untracked(), Some(Notice::BadLink(error, _)) if !matches!(error, LinkError::NoSuchLanguage(_))),
    );
    let on_edit = move |edit| {
        draft.write().edit(edit);
        is_asked.set(true);
        notice.set(None);
        // So that a reload or a copied address asks the same question.
        if let Ok(position) = draft.with_untracked(Draft::position) {
            address::replace(&Route::Solver(Some(position)));
        }
    };
    provide_context(FormState::new(draft.into(), problems_of_position, on_edit));

    let position = Memo::new(move |_| draft.with(Draft::position).ok().filter(|_| is_asked.get()));
    // Its picture is the slowest thing on the page, so it waits until it is first opened.
    let is_why_wanted = RwSignal::new(false);
    view! {
        <div class="page solver">
            <Notices />
            <section class="card">
                <h2>{t!("solver")}</h2>
                <NumberFields />
                <OtherReading />
                <Show when=move || Amounts::SUBTRACTION.contains(&draft.read().amounts)>
                    <p class="note">{t!("solver-piles-note")}</p>
                </Show>
                <Show when=move || draft.read().asks_for_last_amount()>
                    <DraftField field=Field::LastAmount label=t!("field-last-amount") numeric=true />
                </Show>
                <AmountsChoice />
                <EndingChoice />
            </section>
            <section class="card">
                <h2>{t!("solver-answer")}</h2>
                <div aria-live="polite">
                    <ShowLet some=position let:position>
                        <Answer position />
                    </ShowLet>
                </div>
                <Show when=move || draft.with(Draft::position).is_err()>
                    <p class="note">{t!("solver-waiting")}</p>
                </Show>
                <ShowLet some=move || position.get().filter(|position| !position.is_over()) let:position>
                    <PlayLink position />
                </ShowLet>
                <details on:toggle=move |_| is_why_wanted.set(true)>
                    <summary>{t!("why")}</summary>
                    <ShowLet some=move || position.get().filter(|_| is_why_wanted.get()) let:position>
                        <Why
                            instead=has_table_in_working(&position).then(|| t!("solver-see-working"))
                            position
                            story=Story::Piles(Look::Gems)
                        />
                    </ShowLet>
                </details>
                <Working position=move || position.get().as_ref().and_then(Position::subtraction).cloned() />
            </section>
            {move || view! { <LinkButton to=Route::Check(position.get())>{t!("check")}</LinkButton> }}
        </div>
    }
}

fn has_table_in_working(position: &Position) -> bool {
    position.subtraction().is_some() && piles_in_play(position) > 1
}

/// `1,500` is read as two piles, and may have been meant as one.
#[component]
fn OtherReading() -> impl IntoView {
    let FormState { draft, edit, .. } = expect_context();
    let other = move || draft.with(Draft::other_reading);
    let read_as =
        move || draft.with(Draft::position).map(|position| text::read_as(&position.piles)).unwrap_or_default();
    let take_other = move || edit.run(Edit::Type(Field::Piles, joined(&other().unwrap_or_default(), ", ").into()));
    view! {
        <Show when=move || other().is_some()>
            <div class="notice reading">
                <p>{read_as}</p>
                <Button on_press=take_other>{move || text::other_reading(&other().unwrap_or_default())}</Button>
            </div>
        </Show>
    }
}

#[component]
fn Answer(position: Position) -> impl IntoView {
    let (outcome, verdict) = match position.outcome() {
        Outcome::Win => ("win", t!("solver-wins")),
        Outcome::Loss => ("loss", t!("solver-loses")),
    };
    let lines = text::winning_moves_in_words(&position, &position.winning_moves());
    view! {
        <div class="answer" data-outcome=outcome>
            <p class="lead">{verdict}</p>
            {lines.into_iter().map(|line| view! { <p>{line}</p> }).collect_view()}
        </div>
    }
}

#[component]
fn PlayLink(position: Position) -> impl IntoView {
    match Scoresheet::starting_at(&position) {
        Some(sheet) => {
            let note = (sheet.set_up > 0).then(|| view! { <p class="note">{t!("solver-opening-moves")}</p> });
            let href = Route::Play(Some(sheet)).to_string();
            Either::Left(view! {
                <a class="button primary" href=href>
                    {t!("solver-play")}
                </a>
                {note}
            })
        }
        None => Either::Right(view! { <p class="note">{t!("solver-too-large-to-play", most = MAX_PILE)}</p> }),
    }
}
