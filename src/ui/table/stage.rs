//! The scene, the status line and the controls: all that a move needs, on one screen.

use leptos::prelude::*;

use super::board::Board;
use super::controls::{Controls, Tools};
use super::use_table;
use crate::game::notation::Keyword;
use crate::game::{Look, Side};
use crate::link::Versus;
use crate::records::Standing;
use crate::session::{Action, Layout, Table, View};
use crate::ui::reactive::{Drawing, Text};
use crate::ui::widgets::{Alert, Art, Button, Group, Line, Status, When};

const CONFETTI: &str = "<i></i><i></i><i></i><i></i><i></i><i></i><i></i><i></i><i></i><i></i><i></i><i></i>";

#[component]
pub fn Stage(
    /// What stands between the two names.
    #[prop(into)]
    score: Text,
    /// What the banner says of a finished game.
    #[prop(into)]
    moral: Text,
    /// The buttons for a finished game.
    ending: Drawing,
    /// The page's own tools.
    children: Children,
) -> AnyView {
    let table = use_table();
    view! {
        <Group class=table.text(stage_class)>
            <Group class="scene">
                <Art name=table.flag(|table| table.played.terms.look == Look::Gems).choose("forest", "kitchen") class="backdrop" />
                <Group class="signs">
                    <Players score />
                    <Group class="rule">
                        <Line says=table.text(|table| table.rule_sentences()[0].clone() + " ") />
                        <Line says=table.text(|table| table.rule_sentences()[1].clone()) />
                    </Group>
                </Group>
                <When is=table.flag(|table| table.played.terms.versus.level().is_some())>
                    <Art name=table.text(portrait) class="portrait" />
                </When>
                <Board />
                <Line class="count" says=table.text(Table::count) />
                <Line class="badge" says=table.text(badge) />
                <Alert class="refusal" says=table.text(|table| table.refusal.as_ref().map(ToString::to_string).unwrap_or_default()) />
                <When is=table.flag(Table::has_ended)>
                    <Banner moral=moral.clone() />
                </When>
            </Group>
            <Group class="speech">
                <Status class="status" says=table.text(Table::status) />
                <When is=table.flag(|table| matches!(table.view, View::Review(_)) && table.mistake().is_some())>
                    <Button class="primary next-step" label=table.text(Table::retry_label) on_press=table.does(Action::Retry) />
                </When>
            </Group>
            <Controls ending />
            <Group class="tools">
                <Tools />
                {children()}
            </Group>
        </Group>
    }
    .into_any()
}

fn stage_class(table: &Table) -> String {
    let rows = match Layout::rows(table.game().setup().start().piles.len()) {
        1 => "",
        2 => " several",
        3 => " several three-rows",
        _ => " several four-rows",
    };
    format!("stage look-{}{rows}", table.played.terms.look.word())
}

/// The names, each with the mark that its taken pieces carry.
#[component]
fn Players(score: Text) -> AnyView {
    let table = use_table();
    let player = move |mark: &'static str, name: Text| {
        view! {
            <Art name=mark class=mark />
            <Line class="name" says=name />
        }
        .into_any()
    };
    view! {
        <When is=table.flag(|table| table.played.terms.versus != Versus::Solo)>
            <div class="players">
                {player("mark-1", table.text(|table| table.played.name(Side::One).to_owned()))}
                <Line class="score" says=score.clone() />
                {player("mark-2", table.text(|table| table.played.name(Side::Two).to_owned()))}
            </div>
        </When>
    }
    .into_any()
}

#[component]
fn Banner(moral: Text) -> AnyView {
    let table = use_table();
    let lost = |table: &Table| table.played.winner().is_some_and(|winner| !table.played.is_person(winner));
    view! {
        <Group class=table.flag(lost).choose("banner lost", "banner won")>
            <div class="confetti" inner_html=CONFETTI></div>
            <Line class="headline" says=table.text(Table::headline) />
            <p id="moral">{moral.live()}</p>
        </Group>
    }
    .into_any()
}

/// The mood follows the turn and the result only. Gloating over a mistake would give it away.
fn portrait(table: &Table) -> String {
    let mood = match table.played.winner().filter(|_| table.view == View::Live) {
        Some(Side::One) => "sulks",
        Some(Side::Two) => "gloats",
        None if table.computer_to_move().is_some() => "thinks",
        None => "waits",
    };
    format!("{}-{mood}", table.played.terms.look.computer_name().to_ascii_lowercase())
}

fn badge(table: &Table) -> String {
    match table.view {
        View::Review(_) => "Review",
        View::Retry(_) => "Practice",
        _ if table.standing == Standing::Practice => "Practice",
        _ if table.played.assisted => "Assisted",
        _ => table.played.terms.versus.name(),
    }
    .to_owned()
}
