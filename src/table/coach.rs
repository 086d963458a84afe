//! Hints and "Why?", each only when asked for.

use leptos::html;
use leptos::prelude::*;

use super::text::advice;
use super::{Story, TableState, Why};
use crate::engine::{MOVE_STEP, TableAction, WhyStep};
use crate::platform::browser::{clock, page};
use crate::platform::text::t;
use crate::route::Route;
use crate::widgets::{Button, Landmarks};

#[component]
pub fn Coach() -> impl IntoView {
    let TableState { table, act, .. } = expect_context();
    let landmarks: Landmarks = expect_context();
    let card = NodeRef::<html::Div>::new();
    let is_open = move || table.read().shows_help();
    let story = move || Story::of(&table.read().sheet);
    let step = move || table.read().why;

    let class = move || match (table.read().shows_brief_hint(), is_open()) {
        (true, _) => "coach card brief",
        (false, true) => "coach card",
        (false, false) => "unseen",
    };

    // On a phone all but brief help is below the table, so the page scrolls to it, and back when it closes.
    let help_on_show = Memo::new(move |_| table.with(|table| (table.hint, table.why)));
    let scroll = move || match card.get_untracked() {
        Some(card) if untrack(is_open) => page::reveal(&card),
        _ => landmarks.reveal_scene(),
    };
    Effect::new(move |earlier_run: Option<()>| {
        help_on_show.get();
        if earlier_run.is_some() {
            clock::after_render(scroll);
        }
    });

    view! {
        // It stays in the page when closed, because a live region must be there before it speaks.
        <div node_ref=card class=class>
            <p role="status">{move || table.with(advice::advice)}</p>
            <div aria-live="polite">
                <Show when=move || step() == Some(WhyStep::Move)>
                    <p>{move || table.with(advice::what_comes_next)}</p>
                </Show>
                <Show when=move || step() == Some(WhyStep::Pattern)>
                    <Why position=move || table.read().position() story />
                </Show>
            </div>
            <Show when=is_open>
                <div class="buttons">
                    <Show when=move || table.read().hint != 0>
                        <Button
                            repeats=true
                            disabled=move || !table.read().can_hint()
                            on_press=move || act.run(TableAction::Hint)
                        >
                            {t!("tell-me-more")}
                        </Button>
                    </Show>
                    // It tells the whole trick, so it waits until the move has been given away.
                    <Show when=move || { table.read().hint >= MOVE_STEP }>
                        <Button on_press=move || act.run(TableAction::Why)>{t!("why")}</Button>
                    </Show>
                    <Show when=move || step() == Some(WhyStep::Move) && !table.read().position().is_over()>
                        <Button on_press=move || act.run(TableAction::Why)>{t!("show-pattern")}</Button>
                    </Show>
                    <Show when=move || step() == Some(WhyStep::Pattern) && table.read().sheet.options.hints>
                        <a class="button" href=move || Route::Solver(Some(table.read().position())).to_string()>
                            {move || t!("open-in-solver", look = story().word())}
                        </a>
                    </Show>
                    <Button on_press=move || act.run(TableAction::CloseHelp)>{t!("close")}</Button>
                </div>
            </Show>
        </div>
    }
}
