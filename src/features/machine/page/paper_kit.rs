use leptos::prelude::*;

use super::TokenFace;
use crate::features::machine::{MachineState, text};
use crate::platform::text::t;
use crate::table::text::rules;
use crate::widgets::NameAndDate;

/// For the way that adds tokens.
const SPARES_OF_A_KIND: usize = 20;

/// Labels and tokens to cut out, which show only on paper.
#[component]
pub fn Kit(state: MachineState) -> impl IntoView {
    let MachineState { machine, .. } = state;
    // A memo, so that training does not draw it anew.
    let wanted = Memo::new(move |_| machine.with(|machine| (machine.start.clone(), machine.rewards)));
    move || {
        let ((start, rewards), machine) = (wanted.get(), machine.read_untracked());
        let learner = &machine.memory.learner;
        let face = |(kind, &amount): (usize, &u64)| view! { <TokenFace kind amount /> };
        let cup = |size: u64| {
            view! {
                <div class="cut-out">
                    <p>{t!("machine-label", count = size)}</p>
                    {learner.amounts().iter().enumerate().take(learner.cup(size).len()).map(face).collect_view()}
                </div>
            }
        };
        let spares = learner
            .amounts()
            .iter()
            .enumerate()
            .flat_map(|kind| vec![kind; if rewards { SPARES_OF_A_KIND } else { 0 }]);
        view! {
            <section class="on-paper kit">
                <NameAndDate />
                <h2>{t!("machine")}</h2>
                <p>{rules::in_full(&start, machine.table.sheet.options.look)} " " {t!("machine-kit")}</p>
                <p>{text::way(rewards)}</p>
                <div class="cut-outs">{learner.sizes().map(cup).collect_view()}</div>
                <div class="cut-outs">{spares.map(face).collect_view()}</div>
            </section>
        }
    }
}
