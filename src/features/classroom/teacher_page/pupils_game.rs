//! A pupil's game in review, over the results. Nothing done here is saved.

use leptos::prelude::*;

use crate::engine::{Options, Scoresheet, Table, TableAction};
use crate::features::classroom::text;
use crate::features::learn::{TaskResult, numbered_task};
use crate::platform::text::{isolated, paragraph, t};
use crate::table::text::status;
use crate::table::{Coach, History, ReviewButton, Stage, TableState};
use crate::widgets::{Button, Dialog};

/// A cell of the results.
#[derive(Clone)]
pub struct Opened {
    pub name: String,
    /// The task's, from 0.
    pub place: usize,
    pub result: TaskResult,
}

#[component]
pub fn PupilsGame(opened: RwSignal<Option<Opened>>, is_open: RwSignal<bool>) -> impl IntoView {
    view! {
        <ShowLet some=opened let:opened>
            <Dialog
                title=t!(
                    "pupils-game", name = isolated(&opened.name), task = numbered_task(opened.place, &opened.result.task)
                )
                is_open
                fills_screen=true
            >
                <Review opened=opened.clone() on_done=move || is_open.set(false) />
            </Dialog>
        </ShowLet>
    }
}

#[component]
fn Review(opened: Opened, #[prop(into)] on_done: Callback<()>) -> impl IntoView {
    let Opened { name, result, .. } = opened;
    let game = result.game().cloned().unwrap_or_default();
    let about = match &result.win {
        Some(_) => t!("pupils-game-won"),
        None if game.is_over() => t!("pupils-game-last"),
        None => t!("pupils-game-unfinished"),
    };
    let sheet = Scoresheet::new(game, Options { look: result.task.look(), ..Options::default() });
    let own = RwSignal::new(Table::of_another(name, sheet));
    let table = MappedSignal::new(own, |table| table, |table| table);
    provide_context(TableState::new(table, move |action| match action {
        TableAction::LeaveReview => on_done.run(()),
        action => _ = own.write().apply(action),
    }));
    let way_back = move |class| {
        view! {
            <Button icon="teacher" class on_press=on_done>
                {t!("back-to-results")}
            </Button>
        }
    };
    view! {
        <div class="play pupils-game">
            <div class="lead-in">
                <p class="card question">{paragraph([text::result(&result), about])}</p>
            </div>
            <Stage
                score=t!("against")
                moral=move || table.with(status::moral)
                ending=move || {
                    view! {
                        {way_back("primary")}
                        <ReviewButton />
                    }
                }
            >
                {way_back("")}
            </Stage>
            <div class="side">
                <Coach />
                <History />
            </div>
        </div>
    }
}
