//! The table of pupils by tasks.

use leptos::either::Either;
use leptos::html;
use leptos::prelude::*;

use crate::engine::game::notation::Keyword;
use crate::engine::{Options, Scoresheet};
use crate::features::classroom::{ClassResults, Classroom, HandIn, text};
use crate::features::learn::{Mark, Work, challenge_title};
use crate::platform::browser::{clock, page};
use crate::platform::text::{date_and_time, isolated, t};
use crate::player::{Notice, download_csv};
use crate::route::Route;
use crate::widgets::Button;

#[component]
pub fn Results(classroom: Classroom) -> impl IntoView {
    let all = Memo::new(move |_| classroom.results());
    let shown = Memo::new(move |_| {
        let (all, chosen) = (all.read(), classroom.shown_work.get());
        all.iter().find(|work| Some(&work.set_work) == chosen.as_ref()).or(all.first()).cloned()
    });
    let choose = move |ids: String| {
        *classroom.shown_work.write() =
            all.get_untracked().into_iter().map(|work| work.set_work).find(|set| set.ids() == ids);
    };
    let option = move |work: &ClassResults| {
        let is_shown = shown.read().as_ref().is_some_and(|shown| shown.set_work == work.set_work);
        view! {
            <option value=work.set_work.ids() prop:selected=is_shown>
                {text::set_work(&work.set_work)}
            </option>
        }
    };
    let delete = move || {
        if let Some(work) = shown.get_untracked() {
            classroom.delete_hand_ins(|hand_in| hand_in.set_work == work.set_work);
        }
    };
    let download = move || {
        shown
            .get_untracked()
            .iter()
            .for_each(|work| download_csv(classroom.app, "nim-class", text::spreadsheet(work, clock::write_time)))
    };
    let card = NodeRef::<html::Section>::new();
    card.on_load(move |card| {
        if matches!(classroom.app.notice.get_untracked(), Some(Notice::Done(_))) {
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
                    aria-label=t!("class-which-work")
                    on:change:target=move |event| choose(event.target().value())
                >
                    {move || all.read().iter().map(option).collect_view()}
                </select>
            </Show>
            <Show
                when=move || shown.read().is_some()
                fallback=|| view! { <p class="note">{t!("class-no-results")}</p> }
            >
                {move || shown.get().map(|work| view! { <Grid classroom work /> })}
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
fn Grid(classroom: Classroom, work: ClassResults) -> impl IntoView {
    let sticking_point = work.sticking_point();
    let heading = |(task, &challenge): (usize, _)| {
        view! {
            <th scope="col" class:stuck=sticking_point == Some(task)>
                {challenge_title(challenge)}
                <small>
                    {t!("class-done", done = work.count(task, &[Mark::Alone, Mark::WithHelp]), all = work.rows.len())}
                </small>
            </th>
        }
    };
    let row = |hand_in: &HandIn| {
        let (own, delete) = (hand_in.row(), t!("delete-thing", thing = isolated(&hand_in.name)));
        view! {
            <tr data-pupil=hand_in.name.clone()>
                <th scope="row">
                    {isolated(&hand_in.name)}
                    <small>{date_and_time(clock::local_time(u64::from(hand_in.time) * 1_000))}</small>
                </th>
                {hand_in.results.iter().map(cell).collect_view()}
                <td class="on-screen row-tool">
                    <Button
                        icon="bin"
                        class="icon-only"
                        on_press=move || classroom.delete_hand_ins(|other| other.row() == own)
                    >
                        {delete}
                    </Button>
                </td>
            </tr>
        }
    };
    view! {
        <p class="lead">{text::sticking_point(&work)}</p>
        <div class="sideways" tabindex="0" role="group" aria-label=t!("class-results")>
            <table class="figures">
                <tr>
                    <th scope="col">{t!("class-pupil")}</th>
                    {work.set_work.tasks().iter().enumerate().map(heading).collect_view()}
                    <td class="on-screen row-tool"></td>
                </tr>
                {work.rows.iter().map(row).collect_view()}
            </table>
        </div>
    }
}

/// A win opens in review.
fn cell(result: &Work) -> impl IntoView + use<> {
    let words = view! {
        {text::mark(result.mark())}
        " "
        <small>{text::tries(result)}</small>
    };
    let contents = match result.win.clone() {
        Some(game) => {
            let sheet = Scoresheet::new(game, Options { look: result.challenge.look, ..Options::default() });
            Either::Left(view! { <a href=Route::Play(Some(sheet)).to_string()>{words}</a> })
        }
        None => Either::Right(words),
    };
    view! { <td data-mark=result.mark().word()>{contents}</td> }
}
