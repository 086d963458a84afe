//! The fields for piles, amounts and ending, shared by every form that describes a game.

use leptos::prelude::*;

use super::{FormState, wording};
use crate::engine::game::notation::Keyword;
use crate::engine::game::{Ending, Look};
use crate::engine::{Amounts, Edit, Field, Typed};
use crate::platform::text::{current_language, t};
use crate::widgets::{Choice, TextField};

/// The piles and the amounts, as typed.
#[component]
pub fn NumberFields() -> impl IntoView {
    let FormState { draft, .. } = expect_context();
    let piles_label = move || match &*draft.read() {
        draft if draft.several_piles => t!("field-pile-sizes"),
        draft if draft.look == Look::Count => t!("field-target"),
        _ => t!("field-pile-size"),
    };
    let is_list = move || draft.read().amounts == Amounts::Listed;
    let takes_label = move || {
        let look = draft.read().look.word();
        if is_list() { t!("field-amounts", look = look) } else { t!("field-most", look = look) }
    };
    view! {
        <div class="fields">
            <DraftField field=Field::Piles label=piles_label numeric=move || !draft.read().several_piles />
            <Show when=move || matches!(draft.read().amounts, Amounts::UpTo | Amounts::Listed)>
                <DraftField field=Field::Takes label=takes_label numeric=move || !is_list() />
            </Show>
        </div>
    }
}

#[component]
pub fn AmountsChoice(#[prop(default = Amounts::all())] kinds: Vec<Amounts>) -> impl IntoView {
    let FormState { draft, edit, .. } = expect_context();
    let amounts_label = |amounts| match amounts {
        Amounts::UpTo => t!("amounts-kind-up-to"),
        Amounts::Any => t!("amounts-kind-any"),
        Amounts::Listed => t!("amounts-kind-listed"),
        Amounts::Named(game) => wording(&game.setup().rules().takes).short_rule(),
    };
    view! {
        <Choice
            name="amounts"
            legend=move || t!("amounts-kind", look = draft.read().look.word())
            options=kinds
            label=amounts_label
            chosen=move || draft.read().amounts
            on_choose=move |amounts| edit.run(Edit::Amounts(amounts))
        />
    }
}

#[component]
pub fn EndingChoice() -> impl IntoView {
    let FormState { draft, edit, .. } = expect_context();
    view! {
        <Choice
            name="ending"
            legend=t!("ending-legend")
            options=vec![Ending::LastWins, Ending::LastLoses]
            label=|ending: Ending| t!("ending-choice", ending = ending.word())
            chosen=move || draft.read().ending
            on_choose=move |ending| edit.run(Edit::Ending(ending))
        />
    }
}

#[component]
pub fn PilesChoice() -> impl IntoView {
    let FormState { draft, edit, .. } = expect_context();
    view! {
        <Choice
            name="several-piles"
            legend=t!("setup-piles")
            options=vec![false, true]
            label=|several| if several { t!("setup-several-piles") } else { t!("setup-one-pile") }
            chosen=move || draft.read().several_piles
            on_choose=move |several| edit.run(Edit::SeveralPiles(several))
        />
    }
}

#[component]
pub fn LookChoice() -> impl IntoView {
    let FormState { draft, edit, .. } = expect_context();
    view! {
        <Choice
            name="look"
            legend=t!("setup-pieces")
            options=Look::all()
            label=|look: Look| t!("look", look = look.word())
            chosen=move || draft.read().look
            on_choose=move |look| edit.run(Edit::Look(look))
        />
    }
}

/// One text field of the form, with what is wrong in it.
#[component]
pub fn DraftField(
    field: Field,
    #[prop(into)] label: Signal<String>,
    #[prop(optional, into)] numeric: Signal<bool>,
) -> impl IntoView {
    let form: FormState = expect_context();
    let id = match field {
        Field::Piles => "piles",
        Field::Takes => "takes",
        Field::LastAmount => "last-amount",
    };
    let problem = Signal::derive(move || {
        form.problems.get().into_iter().find_map(|(own, words)| (own == field).then_some(words))
    });
    let on_input = move |text| form.edit.run(Edit::Type(field, Typed { text, numerals: current_language().numerals }));
    view! {
        <TextField
            id
            label
            numeric
            problem
            node_ref=form.input(field)
            value=move || form.draft.read().typed(field).to_owned()
            on_input
        />
    }
}
