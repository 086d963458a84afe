use leptos::html;
use leptos::prelude::*;

use crate::browser::focus;
use crate::model::{Draft, Edit, Field, Problem};

/// The form on screen, be it Play's, the solver's or the number strip's. Its page provides this as context.
#[derive(Clone, Copy)]
pub struct FormState {
    pub draft: Signal<Draft>,
    pub problems: Signal<Vec<Problem>>,
    pub edit: Callback<Edit>,
    piles_input: NodeRef<html::Input>,
    takes_input: NodeRef<html::Input>,
    last_amount_input: NodeRef<html::Input>,
    name_inputs: [NodeRef<html::Input>; 2],
}

impl FormState {
    pub fn new(
        draft: Signal<Draft>,
        check: fn(&Draft) -> Vec<Problem>,
        edit: impl Fn(Edit) + Send + Sync + 'static,
    ) -> Self {
        Self {
            draft,
            problems: Signal::derive(move || draft.with(check)),
            edit: Callback::new(edit),
            piles_input: NodeRef::new(),
            takes_input: NodeRef::new(),
            last_amount_input: NodeRef::new(),
            name_inputs: Default::default(),
        }
    }

    pub fn input(self, field: Field) -> NodeRef<html::Input> {
        match field {
            Field::Piles => self.piles_input,
            Field::Takes => self.takes_input,
            Field::LastAmount => self.last_amount_input,
            Field::Name(side) => self.name_inputs[side.index()],
        }
    }

    pub fn select(self, field: Field) {
        if let Some(input) = self.input(field).get_untracked() {
            focus::select(&input);
        }
    }

    /// Leads the player to the first field with a mistake, and returns whether there is one.
    pub fn select_first_problem(self) -> bool {
        let field = self.problems.get_untracked().first().map(Problem::field);
        if let Some(field) = field {
            self.select(field);
        }
        field.is_some()
    }
}
