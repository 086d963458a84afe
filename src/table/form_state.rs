use leptos::html;
use leptos::prelude::*;

use super::text::errors;
use crate::engine::{Draft, Edit, Field};
use crate::platform::browser::focus;

/// The form on screen, be it Play's, the solver's or the number strip's. Its page provides this as context.
#[derive(Clone, Copy)]
pub struct FormState {
    pub draft: Signal<Draft>,
    /// Each with the field in which to mend it.
    pub problems: Signal<Vec<(Field, String)>>,
    pub edit: Callback<Edit>,
    inputs: [NodeRef<html::Input>; 3],
}

impl FormState {
    pub fn new(
        draft: Signal<Draft>,
        check: fn(&Draft) -> Vec<(Field, String)>,
        edit: impl Fn(Edit) + Send + Sync + 'static,
    ) -> Self {
        let problems = Signal::derive(move || draft.with(check));
        Self { draft, problems, edit: Callback::new(edit), inputs: Default::default() }
    }

    pub fn input(self, field: Field) -> NodeRef<html::Input> {
        let [piles, takes, last_amount] = self.inputs;
        match field {
            Field::Piles => piles,
            Field::Takes => takes,
            Field::LastAmount => last_amount,
        }
    }

    /// Leads the player to the first field with a mistake, and returns whether there is one.
    pub fn select_first_problem(self) -> bool {
        let field = self.problems.get_untracked().first().map(|&(field, _)| field);
        if let Some(input) = field.and_then(|field| self.input(field).get_untracked()) {
            focus::select(&input);
        }
        field.is_some()
    }
}

/// What keeps a form from starting its game.
pub fn problems_of_game(draft: &Draft) -> Vec<(Field, String)> {
    draft.problems().into_iter().map(errors::problem).collect()
}

/// What keeps a form from being a position for the solver.
pub fn problems_of_position(draft: &Draft) -> Vec<(Field, String)> {
    Vec::from_iter(draft.position().err().map(errors::problem))
}
