//! The hand-ins for one piece of work at a time.

use leptos::html;
use leptos::prelude::*;

use super::answers::AnswersTo;
use super::collect::Collect;
use super::grid::Grid;
use super::pupils_game::{Opened, PupilsGame};
use crate::features::classroom::{ClassResults, Classroom, HandIn, text};
use crate::platform::browser::{clock, language, page};
use crate::platform::store::Kind;
use crate::platform::text::t;
use crate::player::download_csv;
use crate::widgets::Button;

#[component]
pub fn Results(classroom: Classroom, node_ref: NodeRef<html::Section>) -> impl IntoView {
    let collected = Memo::new(move |_| classroom.collected());
    let all = Memo::new(move |_| {
        let mut hand_ins: Vec<_> = collected.read().iter().filter_map(|text| HandIn::from_json(text)).collect();
        language::sort_by_text(&mut hand_ins, |hand_in| &hand_in.name);
        ClassResults::of(hand_ins)
    });
    let shown = Memo::new(move |_| {
        let (all, chosen) = (all.read(), classroom.shown_work.get());
        all.iter().find(|work| Some(work.set_work.key()) == chosen).or(all.first()).cloned()
    });
    let option = move |work: &ClassResults| {
        let is_shown = shown.read().as_ref().is_some_and(|shown| shown.set_work == work.set_work);
        view! {
            <option value=work.set_work.key().to_string() prop:selected=is_shown>
                {text::results_of(work)}
            </option>
        }
    };
    let (opened, is_open) = (RwSignal::new(None), RwSignal::new(false));
    let open = move |game: Opened| {
        opened.set(Some(game));
        is_open.set(true);
    };
    let with_shown = move |act: &dyn Fn(&ClassResults)| shown.get_untracked().iter().for_each(act);
    let delete = move || with_shown(&|work| classroom.delete_hand_ins(work.rows.iter().map(Kind::name).collect()));
    let download = move || {
        with_shown(&|work| download_csv(classroom.app, "nim-class", text::spreadsheet(work, clock::write_time)))
    };
    view! {
        <section
            class="card results"
            node_ref=node_ref
            tabindex="-1"
            data-pupils=move || shown.read().as_ref().map_or(0, |work| work.rows.len())
        >
            <h2 class="on-screen">{t!("class-results")}</h2>
            <p class="on-screen">{t!("class-collect-explained")}</p>
            <Collect classroom />
            <Show when=move || { all.read().len() > 1 }>
                <div class="field on-screen">
                    <label for="shown-work">{t!("class-which-work")}</label>
                    <select
                        id="shown-work"
                        on:change:target=move |event| classroom.shown_work.set(event.target().value().parse().ok())
                    >
                        {move || all.read().iter().map(option).collect_view()}
                    </select>
                </div>
            </Show>
            <Show
                when=move || shown.read().is_some()
                fallback=|| view! { <p class="note">{t!("class-no-results")}</p> }
            >
                <ShowLet some=shown let:work>
                    <h3 class="work-title">{text::set_work(&work.set_work)}</h3>
                    <Grid classroom work=work.clone() on_open=open />
                    {(0..work.set_work.questions.len())
                        .map(|question| view! { <AnswersTo work=work.clone() question /> })
                        .collect_view()}
                </ShowLet>
                <div class="buttons on-screen">
                    <Button on_press=page::print>{t!("strip-print")}</Button>
                    <Button on_press=download>{t!("export-csv")}</Button>
                    <Button on_press=delete>{t!("class-delete")}</Button>
                </div>
            </Show>
            <p class="note on-screen">{t!("class-trust")}</p>
        </section>
        <PupilsGame opened is_open />
    }
}
