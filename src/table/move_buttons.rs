//! One button for each amount, or a stepper when there are too many.

use leptos::either::Either;
use leptos::html;
use leptos::prelude::*;

use super::text::{names, queen};
use super::{Stepper, Story, TableState};
use crate::engine::TableAction;
use crate::engine::game::{Game, Move, Position};
use crate::platform::browser::clock;
use crate::platform::browser::input::{Shortcut, hovers, on_shortcut};
use crate::platform::text::t;
use crate::player::AppState;

const MOST_BUTTONS: usize = 10;
const MOST_IN_ONE_ROW: usize = 5;
const NEXT_DIGIT_MILLISECONDS: u64 = 1_500;

/// The start of an amount that may go on, as 1 may to 16.
struct PendingDigits {
    amount: u64,
    game: Game,
    until: u64,
}

#[component]
pub fn MoveButtons() -> impl IntoView {
    let TableState { table, .. } = expect_context();
    // The buttons depend on the start alone, so that none moves between turns.
    let start = Memo::new(move |_| table.read().game().start().clone());
    move || match start.with(button_amounts) {
        Some(amounts) => Either::Left(view! { <AmountButtons amounts /> }),
        None => Either::Right(view! { <Stepper /> }),
    }
}

/// All the amounts of the rule, or else those that fit a pile, if they are few enough.
fn button_amounts(start: &Position) -> Option<Vec<u64>> {
    let is_few = |amounts: &Vec<u64>| amounts.len() <= MOST_BUTTONS;
    let of_rule =
        start.subtraction().map(|start| start.rules.takes.from_pile(u64::MAX).take(MOST_BUTTONS + 1).collect());
    let that_fit = || start.sources().into_iter().map(|from| start.amounts(from).collect()).max_by_key(Vec::len);
    of_rule.filter(is_few).or_else(|| that_fit().filter(is_few))
}

#[component]
fn AmountButtons(amounts: Vec<u64>) -> impl IntoView {
    let TableState { table, act, .. } = expect_context();
    let AppState { settings, .. } = expect_context();
    let take = move |amount| {
        let from = table.read_untracked().source();
        act.run(TableAction::Take(Move { from, amount }));
    };
    let buttons: Vec<_> = amounts.iter().map(|&amount| (amount, NodeRef::<html::Button>::new())).collect();

    let pending = StoredValue::new(None::<PendingDigits>);
    let targets = buttons.clone();
    on_shortcut(move |shortcut| {
        let (Shortcut::Digit(digit), false) = (shortcut, settings.read_untracked().no_shortcuts) else { return false };
        let (game, now) = (table.read_untracked().game().clone(), clock::now());
        let earlier = pending.write_value().take().filter(|earlier| earlier.game == game && now < earlier.until);
        let so_far = earlier.map_or(0, |earlier| earlier.amount);
        let amount = 10 * so_far + digit;
        if amounts.iter().any(|&longer| is_start_of(amount, longer)) {
            pending.set_value(Some(PendingDigits { amount, game, until: now + NEXT_DIGIT_MILLISECONDS }));
            // Enter then plays what has been typed so far.
            let own_button = targets.iter().find(|(offered, _)| *offered == amount);
            if let Some(button) = own_button.and_then(|(_, button)| button.get_untracked()) {
                _ = button.focus();
            }
        } else {
            take(if amount == 0 { 10 } else { amount });
        }
        true
    });

    let is_many = buttons.len() > MOST_IN_ONE_ROW;
    let button =
        move |(amount, node_ref)| view! { <MoveButton amount=Some(amount) node_ref on_press=move || take(amount) /> };
    view! {
        <div class="moves" class:many=is_many>
            {buttons.into_iter().map(button).collect_view()}
        </div>
    }
}

/// Ten does not count as longer, because the key 0 plays it.
fn is_start_of(typed: u64, amount: u64) -> bool {
    amount > 10 && amount != typed && amount.to_string().starts_with(&typed.to_string())
}

/// Previews its move when pointed at. An illegal one looks disabled but can be pressed, to be told the reason.
#[component]
pub fn MoveButton(
    /// `None` while the stepper holds no amount.
    #[prop(into)]
    amount: Signal<Option<u64>>,
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional)] node_ref: NodeRef<html::Button>,
) -> impl IntoView {
    let state @ TableState { table, preview, .. } = expect_context();
    let player = move || table.with(|table| table.friend_to_move().map(|side| names::player(&table.sheet.name(side))));
    let wanted = move || amount.get().map(|amount| Move { from: table.read().source(), amount });
    let is_legal = move || {
        wanted()
            .is_some_and(|wanted| table.with(|table| table.awaits_person() && table.position().play(wanted).is_ok()))
    };
    let AppState { settings, .. } = expect_context();
    // A second tap falls into the computer's pause. One after that is the next move.
    let is_paced = move || table.read().sheet.level().is_some() && !settings.read().instant;
    let story = move || Story::of(&table.read().sheet);
    let way = move || (story() == Story::Queen).then(|| queen::way(table.read().source()));
    let label = move || {
        let look = story().word();
        match amount.get() {
            Some(amount) => t!("move-button", look = look, amount = amount.to_string(), count = amount),
            None => t!("move-button-blank", look = look),
        }
    };
    // The queen's button shows an arrow and a number.
    let face = move || way().and(amount.get()).map_or_else(label, |steps| steps.to_string());
    view! {
        <div>
            <button
                type="button"
                class="primary"
                class:lit=move || wanted().is_some() && wanted() == state.suggested()
                node_ref=node_ref
                aria-label=label
                data-amount=amount
                data-way=way
                data-player=player
                data-repeats=is_paced
                aria-disabled=move || (!is_legal()).then_some("true")
                on:click=move |_| on_press.run(())
                on:pointerenter=move |pointer| {
                    if hovers(&pointer) {
                        preview.set(wanted())
                    }
                }
                on:pointerleave=move |_| preview.set(None)
                on:focus=move |_| preview.set(wanted())
                on:blur=move |_| preview.set(None)
            >
                <span>{face}</span>
            </button>
        </div>
    }
}
