use std::time::Duration;

use leptos::prelude::*;

use crate::browser::clock;
use crate::model::MachineAction;
use crate::study::Rival;
use crate::ui::state::Activities;
use crate::ui::text::{self, t};
use crate::ui::widgets::{Button, Choice};

/// Slow enough for the cups to be seen changing, and for Stop to be pressed.
const BETWEEN_GAMES: Duration = Duration::from_millis(20);

#[derive(Clone, Copy, Default)]
struct Run {
    played: u64,
    wanted: u64,
}

#[component]
pub fn Training() -> impl IntoView {
    let activities @ Activities { machine, .. } = expect_context();
    let run = RwSignal::new(Run::default());
    let is_running = move || run.with(|run| run.played < run.wanted);
    let play_one = move || {
        activities.dispatch_machine(MachineAction::Train);
        run.write().played += 1;
    };
    Effect::new(move || {
        if is_running() {
            clock::after(BETWEEN_GAMES, move || untrack(is_running).then(play_one).unwrap_or_default());
        }
    });
    let train = move |games: u64| {
        // Pressed during a run, it makes the run longer.
        let so_far = if untrack(is_running) { run.get_untracked() } else { Run::default() };
        run.set(Run { wanted: so_far.wanted + games, ..so_far });
        play_one();
    };
    let lesson = move || match &machine.read().last_lesson {
        _ if is_running() => t!("machine-training"),
        Some(lesson) => text::machine::lesson(lesson),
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
                    max=move || run.get().wanted
                    value=move || run.get().played
                ></progress>
                <Button on_press=move || run.set(Run::default())>{t!("machine-stop")}</Button>
            </Show>
        </div>
        <p role="status" class="moral">
            {lesson}
        </p>
        <Choice
            name="rival"
            legend=t!("machine-rival")
            options=vec![Rival::Perfect, Rival::Random, Rival::Itself]
            label=text::machine::rival
            chosen=move || machine.read().rival
            on_choose=move |rival| activities.dispatch_machine(MachineAction::SetRival(rival))
        />
    }
}
