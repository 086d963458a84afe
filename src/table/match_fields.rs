use std::collections::BTreeSet;

use leptos::prelude::*;

use super::FormState;
use crate::engine::Edit;
use crate::platform::text::t;
use crate::widgets::{Choice, Switch};

#[component]
pub fn MatchFields() -> impl IntoView {
    let FormState { draft, edit, .. } = expect_context();
    // A link can ask for any length, which is then on offer too.
    let lengths = Memo::new(move |_| BTreeSet::from([None, Some(2), Some(3), Some(5), draft.read().first_to]));
    let label = |wins: Option<u64>| wins.map_or_else(|| t!("match-none"), |wins| t!("match-first-to", wins = wins));
    view! {
        {move || {
            view! {
                <Choice
                    name="match"
                    legend=t!("match-legend")
                    options=lengths.get().into_iter().collect()
                    label
                    chosen=move || draft.read().first_to
                    on_choose=move |wins| edit.run(Edit::FirstTo(wins))
                />
            }
        }}
        // It keeps its room, so that the choices above it do not move in a sheet.
        <div class:invisible=move || draft.read().first_to.is_none()>
            <Switch checked=move || draft.read().varies on_change=move |varies| edit.run(Edit::Varies(varies))>
                {t!("match-vary")}
            </Switch>
        </div>
    }
}
