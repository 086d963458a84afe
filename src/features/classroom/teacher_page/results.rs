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
    let store = classroom.app.store;
    let tables = Memo::new(move |_| classroom.tables());
    // One hand-in speaks for each table, and the latest comes first.
    let samples = Memo::new(move |_| {
        let sample =
            |names: &Vec<String>| Some((names.iter().find_map(|name| store.read_untracked().read(name))?, names.len()));
        let mut samples: Vec<(HandIn, usize)> = tables.read().values().filter_map(sample).collect();
        samples.sort_by_key(|(hand_in, _)| std::cmp::Reverse(hand_in.time));
        samples
    });
    let key = move || {
        let chosen = classroom.shown_work.get().filter(|key| tables.read().contains_key(key));
        chosen.or_else(|| samples.read().first().map(|(hand_in, _)| hand_in.set_work.key()))
    };
    let texts = Memo::new(move |_| {
        let (names, store) = (key().and_then(|key| tables.read().get(&key).cloned()), store.read());
        names.iter().flatten().filter_map(|name| store.text(name)).collect::<Vec<_>>()
    });
    let shown = Memo::new(move |_| {
        let mut rows: Vec<_> = texts.read().iter().filter_map(|text| HandIn::from_json(text)).collect();
        language::sort_by_text(&mut rows, |hand_in| &hand_in.name);
        ClassResults::of(rows)
    });
    let option = move |(sample, count): &(HandIn, usize)| {
        view! {
            <option value=sample.set_work.key().to_string() prop:selected=key() == Some(sample.set_work.key())>
                {text::results_of(sample, *count)}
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
            <Show when=move || !samples.read().is_empty()>
                <div class="field on-screen">
                    <label for="shown-work">{t!("class-which-work")}</label>
                    <select
                        id="shown-work"
                        on:change:target=move |event| classroom.shown_work.set(event.target().value().parse().ok())
                    >
                        {move || samples.read().iter().map(option).collect_view()}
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
