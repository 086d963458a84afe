//! The two sheets that add to the work being set.

use leptos::ev::Event;
use leptos::prelude::*;

use crate::engine::game::Preset;
use crate::engine::{Draft, Edit, Scoresheet};
use crate::features::classroom::{Classroom, text};
use crate::features::learn::{CHALLENGES, Challenge, SetWork, Task, TaskPicture, challenge_title, task_in_full};
use crate::platform::text::t;
use crate::table::text::names;
use crate::table::{AmountsChoice, EndingChoice, FormState, LookChoice, NumberFields, PilesChoice, problems_of_game};
use crate::widgets::{Alert, Button, DialogButton, Switch};

#[component]
pub fn AddTasks(classroom: Classroom, work: Signal<SetWork>) -> impl IntoView {
    let (shows_games, shows_challenges) = (RwSignal::new(false), RwSignal::new(false));
    // It outlives its sheet, since the next game is often the last one with another number.
    let draft = RwSignal::new(Draft::of_position(Scoresheet::default().game.start()));
    view! {
        <div class="buttons">
            <DialogButton title=t!("add-game") icon="change" is_open=shows_games>
                <GameForm classroom draft on_done=move || shows_games.set(false) />
            </DialogButton>
            <DialogButton title=t!("add-challenges") icon="map" is_open=shows_challenges>
                <Challenges classroom work on_done=move || shows_challenges.set(false) />
            </DialogButton>
        </div>
    }
}

#[component]
fn GameForm(classroom: Classroom, draft: RwSignal<Draft>, #[prop(into)] on_done: Callback<()>) -> impl IntoView {
    let refusal = RwSignal::new(None);
    let edit = move |edit| {
        let mut draft = draft.write();
        draft.edit(edit);
        // A preset's own range of sizes does not bind a teacher.
        draft.preset = None;
        refusal.set(None);
    };
    let form = FormState::new(draft.into(), problems_of_game, edit);
    provide_context(form);
    let task = move || draft.read().game().ok().as_ref().map(Task::of);
    let add = move |event: Event| {
        event.prevent_default();
        match untrack(task).map(|task| classroom.add_task(task)) {
            Some(Ok(())) => on_done.run(()),
            Some(Err(why)) => refusal.set(Some(text::task_error(why))),
            None => _ = form.select_first_problem(),
        }
    };
    let is_on_show = move |preset: &Preset| task() == Some(Task::game(&preset.setup(), preset.look));
    let option = move |preset: &'static Preset| {
        view! {
            <option value=preset.id prop:selected=move || is_on_show(preset)>
                {names::preset(preset)}
            </option>
        }
    };
    let choose =
        move |id: String| Preset::ALL.iter().filter(|own| own.id == id).for_each(|own| edit(Edit::Preset(own)));
    view! {
        <form class="stack setup" on:submit=move |event| add(event.into())>
            <div class="field">
                <label for="start-from">{t!("add-game-from")}</label>
                <select id="start-from" on:change:target=move |event| choose(event.target().value())>
                    <option prop:selected=move || !Preset::ALL.iter().any(is_on_show)>{t!("add-game-own")}</option>
                    {Preset::ALL.iter().map(option).collect_view()}
                </select>
            </div>
            <LookChoice />
            <NumberFields />
            <EndingChoice />
            <details>
                <summary>{t!("add-game-more")}</summary>
                <PilesChoice />
                <AmountsChoice />
            </details>
            <div class="stack foot">
                <p role="status" class="summary">
                    {move || task().as_ref().map(task_in_full).unwrap_or_default()}
                </p>
                <Alert words=refusal />
                // A sandboxed frame never submits a form, but Enter in a field still clicks this.
                <button type="submit" class="primary" on:click=move |click| add(click.into())>
                    {t!("add-game-confirm")}
                </button>
            </div>
        </form>
    }
}

#[component]
fn Challenges(classroom: Classroom, work: Signal<SetWork>, #[prop(into)] on_done: Callback<()>) -> impl IntoView {
    let refusal = RwSignal::new(None);
    let option = move |challenge: &'static Challenge| {
        let tick = move |is_ticked: bool| {
            if is_ticked {
                refusal.set(classroom.add_task(challenge.into()).err().map(text::task_error));
            } else {
                classroom.change_work(|work| work.remove(&challenge.into()));
                refusal.set(None);
            }
        };
        // A refusal takes the tick back.
        let is_set = move || refusal.with(|_| work.read().place_of(&challenge.into()).is_some());
        view! {
            <Switch checked=is_set on_change=tick>
                <TaskPicture task=challenge.into() />
                <span class="stack">
                    <b>{challenge_title(challenge)}</b>
                    <small>{task_in_full(&challenge.into())}</small>
                </span>
            </Switch>
        }
    };
    view! {
        <div class="stack setup">
            <div class="ticks">{CHALLENGES.iter().map(option).collect_view()}</div>
            <div class="stack foot">
                <Alert words=refusal />
                <Button class="primary" on_press=on_done>
                    {t!("done")}
                </Button>
            </div>
        </div>
    }
}
