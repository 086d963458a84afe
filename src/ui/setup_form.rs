//! The form for the next game.

use std::sync::Arc;

use leptos::prelude::*;

use super::app::{App, use_app};
use super::reactive::{effect, text};
use super::rules_form::{Editor, Purpose};
use super::widgets::{Button, Card, Choice, Fold, Form, Group, Line, Status, TextField, Tick, When, choice};
use crate::browser::page;
use crate::game::notation::Keyword;
use crate::game::{Look, Preset, Side};
use crate::link::{First, Versus};
use crate::session::{Draft, Field, PlayAction};

/// Gemstones and Sticks are always on show; the other presets fold away.
const MAIN_PRESETS: usize = 2;

const NEXT_GAME: Purpose =
    Purpose { check: Draft::game_problems, save: |app, draft| app.act(PlayAction::Edit(draft.clone())) };

/// Starts the game that the form describes, or leads to the field that prevents it.
pub fn start_new_game(app: &'static App) {
    if app.play.read_untracked().draft.game().is_err() {
        return page::select_field("[aria-invalid]");
    }
    app.act(PlayAction::NewGame);
    page::scroll_to_top();
}

#[component]
pub fn SetupForm() -> AnyView {
    let app = use_app();
    let form = Editor::new(app.play.read_untracked().draft.clone(), &NEXT_GAME);
    let draft = form.draft;
    // A link, or a game brought back, fills in the form too.
    effect(Box::new(move || {
        let latest = &app.play.read().draft;
        if *latest != *draft.read_untracked() {
            draft.set(latest.clone());
        }
    }));
    let start = move |()| {
        page::focus_home();
        start_new_game(app);
    };
    let piles_label = text(move || match (draft.read().several_piles, draft.read().look) {
        (true, _) => "Pile sizes".to_owned(),
        (_, Look::Count) => "Target".to_owned(),
        _ => "Pile size".to_owned(),
    });
    let pending = move || {
        let waiting = app.play.read().has_pending_changes();
        if waiting { "Applies to the next game" } else { "" }.to_owned()
    };
    view! {
        <Card title="Set up a game" class="setup">
            <Form class="stack" on_submit=start>
                <Players form />
                <Presets form />
                <Starter form />
                {form.numbers(piles_label)}
                <MoreRules form />
                <Status class="pending" says=pending />
                <Button label="Start game" on_press=start />
            </Form>
        </Card>
    }
    .into_any()
}

#[component]
fn Players(form: Editor) -> AnyView {
    let draft = form.draft;
    let name = move |side: Side, id, label: &'static str| {
        view! {
            <TextField
                id
                label
                value=move || draft.read().names[side.index()].clone()
                problem=form.problem(Field::Name(side))
                on_input=move |typed: String| form.edit(&|draft| draft.names[side.index()].clone_from(&typed))
            />
        }
        .into_any()
    };
    view! {
        <Choice
            legend="Opponent"
            labels=Versus::WORDS.iter().map(|(versus, _)| versus.name().into()).collect()
            is_chosen=Arc::new(move |index: usize| draft.read().versus == Versus::WORDS[index].0)
            on_choose=move |index: usize| form.edit(&|draft| draft.versus = Versus::WORDS[index].0)
        />
        <When is=move || draft.read().versus == Versus::Friend>
            <Group class="fields">
                {name(Side::One, "name-1", "Name of Player 1")} {name(Side::Two, "name-2", "Name of Player 2")}
            </Group>
        </When>
    }
    .into_any()
}

#[component]
fn Presets(form: Editor) -> AnyView {
    let is_chosen = move |preset| form.draft.read().preset == Some(preset);
    let choose = move |preset| form.edit(&|draft| draft.choose_preset(preset));
    let folded = |preset: &'static Preset| {
        view! {
            <Group class="preset">
                <Tick
                    kind="radio"
                    group="Game"
                    label=preset.name
                    ticked=move || is_chosen(preset)
                    on_change=move |_| choose(preset)
                />
                <Line says=preset.about />
            </Group>
        }
        .into_any()
    };
    let others: Vec<_> = Preset::ALL[MAIN_PRESETS..].iter().map(folded).collect();
    view! {
        <Choice
            legend="Game"
            labels=Preset::ALL[..MAIN_PRESETS].iter().map(|preset| preset.name.into()).collect()
            is_chosen=Arc::new(move |index: usize| is_chosen(&Preset::ALL[index]))
            on_choose=move |index: usize| choose(&Preset::ALL[index])
        />
        <Line class="story" says=move || form.draft.read().preset.map_or("Your own rules.", |p| p.about).to_owned() />
        <Fold title="More games">{others}</Fold>
    }
    .into_any()
}

#[component]
fn Starter(form: Editor) -> AnyView {
    let draft = form.draft;
    let label = move |side: Side| text(move || draft.read().name(side));
    view! {
        <When is=move || draft.read().versus != Versus::Solo>
            <Group class="starters">
                <Choice
                    legend="Who starts"
                    labels=vec![label(Side::One), label(Side::Two), "Coin toss".into()]
                    is_chosen=Arc::new(move |index: usize| draft.read().first == First::WORDS[index].0)
                    on_choose=move |index: usize| form.edit(&|draft| draft.first = First::WORDS[index].0)
                />
            </Group>
        </When>
    }
    .into_any()
}

#[component]
fn MoreRules(form: Editor) -> AnyView {
    let draft = form.draft;
    let piles = &[(false, "One"), (true, "Several")];
    let looks = &[(Look::Gems, "Gems"), (Look::Sticks, "Matches"), (Look::Count, "Number track")];
    view! {
        <Fold title="More rules">
            {choice("Piles", piles, move || draft.read().several_piles, move |to| form.edit(&|d| d.set_several_piles(to)))}
            {form.kinds()}
            {choice("Pieces", looks, move || draft.read().look, move |to| form.edit(&|draft| draft.look = to))}
            <Tick
                label="Allow hints and undo"
                ticked=move || draft.read().hints
                on_change=move |on| form.edit(&|draft| draft.hints = on)
            />
        </Fold>
    }
    .into_any()
}
