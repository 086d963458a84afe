use leptos::prelude::*;

use crate::browser::storage::VAULT;
use crate::browser::{address, clock, page};
use crate::game::{Look, Position};
use crate::link::position_query;
use crate::session::Draft;
use crate::solver::Outcome;
use crate::study::{Finding, MAX_STRIP, Strip};
use crate::ui::app::use_app;
use crate::ui::notices::Notices;
use crate::ui::reactive::{effect, text};
use crate::ui::rules_form::{Editor, Purpose};
use crate::ui::widgets::{Button, Card, Group, Keyed, Line, Link, Status};

const INSTRUCTIONS: &str = "It is your turn, with this many left. Can you force a win? \
                            Mark each number W for a win or L for a loss. At 0 the game is over, so that one is done. Work up from there.";

const RULES: Purpose = Purpose {
    check: Draft::game_problems,
    save: |app, draft| {
        if let Ok(played) = draft.game() {
            app.strip.write().change_to(played.game.setup().start());
            address::replace(&format!("#/learn/strip?{}", position_query(played.game.setup().start())));
        }
    },
};

#[component]
pub fn StripPage(start: Option<Position>) -> AnyView {
    let app = use_app();
    let strip = app.strip;
    if let Some(start) = start {
        if start.piles.len() > 1 {
            app.warning.set("The number strip is for one pile, so it shows the largest.".to_owned());
        }
        strip.write().change_to(&start);
    }
    let form = Editor::new(Draft::of_position(&strip.read().position()), &RULES);
    effect(Box::new(move || app.report(VAULT.save_strip(&strip.read()))));
    let check = move |()| {
        strip.write().check();
        clock::after(0, Box::new(|| page::reveal(".worksheet [role=status]")));
    };
    let way_back = move || {
        let lesson = app.lesson.read();
        let came_from_it = Strip::covering(lesson.table.game().setup().start()) == strip.read().position();
        if came_from_it { super::ladder::address(lesson.challenge) } else { "#/learn".to_owned() }
    };
    let length = move || strip.read().marks.len();
    let rule = move || Look::Gems.rule(&strip.read().position()).join(" ");
    let class = move || format!("strip{}", if strip.read().finding == Some(Finding::Right) { " solved" } else { "" });
    view! {
        <Group class="page wide">
            <Notices />
            <Card title="The number strip" class="worksheet">
                <Line class="lead" says=rule />
                <Line says=INSTRUCTIONS />
                <Line class="note on-screen" says="Tap once for W, twice for L." />
                <Group class>
                    <Keyed by=move || length().to_string()>
                        {(0..length()).map(|size| square(strip, size)).collect::<Vec<_>>()}
                    </Keyed>
                </Group>
                <Group class="buttons on-screen">
                    <Button class="primary" label="Check" on_press=check />
                    <Button label="Clear" on_press=move |()| strip.write().clear() />
                    <Button label="Print" on_press=|()| page::print() />
                    <Link class="button" to=way_back label="Back to Learn" />
                </Group>
                <Status class="lead on-screen" says=move || strip.read().feedback() />
            </Card>
            <Card title="Change the rules" class="on-screen">
                {form.numbers("Pile size".into())}
                {form.kinds()}
                <Line class="note" says=format!("The strip shows sizes up to {MAX_STRIP}. New rules start a blank strip.") />
            </Card>
        </Group>
    }
    .into_any()
}

fn square(strip: RwSignal<Strip>, size: usize) -> AnyView {
    let mark = move || match strip.read().marks.get(size) {
        Some(Some(Outcome::Win)) => ("win", "W", "winning"),
        Some(Some(Outcome::Loss)) => ("loss", "L", "losing"),
        _ => ("blank", "", "not marked"),
    };
    let class = move || {
        let wrong = strip.read().finding == Some(Finding::Wrong(size));
        format!("square {}{}", mark().0, if wrong { " wrong" } else { "" })
    };
    view! {
        <Group class>
            <Line says=size.to_string() />
            <Button
                label=text(move || mark().1.to_owned())
                name=move || format!("{size}: {}", mark().2)
                repeats=true
                enabled=move || size != 0
                on_press=move |()| strip.write().cycle(size)
            />
        </Group>
    }
    .into_any()
}
