use leptos::prelude::*;

use super::{PuzzleAction, Puzzles, TOP_LEVEL, text};
use crate::engine::game::Side;
use crate::platform::text::t;
use crate::table::{ReviewButton, Stage, TablePage, TableState};
use crate::widgets::Button;

#[component]
pub fn EndlessPage(puzzles: Puzzles) -> impl IntoView {
    let Puzzles { endless } = puzzles;
    let table = MappedSignal::new(*endless, |endless| &endless.table, |endless| &mut endless.table);
    provide_context(TableState::new(table, move |action| puzzles.dispatch(PuzzleAction::Table(action))));
    let has_news = move || endless.with(|endless| endless.table.is_fresh() && !text::new_rules(endless).is_empty());
    view! {
        <TablePage
            title=move || endless.with(text::title)
            beside_title=move || view! { <Levels level=move || endless.read().level /> }
            task=move || endless.with(text::task)
            has_news
            side=move || {
                view! { <p class="card note">{move || t!("puzzles-explained", best = endless.read().best_run)}</p> }
            }
        >
            <Stage
                score=t!("against")
                moral=move || endless.with(text::moral)
                ending=move || view! { <Ending puzzles /> }
            >
                <Show when=move || endless.read().has_result()>
                    <Button icon="puzzle" on_press=move || puzzles.dispatch(PuzzleAction::Next)>
                        {t!("next-puzzle")}
                    </Button>
                </Show>
            </Stage>
        </TablePage>
    }
}

/// The player's level. The title and the words after a result say the same.
#[component]
fn Levels(#[prop(into)] level: Signal<u64>) -> impl IntoView {
    let bar =
        move |bar: u64| view! { <i class:reached=move || { bar <= level.get() } style:--level=bar.to_string()></i> };
    view! {
        <span class="levels" aria-hidden="true" data-level=level>
            {(1..=TOP_LEVEL).map(bar).collect_view()}
        </span>
    }
}

#[component]
fn Ending(puzzles: Puzzles) -> impl IntoView {
    let TableState { table, .. } = expect_context();
    let next = move |class| {
        view! {
            <Button class on_press=move || puzzles.dispatch(PuzzleAction::Next)>
                {t!("next-puzzle")}
            </Button>
        }
    };
    view! {
        <Show
            when=move || table.read().sheet.winner() == Some(Side::Two)
            fallback=move || (next("primary"), view! { <ReviewButton /> })
        >
            <ReviewButton class="primary" />
            <Button class="other" on_press=move || puzzles.dispatch(PuzzleAction::TryAgain)>
                {t!("try-again")}
            </Button>
            {next("other")}
        </Show>
    }
}
