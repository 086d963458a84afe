use std::time::Duration;

use leptos::prelude::*;
use rand::RngExt;

use crate::engine::game::Position;
use crate::features::machine::{MachineAction, MachineState, Rival, text};
use crate::platform::browser;
use crate::platform::browser::clock;
use crate::platform::text::t;
use crate::widgets::{Button, Choice};

/// Slow enough for the cups to be seen changing, and for Stop to be pressed.
const BETWEEN_GAMES: Duration = Duration::from_millis(20);

/// A run that has ended is remembered this long, in case another tab turns out to have overwritten its last games.
const GRACE: Duration = Duration::from_secs(2);

#[derive(Clone)]
struct Run {
    id: u32,
    start: Position,
    wanted: u64,
}

#[component]
pub fn Training(state: MachineState) -> impl IntoView {
    let MachineState { machine, .. } = state;
    let latest = RwSignal::new(None::<Run>);
    let played = move |run: &Run| machine.read().played_in(run.id);
    let running = move || latest.get().filter(|run| run.start == machine.read().start && played(run) < run.wanted);
    let is_running = move || running().is_some();
    let play_one = move || untrack(running).into_iter().for_each(|run| state.dispatch(MachineAction::Train(run.id)));
    Effect::new(move || {
        if is_running() {
            clock::after(BETWEEN_GAMES, play_one);
        } else if latest.read().is_some() {
            clock::after(GRACE, move || latest.set(None));
        }
    });
    let train = move |games: u64| {
        // Pressed during a run, it makes the run longer.
        let new = || Run { id: browser::rng().random(), start: machine.get_untracked().start, wanted: 0 };
        let so_far = untrack(running).unwrap_or_else(new);
        latest.set(Some(Run { wanted: so_far.wanted + games, ..so_far }));
        play_one();
    };
    let lesson = move || match &machine.read().last_lesson {
        _ if is_running() => t!("machine-training"),
        Some(lesson) => text::lesson(lesson),
        None => String::new(),
    };
    view! {
        <div class="buttons train">
            {[1, 10, 100]
                .map(|games| {
                    view! {
                        <Button class="primary" repeats=true on_press=move || train(games)>
                            {t!("machine-train", count = games)}
                        </Button>
                    }
                })}
        </div>
        <div class="run">
            <p class="games-played">{move || t!("machine-games", count = machine.read().memory.games)}</p>
            <Show when=is_running>
                <progress
                    aria-label=t!("machine-training")
                    max=move || running().map(|run| run.wanted)
                    value=move || running().as_ref().map(played)
                ></progress>
                <Button on_press=move || latest.set(None)>{t!("machine-stop")}</Button>
            </Show>
        </div>
        <p role="status" class="moral">
            {lesson}
        </p>
        <Choice
            name="rival"
            legend=t!("machine-rival")
            options=vec![Rival::Perfect, Rival::Random, Rival::Itself]
            label=text::rival
            chosen=move || machine.read().rival
            on_choose=move |rival| state.dispatch(MachineAction::SetRival(rival))
        />
    }
}
