//! The table of pupils by tasks.

use leptos::either::Either;
use leptos::html;
use leptos::prelude::*;

use crate::browser::{clock, page};
use crate::game::notation::Keyword;
use crate::model::{Options, Scoresheet};
use crate::records::{ClassWork, Effort, HandIn, Mark};
use crate::route::Route;
use crate::ui::downloads::download_csv;
use crate::ui::state::{Activities, Notice};
use crate::ui::text::{date_and_time, homework, names, t};
use crate::ui::widgets::Button;

#[component]
pub fn Results() -> impl IntoView {
    let activities: Activities = expect_context();
    let all = Memo::new(move |_| activities.class_work());
    let shown = Memo::new(move |_| {
        let (all, chosen) = (all.read(), activities.shown_work.get());
        all.iter().find(|work| Some(&work.assignment) == chosen.as_ref()).or(all.first()).cloned()
    });
    let choose = move |ids: String| {
        *activities.shown_work.write() =
            all.get_untracked().into_iter().map(|work| work.assignment).find(|set| set.ids() == ids);
    };
    let option = move |work: &ClassWork| {
        let is_shown = shown.read().as_ref().is_some_and(|shown| shown.assignment == work.assignment);
        view! {
            <option value=work.assignment.ids() prop:selected=is_shown>
                {homework::assignment(&work.assignment)}
            </option>
        }
    };
    let delete = move || {
        if let Some(work) = shown.get_untracked() {
            activities.delete_hand_ins(|hand_in| hand_in.assignment == work.assignment);
        }
    };
    let download = move || {
        shown
            .get_untracked()
            .iter()
            .for_each(|work| download_csv(activities.app, "nim-class", homework::spreadsheet(work, clock::write_time)))
    };
    let card = NodeRef::<html::Section>::new();
    card.on_load(move |card| {
        if matches!(activities.app.notice.get_untracked(), Some(Notice::Collected(_))) {
            clock::after_render(move || page::reveal(&card));
        }
    });
    view! {
        <section
            class="card results"
            node_ref=card
            data-pupils=move || shown.read().as_ref().map_or(0, |work| work.rows.len())
        >
            <h2>{t!("class-results")}</h2>
            <Show when=move || { all.read().len() > 1 }>
                <select
                    class="on-screen"
                    aria-label=t!("class-assignment")
                    on:change:target=move |event| choose(event.target().value())
                >
                    {move || all.read().iter().map(option).collect_view()}
                </select>
            </Show>
            <Show
                when=move || shown.read().is_some()
                fallback=|| view! { <p class="note">{t!("class-no-results")}</p> }
            >
                {move || shown.get().map(|work| view! { <Grid work /> })}
                <div class="buttons on-screen">
                    <Button on_press=page::print>{t!("strip-print")}</Button>
                    <Button on_press=download>{t!("export-csv")}</Button>
                    <Button on_press=delete>{t!("class-delete")}</Button>
                </div>
            </Show>
        </section>
    }
}

#[component]
fn Grid(work: ClassWork) -> impl IntoView {
    let activities: Activities = expect_context();
    let sticking_point = work.sticking_point();
    let heading = |(task, &challenge): (usize, _)| {
        view! {
            <th scope="col" class:stuck=sticking_point == Some(task)>
                {names::challenge(challenge)}
                <small>
                    {t!("class-done", done = work.count(task, &[Mark::Alone, Mark::WithHelp]), all = work.rows.len())}
                </small>
            </th>
        }
    };
    let row = |hand_in: &HandIn| {
        let (own, delete) = (hand_in.row(), t!("delete-thing", thing = homework::pupil(&hand_in.name)));
        view! {
            <tr data-pupil=hand_in.name.clone()>
                <th scope="row">
                    {homework::pupil(&hand_in.name)}
                    <small>{date_and_time(clock::local_time(u64::from(hand_in.time) * 1_000))}</small>
                </th>
                {hand_in.efforts.iter().map(cell).collect_view()}
                <td class="on-screen row-tool">
                    <Button
                        icon="bin"
                        class="icon-only"
                        on_press=move || activities.delete_hand_ins(|other| other.row() == own)
                    >
                        {delete}
                    </Button>
                </td>
            </tr>
        }
    };
    view! {
        <p class="lead">{homework::sticking_point(&work)}</p>
        <div class="sideways" tabindex="0" role="group" aria-label=t!("class-results")>
            <table class="figures">
                <tr>
                    <th scope="col">{t!("class-pupil")}</th>
                    {work.assignment.tasks().iter().enumerate().map(heading).collect_view()}
                    <td class="on-screen row-tool"></td>
                </tr>
                {work.rows.iter().map(row).collect_view()}
            </table>
        </div>
    }
}

/// A win opens in review.
fn cell(effort: &Effort) -> impl IntoView + use<> {
    let words = view! {
        {homework::mark(effort.mark())}
        " "
        <small>{homework::tries(effort)}</small>
    };
    let contents = match effort.win.clone() {
        Some(game) => {
            let sheet = Scoresheet::new(game, Options { look: effort.challenge.look, ..Options::default() });
            Either::Left(view! { <a href=Route::Play(Some(sheet)).to_string()>{words}</a> })
        }
        None => Either::Right(words),
    };
    view! { <td data-mark=effort.mark().word()>{contents}</td> }
}
