use leptos::ev::KeyboardEvent;
use leptos::html;
use leptos::prelude::*;

use super::text::errors;
use super::{MoveButton, TableState};
use crate::engine::game::notation::{NotationError, parse_count};
use crate::engine::game::{MAX_AMOUNT, Move};
use crate::engine::{Table, TableAction};
use crate::platform::browser::focus;
use crate::platform::browser::input::{Shortcut, is_enter_press, on_shortcut};
use crate::platform::text::{current_language, t};
use crate::player::AppState;
use crate::widgets::{Button, Landmarks, TextField};

/// A field for the amount, with steps from one legal amount to the next.
#[component]
pub fn Stepper() -> impl IntoView {
    let state @ TableState { table, act, preview, .. } = expect_context();
    let AppState { settings, .. } = expect_context();
    let input = NodeRef::<html::Input>::new();
    // What was typed stands until the player picks other pieces, or a hint names a move.
    let suggested = Memo::new(move |_| state.suggested().map(|suggested| suggested.amount));
    let entry = RwSignal::new((None, table.with_untracked(legal_amounts).first().unwrap_or(&1).to_string()));
    let typed = Signal::derive(move || match (entry.get(), suggested.get()) {
        ((typed_over, _), Some(amount)) if typed_over != Some(amount) => amount.to_string(),
        ((_, text), _) => text,
    });

    let amount = Signal::derive(move || read_amount(&typed.read(), MAX_AMOUNT).ok());
    let wanted = move || amount.get().map(|amount| Move { from: table.read().source(), amount });
    // An amount that is merely too large for this pile is refused when played: the next pile may suit it.
    let problem = Signal::derive(move || {
        if typed.read().is_empty() || amount.get().is_some() {
            return None;
        }
        let most = table.with(legal_amounts).pop().unwrap_or(MAX_AMOUNT);
        read_amount(&typed.read(), most).err().as_ref().map(errors::notation)
    });

    let choose = move |text| {
        entry.set((suggested.get_untracked(), text));
        preview.set(wanted());
    };
    let step_down = move || {
        let legal = table.with(legal_amounts);
        let below = legal.iter().rfind(|&&legal| Some(legal) < amount.get());
        choose(below.or(legal.first()).unwrap_or(&1).to_string());
    };
    let step_up = move || {
        let legal = table.with(legal_amounts);
        let above = legal.iter().find(|&&legal| Some(legal) > amount.get());
        choose(above.or(legal.last()).unwrap_or(&1).to_string());
    };
    let select_field = move || {
        if let Some(input) = input.get_untracked() {
            focus::select(&input);
        }
    };
    // Another game reuses the field. If that kept the focus, a digit would lengthen its new amount and not replace it.
    let landmarks: Landmarks = expect_context();
    on_cleanup(move || {
        if input.try_get_untracked().flatten().is_some_and(|input| focus::is_on(&input)) {
            landmarks.focus_home();
        }
    });
    let play = move || match wanted() {
        Some(wanted) => act.run(TableAction::Take(wanted)),
        None => select_field(),
    };

    let keys_play = move || !settings.read_untracked().no_shortcuts;
    // "12" must not play 1 and then 2, so a digit goes on into the field.
    on_shortcut(move |shortcut| {
        if matches!(shortcut, Shortcut::Digit(_)) && keys_play() {
            select_field();
        }
        false
    });
    // The field keeps the focus from move to move, so it passes on Enter and the piles' letters.
    let on_key = move |key: KeyboardEvent| match Shortcut::of(&key) {
        _ if !input.get_untracked().is_some_and(|input| focus::is_on(&input)) => {}
        Some(Shortcut::Letter(letter)) if keys_play() => {
            if let Some(from) = table.with_untracked(|table| table.lettered_source(letter)) {
                key.prevent_default();
                act.run(TableAction::ChooseSource(from));
            }
        }
        _ if is_enter_press(&key) => {
            play();
            select_field();
        }
        _ => {}
    };

    view! {
        <div class="stepper" on:keydown=on_key>
            <Button name=t!("fewer") repeats=true on_press=step_down>
                "−"
            </Button>
            <TextField id="amount" label=t!("amount") node_ref=input numeric=true value=typed problem on_input=choose />

            <Button name=t!("more") repeats=true on_press=step_up>
                "+"
            </Button>
            <MoveButton amount on_press=play />
        </div>
    }
}

fn legal_amounts(table: &Table) -> Vec<u64> {
    table.position().amounts(table.source()).collect()
}

fn read_amount(typed: &str, most: u64) -> Result<u64, NotationError> {
    parse_count(&current_language().numerals.read(typed, false)?, 1..=most)
}
