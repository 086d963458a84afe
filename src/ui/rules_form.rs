//! The fields for piles, amounts and ending, shared by the setup form, the solver and the number strip.

use leptos::prelude::*;

use super::app::{App, use_app};
use super::reactive::{Text, text};
use super::widgets::{TextField, When, choice};
use crate::game::{Ending, Look};
use crate::session::{Amounts, Draft, Field};

type Check = fn(&Draft) -> Vec<(Field, String)>;

/// A form's draft, and what to do when it is edited.
#[derive(Clone, Copy)]
pub struct Editor {
    pub draft: RwSignal<Draft>,
    app: &'static App,
    purpose: &'static Purpose,
}

pub struct Purpose {
    /// What is wrong with a draft.
    pub check: Check,
    pub save: fn(&'static App, &Draft),
}

impl Editor {
    pub fn new(first: Draft, purpose: &'static Purpose) -> Self {
        Self { draft: RwSignal::new(first), app: use_app(), purpose }
    }

    pub fn edit(self, change: &dyn Fn(&mut Draft)) {
        change(&mut self.draft.write());
        (self.purpose.save)(self.app, &self.draft.read_untracked());
    }

    pub fn problem(self, field: Field) -> Text {
        text(move || {
            let problems = (self.purpose.check)(&self.draft.read());
            problems.into_iter().find(|(at, _)| *at == field).map(|(_, why)| why).unwrap_or_default()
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
