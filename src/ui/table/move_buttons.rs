//! One button for each amount, or a stepper when there are too many.

use leptos::prelude::*;

use super::{TableContext, use_table};
use crate::browser::input::hovers;
use crate::browser::page;
use crate::game::notation::parse_count;
use crate::game::{MAX_AMOUNT, Move};
use crate::session::{Action, Table};
use crate::ui::reactive::flag;
use crate::ui::widgets::{Button, Form, Group, Keyed, TextField};

const MOST_BUTTONS: usize = 10;

/// The amounts that get a button each, or `None` if a stepper is needed.
/// They depend on the setup alone, so that no button moves between turns.
pub fn amounts(table: &Table) -> Option<Vec<u64>> {
    let start = table.game().setup().start();
    let up_to = |size| {
        let amounts: Vec<_> = start.rules.takes.from_pile(size).take(MOST_BUTTONS + 1).collect();
        (amounts.len() <= MOST_BUTTONS).then_some(amounts)
    };
    up_to(u64::MAX).or_else(|| up_to(start.largest_pile()))
}

#[component]
pub fn MoveButtons() -> AnyView {
    let context = use_table();
    let buttons = move || match amounts(&context.table.read()) {
        Some(amounts) => {
            let class = if amounts.len() > 5 { "moves many" } else { "moves" };
            let buttons: Vec<_> =
                amounts.into_iter().map(|amount| move_button(context, RwSignal::new(amount.to_string()))).collect();
            view! { <Group class>{buttons}</Group> }.into_any()
        }
        None => view! { <Stepper /> }.into_any(),
    };
    view! { <Keyed by=context.text(Table::setup_key)>{buttons()}</Keyed> }.into_any()
}

/// 0, which is never legal, if the text is no amount.
fn amount_in(typed: &str) -> u64 {
    parse_count(typed, 1..=MAX_AMOUNT).unwrap_or(0)
}

fn move_button(context: &'static TableContext, typed: RwSignal<String>) -> AnyView {
    let amount = move || amount_in(&typed.read());
    let table = context.table;
    let wanted = move || Move { pile: table.read().pile(), amount: amount() };
    let legal = flag(move || table.read().awaits_person() && table.read().shown().position().check(wanted()).is_ok());
    let label = move || match amount() {
        0 => table.read().played.terms.look.verb().to_owned(),
        amount => format!("{} {amount}", table.read().played.terms.look.verb()),
    };
    // Without an amount, the field beside the button already says what is wrong.
    let play =
        move |()| if amount() == 0 { page::select_field("#amount") } else { context.act(Action::Take(wanted())) };
    let point = move || context.preview.set(Some(untrack(wanted)));
    let leave = move || context.preview.set(None);
    view! {
        <div
            on:pointerenter=move |event| if hovers(&event) { point() }
            on:pointerleave=move |_| leave()
            on:focusin=move |_| point()
            on:focusout=move |_| leave()
        >
            <Button class="primary" label enabled=legal explains=true on_press=play />
        </div>
    }
    .into_any()
}

#[component]
fn Stepper() -> AnyView {
    let context = use_table();
    let legal = move || {
        let table = context.table.read_untracked();
        let position = table.shown().position();
        position.rules.takes.from_pile(position.piles[table.pile()]).collect::<Vec<_>>()
    };
    let typed = RwSignal::new(legal().first().unwrap_or(&1).to_string());
    // An amount that is merely too large for this pile is refused when played: the next pile may suit it.
    let problem = move || {
        let typed = typed.read();
        if typed.is_empty() || amount_in(&typed) > 0 {
            return String::new();
        }
        context.table.track();
        let most = legal().last().copied().unwrap_or(MAX_AMOUNT);
        parse_count(&typed, 1..=most).err().map(|why| why.to_string()).unwrap_or_default()
    };
    let amount = move || amount_in(&typed.read_untracked());
    let wanted = move || Move { pile: context.table.read_untracked().pile(), amount: amount() };
    let choose = move |text: String| {
        typed.set(text);
        context.preview.set(Some(wanted()));
    };
    // Steps go from one legal amount to the next, and stop at the ends.
    let step = move |up: bool| {
        let (legal, now) = (legal(), amount());
        let next = match up {
            true => legal.iter().find(|&&amount| amount > now).or(legal.last()),
            false => legal.iter().rfind(|&&amount| amount < now).or(legal.first()),
        };
        choose(next.unwrap_or(&now).to_string());
    };
    let submit = move |()| {
        if amount() > 0 {
            context.act(Action::Take(wanted()));
        }
        page::select_field("#amount");
    };
    view! {
        <Form class="stepper" on_submit=submit>
            <Button label="−" name="Fewer" repeats=true on_press=move |()| step(false) />
            <TextField
                id="amount"
                label="Amount"
                numeric=|| true
                value=move || typed.get()
                problem
                on_input=choose
            />
            <Button label="+" name="More" repeats=true on_press=move |()| step(true) />
            {move_button(context, typed)}
        </Form>
    }
    .into_any()
}
