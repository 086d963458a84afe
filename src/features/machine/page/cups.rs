//! The cups and their tokens. Their `data-` attributes are the page contract in `docs/links.md`.

use leptos::prelude::*;

use crate::engine::game::notation::joined;
use crate::features::machine::{Change, MachineState, Mastery, Token, mastery, text};
use crate::widgets::Sprite;

#[component]
pub fn Cups(state: MachineState, draws: Signal<Vec<Token>>, shows_marks: RwSignal<bool>) -> impl IntoView {
    let MachineState { machine, .. } = state;
    // After a game its own draws are on show, be it one in training.
    let draws = Signal::derive(move || {
        machine.read().last_lesson.as_ref().map_or_else(|| draws.get(), |lesson| lesson.drawn.clone())
    });
    let cup = move |size: u64| {
        let mark = Signal::derive(move || {
            shows_marks.get().then(|| machine.with(|machine| mastery(&machine.memory.learner, &machine.start, size)))
        });
        let counts = move || machine.read().memory.learner.cups().get(size as usize).map(|counts| joined(counts, ","));
        view! {
            <div
                role="img"
                aria-label=move || text::cup(&machine.read().memory.learner, size, mark.get())
                data-cup=size
                data-tokens=counts
            >
                <Cup state size draws mark />
            </div>
        }
    };
    let has_counts = move || {
        let machine = machine.read();
        machine.rewards || machine.memory.learner.cups().iter().flatten().any(|&count| count > 1)
    };
    view! {
        <div
            class="cups"
            class:crowded=move || { machine.read().memory.learner.sizes().count() > 12 }
            class:counted=has_counts
        >
            <For each=move || machine.read().memory.learner.sizes() key=|&size| size children=cup />
        </div>
    }
}

#[component]
pub fn Cup(
    state: MachineState,
    #[prop(into)] size: Signal<u64>,
    draws: Signal<Vec<Token>>,
    #[prop(into)] mark: Signal<Option<Mastery>>,
) -> impl IntoView {
    let MachineState { machine, .. } = state;
    let slots = move || {
        let (machine, size) = (machine.read(), size.get());
        let changes = machine.last_lesson.as_ref().map_or(&[][..], |lesson| &lesson.changes);
        let slot = |(kind, (amount, count))| {
            let token = Token { size, amount };
            let change = changes.iter().find_map(|change| match *change {
                Change::Added(changed, count) if changed == token => Some(format!("+{count}")),
                Change::Removed(changed, count) if changed == token => Some(format!("−{count}")),
                _ => None,
            });
            view! {
                <div
                    class="slot"
                    class:gone=count == 0
                    class:drawn=draws.read().contains(&token) && count != 0
                    data-change=change
                >
                    <TokenFace kind amount />
                    <b>{(count > 1).then(|| format!("×{count}"))}</b>
                </div>
            }
        };
        machine.memory.learner.cup(size).into_iter().enumerate().map(slot).collect_view()
    };
    view! {
        <div class="beaker" class:in-play=move || draws.read().iter().any(|token| token.size == size.get())>
            <svg class="glass" viewBox="0 0 80 100" preserveAspectRatio="none" aria-hidden="true">
                <use href="#beaker" />
            </svg>
            <div class="slots">{slots}</div>
            <p>{size}</p>
            <ShowLet some=mark let:mark>
                <Sprite name=mark_icon(mark) class="icon mastery" />
            </ShowLet>
        </div>
    }
}

pub fn mark_icon(mark: Mastery) -> &'static str {
    match mark {
        Mastery::Sure => "done",
        Mastery::Unsure => "help",
        Mastery::Unwinnable => "close",
    }
}

/// Each `kind` has its own shape and colour.
#[component]
pub fn TokenFace(kind: usize, amount: u64) -> impl IntoView {
    view! {
        <svg class=format!("token hue-{kind}") viewBox="0 0 40 40" aria-hidden="true">
            <use href=format!("#token-{kind}") />
            <text x="20" y="21">
                {amount}
            </text>
        </svg>
    }
}
