//! The board knows no rules: it shows a position and reports what was pointed at.

use leptos::ev::Event;
use leptos::prelude::*;

use super::{TableContext, drawing, use_table};
use crate::browser::input::{hovers, is_double_click, number_at};
use crate::game::notation::{Keyword, joined, pile_letter, write_piles};
use crate::game::{Look, Move};
use crate::session::{Action, Layout, Table, View};
use crate::ui::reactive::{Flag, Text, flag, text};
use crate::ui::widgets::{Group, Keyed};

#[component]
pub fn Board() -> AnyView {
    let context = use_table();
    let piles = move || {
        let table = context.table.read();
        let (setup, look) = (table.game().setup(), table.played.terms.look);
        let (layout, count) = (Layout::of(setup, look), setup.start().piles.len());
        let piles: Vec<_> = (0..count).map(|index| pile(context, layout, index)).collect();
        let class = match count {
            1 => "piles",
            _ if Layout::rows(count) == count => "piles rows",
            _ => "piles rows two-columns",
        };
        view! { <Group class>{piles}</Group> }
    };
    view! {
        <div
            class="board"
            role="group"
            aria-label=context.text(description).live()
            data-piles=context.text(|table| write_piles(&table.shown().position().piles)).live()
            data-turn=context.text(turn).live()
            data-winner=context.text(winner).if_any()
        >
            <Keyed by=context.text(Table::setup_key)>{piles()}</Keyed>
        </div>
    }
    .into_any()
}

fn description(table: &Table) -> String {
    match &table.shown().position().piles[..] {
        [_] => format!("Board: {}", table.count()),
        piles => format!("Board: {}, in piles of {}", table.count(), joined(piles, ", ")),
    }
}

fn turn(table: &Table) -> String {
    match table.view {
        View::Retry(_) => "human",
        _ if table.game().is_over() => "over",
        _ if table.computer_to_move().is_some() => "computer",
        _ => "human",
    }
    .to_owned()
}

fn winner(table: &Table) -> String {
    table.played.winner().filter(|_| !matches!(table.view, View::Retry(_))).map_or("", Keyword::word).to_owned()
}

fn pile(context: &'static TableContext, layout: Layout, pile: usize) -> AnyView {
    let (table, labelled) = (context.table, layout.several_piles);
    let cells = move || layout.cells(&table.read().shown(), pile);
    let pieces = text(move || drawing::pieces(&layout, &cells(), pile)).memoized();
    let patch = |index| {
        let pieces = pieces.clone();
        let markup = text(move || pieces.get().split('\n').nth(index).unwrap_or_default().to_owned());
        view! { <g inner_html=markup.live()></g> }.into_any()
    };
    let patches: Vec<_> = (0..layout.slots.div_ceil(drawing::patch_size(&layout))).map(patch).collect();
    let lifted = text(move || drawing::lifted(&layout, &cells(), pile));
    let marks = text(move || {
        let table = table.read();
        let position = table.shown().position();
        let amount =
            |wanted: Option<Move>| wanted.filter(|&wanted| wanted.pile == pile && position.check(wanted).is_ok());
        match (amount(context.marked.get()), amount(context.preview.get())) {
            (Some(marked), _) => drawing::marks(&layout, &cells(), marked.amount, "marked"),
            (_, Some(preview)) if table.awaits_person() => drawing::marks(&layout, &cells(), preview.amount, "preview"),
            _ => String::new(),
        }
    });
    let pointed_at = move |event: &Event| {
        let piece = number_at(event, "data-piece")?;
        let cell = untrack(cells).into_iter().find(|cell| cell.pieces.start == piece)?;
        Some(Move { pile, amount: *cell.reach.end() })
    };
    let tap = move |click| {
        if let Some(tapped) = pointed_at(AsRef::<Event>::as_ref(&click)).filter(|_| !is_double_click(&click)) {
            context.act(Action::ChoosePile(pile));
            context.act(Action::Take(tapped));
        }
    };
    // What moves is a picture of its own, which the browser can animate without repainting the pile.
    let overlay = |markup: Text| view! { <div inner_html=markup.live()></div> }.into_any();
    let (under, over) = (overlay(marks), overlay(lifted));
    let chosen = flag(move || labelled && table.read().pile() == pile);
    let label = if labelled { label(context, pile, chosen.clone()) } else { ().into_any() };
    view! {
        <Group class=chosen.choose("pile chosen", "pile")>
            {label}
            <div
                class="layers"
                on:click=tap
                on:pointerover=move |event| context.preview.set(pointed_at(&event).filter(|_| hovers(&event)))
                on:pointerleave=move |_| context.preview.set(None)
            >
                {under}
                <svg aria-hidden="true" viewBox=drawing::view_box(&layout) preserveAspectRatio=drawing::alignment(&layout)>
                    {patches}
                </svg>
                {over}
            </div>
        </Group>
    }
    .into_any()
}

fn label(context: &'static TableContext, pile: usize, chosen: Flag) -> AnyView {
    let size = move |table: &Table| table.shown().position().piles.get(pile).copied().unwrap_or(0);
    let shown_size = move || {
        let table = context.table.read();
        let start = table.game().setup().start().piles.get(pile).copied().unwrap_or(0);
        if table.played.terms.look == Look::Count { start - size(&table) } else { size(&table) }.to_string()
    };
    let spent = flag(move || {
        let table = context.table.read();
        size(&table) < table.game().setup().rules().takes.smallest()
    });
    view! {
        <button
            type="button"
            aria-label=text(move || format!("Pile {}: {}", pile_letter(pile), shown_size())).live()
            aria-pressed=chosen.choose("true", "false").live()
            aria-disabled=spent.choose("true", "").if_any()
            on:click=move |_| context.act(Action::ChoosePile(pile))
        >
            <span>{format!("{} ", pile_letter(pile))}</span>
            <span>{text(shown_size).live()}</span>
        </button>
    }
    .into_any()
}
