//! The fields for piles, amounts and ending, shared by the setup form, the solver and the number strip.

use leptos::prelude::*;

use super::widgets::{Handler, Text, TextField, When, choice, text};
use crate::game::{Ending, Look};
use crate::session::{Amounts, Draft, Field};

/// A draft, wherever it lives, and what is wrong with it.
#[derive(Clone, Copy)]
pub struct Editor {
    pub draft: Memo<Draft>,
    problems: Memo<Vec<(Field, String)>>,
    save: StoredValue<Handler<Draft>>,
}

impl Editor {
    pub fn new(draft: Memo<Draft>, check: fn(&Draft) -> Vec<(Field, String)>, save: Handler<Draft>) -> Self {
        Self { draft, problems: Memo::new(move |_| check(&draft.read())), save: StoredValue::new(save) }
    }

    /// An editor with a draft of its own, which tells `on_change` of every edit.
    pub fn standalone(first: Draft, check: fn(&Draft) -> Vec<(Field, String)>, on_change: Handler<Draft>) -> Self {
        let draft = RwSignal::new(first);
        let save = move |edited: Draft| {
            draft.set(edited.clone());
            on_change.run(edited);
        };
        Self::new(Memo::new(move |_| draft.get()), check, save.into())
    }

    pub fn edit(self, change: &dyn Fn(&mut Draft)) {
        let mut draft = self.draft.get_untracked();
        change(&mut draft);
        self.save.get_value().run(draft);
    }

    pub fn problem(self, field: Field) -> Text {
        text(move || {
            let problems = self.problems.read();
            problems.iter().find(|(at, _)| *at == field).map(|(_, why)| why.clone()).unwrap_or_default()
        })
    }

    /// The fields for the piles and the amounts.
    pub fn numbers(self, piles_label: Text) -> AnyView {
        let draft = self.draft;
        let listed = move || draft.read().amounts == Amounts::Listed;
        let takes_label = move || {
            let verb = if draft.read().look == Look::Count { "add" } else { "take" };
            format!("{} to {verb}", if listed() { "Amounts" } else { "Most" })
        };
        view! {
            <div class="fields">
                <TextField
                    id="piles"
                    label=piles_label
                    value=move || draft.read().piles.clone()
                    numeric=move || !draft.read().several_piles
                    problem=self.problem(Field::Piles)
                    on_input=move |typed: String| self.edit(&|draft| draft.piles.clone_from(&typed))
                />
                <When is=move || draft.read().amounts != Amounts::Any>
                    <TextField
                        id="takes"
                        label=takes_label
                        value=move || if listed() { draft.read().list.clone() } else { draft.read().most.clone() }
                        numeric=move || !listed()
                        problem=self.problem(Field::Takes)
                        on_input=move |typed: String| self.edit(&|draft| draft.type_amounts(&typed))
                    />
                </When>
            </div>
        }
        .into_any()
    }

    /// The choices of what kind of amounts, and of the ending.
    pub fn kinds(self) -> AnyView {
        let amounts = &[(Amounts::UpTo, "Up to a limit"), (Amounts::Any, "Any amount"), (Amounts::Listed, "A list")];
        let endings = &[(Ending::LastWins, "Wins"), (Ending::LastLoses, "Loses")];
        vec![
            choice(
                "A move takes",
                amounts,
                move || self.draft.read().amounts,
                move |to| self.edit(&|d| d.amounts = to),
            ),
            choice("The last move", endings, move || self.draft.read().ending, move |to| self.edit(&|d| d.ending = to)),
        ]
        .into_any()
    }
}
