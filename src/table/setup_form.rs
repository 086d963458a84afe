//! The form for another game. Until Start it changes nothing but the names.

use std::collections::BTreeSet;

use leptos::ev::{Event, KeyboardEvent};
use leptos::prelude::*;

use super::text::names;
use super::{DraftField, FormState, KindFields, NumberFields};
use crate::engine::game::notation::Keyword;
use crate::engine::game::{Look, MAIN_GAMES, Preset, Side};
use crate::engine::{Edit, Field, First, Opponent};
use crate::platform::browser::{address, focus, input, page};
use crate::platform::text::t;
use crate::player::AppState;
use crate::route::Route;
use crate::widgets::{Choice, Landmarks, Radio, Switch};

#[component]
pub fn SetupForm() -> impl IntoView {
    let state: AppState = expect_context();
    let form: FormState = expect_context();
    let landmarks: Landmarks = expect_context();

    let submit = move |event: Event| {
        event.prevent_default();
        if !form.select_first_problem() {
            landmarks.focus_home();
            page::scroll_to_top();
            state.start_form().inspect(|by_link| address::go(&Route::Play(Some(by_link.clone()))));
        }
    };
    let piles_label = move || match form.draft.get() {
        draft if draft.several_piles => t!("field-pile-sizes"),
        draft if draft.look == Look::Count => t!("field-target"),
        _ => t!("field-pile-size"),
    };

    view! {
        <section class="card setup">
            <h2>{t!("setup")}</h2>
            <form class="stack" on:submit=move |event| submit(event.into())>
                <Opponents />
                <Names />
                <Show when=move || form.draft.read().can_be_a_match()>
                    <MatchLength />
                </Show>
                <p class="story">
                    {move || form.draft.read().preset.map_or_else(|| t!("own-rules"), names::preset_story)}
                </p>
                <Show when=move || form.draft.read().opponent != Opponent::Solo>
                    <Starter />
                </Show>
                <NumberFields piles_label />
                <Presets />
                <MoreRules />
                // A sandboxed frame never submits a form, but Enter in a field still clicks this.
                <button type="submit" class="primary" on:click=move |click| submit(click.into())>
                    {t!("setup-start")}
                </button>
            </form>
        </section>
    }
}

#[component]
fn Names() -> impl IntoView {
    let form @ FormState { draft, .. } = expect_context();
    // Enter after a name leads on to the next one, and starts no game.
    let on_key = move |key: KeyboardEvent| {
        if input::is_enter_press(&key) {
            key.prevent_default();
            if let Some(second) =
                form.input(Field::Name(Side::Two)).get_untracked().filter(|second| !focus::is_on(second))
            {
                focus::select(&second);
            }
        }
    };
    view! {
        <Show when=move || draft.read().opponent == Opponent::Friend>
            <div class="fields" on:keydown=on_key>
                <DraftField field=Field::Name(Side::One) label=t!("setup-name", number = 1) />
                <DraftField field=Field::Name(Side::Two) label=t!("setup-name", number = 2) />
            </div>
            <p class="note">{t!("names-keep-score")}</p>
        </Show>
    }
}

#[component]
fn MatchLength() -> impl IntoView {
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
        <Show when=move || draft.read().first_to.is_some()>
            <Switch checked=move || draft.read().varies on_change=move |varies| edit.run(Edit::Varies(varies))>
                {t!("match-vary")}
            </Switch>
        </Show>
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
    let explained = move || match draft.read().opponent {
        Opponent::Solo => Some(t!("solo-explained")),
        Opponent::Away => Some(t!("by-link-explained")),
        _ => None,
    };
    view! {
        <div class="field">
            <label for="against">{t!("setup-against")}</label>
            <select id="against" on:change:target=move |event| choose(event.target().value())>
                {Opponent::all().into_iter().map(option).collect_view()}
            </select>
        </div>
        <ShowLet some=explained let:words>
            <p class="note">{words}</p>
        </ShowLet>
    }
}

#[component]
fn Presets() -> impl IntoView {
    let FormState { draft, edit, .. } = expect_context();
    let option = move |preset: &'static Preset| {
        view! {
            <div class="preset">
                <Radio
                    name="more-games"
                    checked=move || draft.read().preset == Some(preset)
                    on_choose=move || edit.run(Edit::Preset(preset))
                >
                    {names::preset(preset)}
                </Radio>
                <p>{names::preset_story(preset)}</p>
            </div>
        }
    };
    view! {
        <details>
            <summary>{t!("setup-more-games")}</summary>
            {Preset::ALL[MAIN_GAMES..].iter().map(option).collect_view()}
        </details>
    }
}

#[component]
fn Starter() -> impl IntoView {
    let FormState { draft, edit, .. } = expect_context();
    let label = move |first| match first {
        First::Side(side) => names::player(&draft.read().name(side)),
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
fn MoreRules() -> impl IntoView {
    let FormState { draft, edit, .. } = expect_context();
    view! {
        <details>
            <summary>{t!("setup-more-rules")}</summary>
            <Choice
                name="several-piles"
                legend=t!("setup-piles")
                options=vec![false, true]
                label=|several| if several { t!("setup-several-piles") } else { t!("setup-one-pile") }
                chosen=move || draft.read().several_piles
                on_choose=move |several| edit.run(Edit::SeveralPiles(several))
            />
            <KindFields />
            <Choice
                name="look"
                legend=t!("setup-pieces")
                options=Look::all()
                label=|look: Look| t!("look", look = look.word())
                chosen=move || draft.read().look
                on_choose=move |look| edit.run(Edit::Look(look))
            />
        </details>
    }
}
