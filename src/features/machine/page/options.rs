//! How the machine learns, what it plays, and forgetting.

use leptos::prelude::*;

use crate::engine::game::Position;
use crate::engine::{Amounts, Draft, Field};
use crate::features::machine::{Learner, MAX_REWARD, MachineAction, MachineState, TooMuchToLearn, text};
use crate::platform::browser::{address, page};
use crate::platform::text::{number, t};
use crate::route::Route;
use crate::table::text::errors;
use crate::table::{AmountsChoice, EndingChoice, FormState, NumberFields};
use crate::widgets::{Button, Choice};

fn start_of(draft: &Draft) -> Result<Position, (Field, String)> {
    let start = draft.position().map_err(errors::problem)?;
    match Learner::new(&start) {
        Ok(_) => Ok(start),
        Err(why) => Err((if why == TooMuchToLearn::Amounts { Field::Takes } else { Field::Piles }, text::limit(why))),
    }
}

#[component]
pub fn MachineOptions(state: MachineState) -> impl IntoView {
    let MachineState { machine, .. } = state;
    let draft = RwSignal::new(Draft::of_position(&machine.read_untracked().start.clone()));
    let on_edit = move |edit| {
        draft.write().edit(edit);
        if let Ok(start) = draft.with_untracked(start_of) {
            _ = state.turn_to(Some(&start));
            address::replace(&Route::Machine(Some(start)));
        }
    };
    provide_context(FormState::new(draft.into(), |draft| start_of(draft).err().into_iter().collect(), on_edit));
    let act = move |action| state.dispatch(action);
    view! {
        <section class="card machine-options">
            <h2>{t!("machine-way")}</h2>
            <Choice
                name="way"
                legend=t!("machine-after-a-game")
                options=vec![false, true]
                label=|rewards| if rewards { t!("machine-reward") } else { t!("machine-discard") }
                chosen=move || machine.read().rewards
                on_choose=move |rewards| act(MachineAction::SetRewards(rewards))
            />
            <p class="note">{move || text::way(machine.read().rewards)}</p>
            <Show when=move || machine.read().rewards>
                <Choice
                    name="add"
                    legend=t!("machine-add")
                    options=(0..=MAX_REWARD).collect()
                    label=number
                    chosen=move || machine.read().add
                    on_choose=move |count| act(MachineAction::SetAdd(count))
                />
                <Choice
                    name="remove"
                    legend=t!("machine-remove")
                    options=(0..=MAX_REWARD).collect()
                    label=number
                    chosen=move || machine.read().remove
                    on_choose=move |count| act(MachineAction::SetRemove(count))
                />
            </Show>
            <div class="buttons">
                <Button disabled=move || machine.read().memory.games == 0 on_press=move || state.forget()>
                    {t!("machine-forget")}
                </Button>
                <Button on_press=page::print>{t!("machine-print")}</Button>
            </div>
            <details>
                <summary>{t!("change-the-rules")}</summary>
                <NumberFields />
                <AmountsChoice kinds=Amounts::SUBTRACTION.to_vec() />
                <EndingChoice />
                <p class="note">{t!("machine-rules-note")}</p>
            </details>
        </section>
    }
}
