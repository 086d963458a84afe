//! The form for another game. Until Start it changes nothing but the names.

use leptos::ev::Event;
use leptos::prelude::*;

use super::text::{names, rules};
use super::{
    AmountsChoice, EndingChoice, FormState, LookChoice, MatchFields, NameFields, NumberFields, PilesChoice,
    problems_of_game,
};
use crate::engine::game::notation::Keyword;
use crate::engine::{Amounts, Draft, Edit, First, Opponent};
use crate::platform::browser::address;
use crate::platform::text::t;
use crate::player::AppState;
use crate::route::Route;
use crate::widgets::Choice;

/// `on_start` hears that its game is on Play's table.
#[component]
pub fn SetupForm(
    /// What it holds until it is edited, if not the game on the table.
    #[prop(optional)]
    blank: Option<Draft>,
    #[prop(into)] on_start: Callback<()>,
) -> impl IntoView {
    let state: AppState = expect_context();
    let draft = Signal::derive(move || state.draft.get().or_else(|| blank.clone()).unwrap_or_else(|| state.form()));
    let form = FormState::new(draft, problems_of_game, move |edit| state.edit_form(draft.get_untracked(), edit));
    // Where no field says how many to take, the choice that does is no rarer one.
    let has_no_limit = !matches!(draft.read_untracked().amounts, Amounts::UpTo | Amounts::Listed);
    provide_context(form);

    let submit = move |event: Event| {
        event.prevent_default();
        if !form.select_first_problem() {
            match state.start_form(&draft.get_untracked()) {
                Some(by_link) => address::go(&Route::Play(Some(by_link))),
                None => on_start.run(()),
            }
        }
    };
    let summary = move || form.draft.read().game().map(|sheet| rules::summary(&sheet, &state.names()));

    view! {
        <form class="stack setup" on:submit=move |event| submit(event.into())>
            <NumberFields />
            {has_no_limit.then(|| view! { <AmountsChoice /> })}
            <EndingChoice />
            <Show when=move || form.draft.read().opponent != Opponent::Solo>
                <Starter />
            </Show>
            <RarerChoices with_amounts=!has_no_limit />
            <div class="stack foot">
                <p role="status" class="summary">
                    {move || summary().unwrap_or_default()}
                </p>
                // A sandboxed frame never submits a form, but Enter in a field still clicks this.
                <button type="submit" class="primary" on:click=move |click| submit(click.into())>
                    {t!("setup-start")}
                </button>
            </div>
        </form>
    }
}

#[component]
fn Starter() -> impl IntoView {
    let state: AppState = expect_context();
    let FormState { draft, edit, .. } = expect_context();
    let label = move |first| match first {
        First::Side(side) => names::player(&draft.read().options().name(side, &state.names()[side.index()])),
        First::Coin => t!("setup-coin"),
    };
    view! {
        <div class="starters">
            <Choice
                name="first"
                legend=t!("setup-starter")
                options=First::all()
                label
                chosen=move || draft.read().first
                on_choose=move |first| edit.run(Edit::First(first))
            />
        </div>
    }
}

#[component]
fn RarerChoices(with_amounts: bool) -> impl IntoView {
    let FormState { draft, .. } = expect_context();
    view! {
        <details>
            <summary>{t!("setup-more")}</summary>
            <Opponents />
            <Show when=move || draft.read().opponent == Opponent::Friend>
                <NameFields />
            </Show>
            <Show when=move || draft.read().can_be_a_match()>
                <MatchFields />
            </Show>
            <PilesChoice />
            {with_amounts.then(|| view! { <AmountsChoice /> })}
            <LookChoice />
        </details>
    }
}

#[component]
fn Opponents() -> impl IntoView {
    let FormState { draft, edit, .. } = expect_context();
    let choose = move |word: String| _ = Opponent::from_word(&word).map(|chosen| edit.run(Edit::Opponent(chosen)));
    let option = move |opponent: Opponent| {
        view! {
            <option value=opponent.word() prop:selected=move || draft.read().opponent == opponent>
                {names::opponent(opponent)}
            </option>
        }
    };
    view! {
        <div class="field">
            <label for="against">{t!("setup-against")}</label>
            <select id="against" on:change:target=move |event| choose(event.target().value())>
                {Opponent::all().into_iter().map(option).collect_view()}
            </select>
        </div>
    }
}
