//! The worth of each size of one pile. Its `data-` attributes are the page contract in `docs/links.md`.

use leptos::html;
use leptos::prelude::*;

use crate::engine::game::{MAX_PILE, Position};
use crate::engine::repeats;
use crate::features::solver::{Size, ValueTable, text};
use crate::platform::browser::{clock, page};
use crate::platform::text::t;
use crate::player::{AppState, download_csv};
use crate::table::text::advice;
use crate::widgets::Button;

/// The least width of a cell, in pixels.
const CELL: u64 = 44;

/// A long table is drawn this many cells at a time, so that the page can answer in between.
const CELLS_AT_A_TIME: usize = 101;

#[component]
pub fn SizeBySize(table: ValueTable, position: Signal<Option<Position>>, shows_all: RwSignal<bool>) -> impl IntoView {
    let state: AppState = expect_context();
    let (period, periodicity, proof) = (table.period(), text::periodicity(table.periodicity), text::proof(&table));
    let table = StoredValue::new(table);
    let largest_pile = move || position.read().as_ref().map_or(0, Position::largest_pile);
    let last =
        Memo::new(move |_| if shows_all.get() { MAX_PILE } else { table.read_value().last_at_first(largest_pile()) });
    let sizes = move || table.read_value().sizes[..=last.get() as usize].to_vec();
    // The piles that lie beyond the table, each with the cell that stands for it.
    let beyond = Memo::new(move |_| position.get().map(|position| repeats(&position, last.get())).unwrap_or_default());
    // Clearing away a long table is enough for one task.
    let drawn = RwSignal::new(if shows_all.get_untracked() { 0 } else { CELLS_AT_A_TIME });
    Effect::new(move || {
        if drawn.get() <= last.get() as usize {
            clock::after_render(move || *drawn.write() += CELLS_AT_A_TIME);
        }
    });
    let chosen = RwSignal::new(None::<Size>);
    let reached =
        Memo::new(move |_| chosen.get().map(|chosen| table.read_value().reached_from(chosen.size)).unwrap_or_default());
    let (frame, width) = (NodeRef::<html::Div>::new(), RwSignal::new(0));
    frame.on_load(move |frame| page::on_resize(&frame, move |pixels, _| width.set(pixels)));
    let grid = move || table.read_value().grid(width.get() / CELL);
    // One listener for all the cells.
    let choose = move |event| {
        let size: Option<usize> = event_target_value(&event).parse().ok();
        chosen.set(size.and_then(|size| table.read_value().sizes.get(size).copied()));
    };
    let cell = move |size: Size| {
        view! {
            <label
                class:reached=move || reached.read().binary_search_by_key(&size.size, |size| size.size).is_ok()
                class:stands-in=move || beyond.read().iter().any(|repeat| repeat.like == size.size)
                data-size=size.size
                data-grundy=size.value
                data-safe=size.is_safe.to_string()
            >
                <input type="radio" name="size" aria-label=text::cell(size) value=size.size />
                <small>{size.size}</small>
                " "
                {size.value}
            </label>
        }
    };
    view! {
        <h3>{t!("working-table")}</h3>
        <p data-period=period.map(|period| period.length) data-preperiod=period.map(|period| period.start)>
            <b>{periodicity}</b>
            " "
            {proof}
        </p>
        {move || beyond.read().iter().map(|repeat| view! { <p class="repeat">{advice::repeat(repeat)}</p> }).collect_view()}
        <p class="note">{t!("working-legend")}</p>
        <div node_ref=frame>
            <div
                class="values" on:change=choose
                role="radiogroup"
                aria-label=t!("working-table")
                style:--columns=move || grid().0.to_string()
                style:--first=move || (grid().1 + 1).to_string()
            >
                <For each=move || sizes().into_iter().take(drawn.get()) key=|size| size.size children=cell />
            </div>
            <p role="status" class="reason">
                {move || chosen.get().map(|size| text::chosen_size(&table.read_value(), size)).unwrap_or_default()}
            </p>
        </div>
        <div class="buttons">
            <Show when=move || !shows_all.get()>
                <Button on_press=move || shows_all.set(true)>{t!("working-show-all", most = MAX_PILE)}</Button>
            </Show>
            <Button on_press=move || download_csv(state, "nim-table", text::spreadsheet(&sizes()))>
                {t!("working-download")}
            </Button>
        </div>
    }
}
