use leptos::prelude::*;

use crate::game::Side;
use crate::records::{Pairing, Standing};
use crate::session::{Action, PlayAction, Table};
use crate::ui::app::{App, use_app};
use crate::ui::notices::Notices;
use crate::ui::reactive::{drawing, effect};
use crate::ui::scoreboard::Scoreboard;
use crate::ui::setup_form::{SetupForm, start_new_game};
use crate::ui::share::Share;
use crate::ui::table::{Coach, History, Stage, use_table};
use crate::ui::widgets::{Button, Group, Line, Link, When};

#[component]
pub fn PlayPage() -> AnyView {
    let app = use_app();
    let offers_learn = RwSignal::new(false);
    effect(Box::new(move || {
        if deserves_learn(app) {
            offers_learn.set(true);
            app.change_settings(&|settings| settings.learn_offered = true);
        } else if !app.play.read().table.game().is_over() {
            offers_learn.set(false);
        }
    }));
    let table = use_table();
    let score = move || {
        let played = &app.play.read().table.played;
        let score = app.library.archive.read().score(played.game.setup().start(), Pairing::of(played));
        format!("{} : {}", score.wins[0], score.wins[1])
    };
    // Against the computer, a swap is offered only to the person who had no chance.
    let had_no_chance = |table: &Table| table.chanceless().is_some_and(|loser| table.played.is_person(loser));
    let ending = drawing(move || {
        view! {
            <Button class="primary" label="Review" on_press=table.does(Action::Review) />
            <Button class="primary" label="Rematch" on_press=move |()| app.act(PlayAction::Rematch) />
            <When is=table.flag(had_no_chance)>
                <Button class="primary" label="Swap who starts" on_press=move |()| app.act(PlayAction::SwapStarter) />
            </When>
        }
        .into_any()
    });
    view! {
        <Group class="play">
            <Stage score moral=table.text(Table::moral) ending>
                <Button label="New game" icon="new" repeats=true on_press=move |()| start_new_game(app) />
                <Button
                    label="Last game"
                    name="Bring back last game"
                    icon="back"
                    enabled=move || app.play.read().shelf.is_some()
                    on_press=move |()| app.act(PlayAction::BringBack)
                />
            </Stage>
            <Group class=table.flag(Table::is_studying).choose("side studying", "side")>
                <Notices />
                <When is=move || offers_learn.get()>
                    <Group class="notice">
                        <Line says="Hard can be beaten. Want to find out how?" />
                        <Link class="button" to="#/learn" label="Try Learn" />
                    </Group>
                </When>
                <When is=move || app.painted.get() || app.play.read().table.game().is_over()>
                    <Coach />
                    <SetupForm />
                    <History />
                    <Scoreboard />
                    <Share />
                </When>
            </Group>
        </Group>
    }
    .into_any()
}

/// Whether the game on the table is the latest of several losses to Hard, and Learn has never been offered.
fn deserves_learn(app: &'static App) -> bool {
    let table = &app.play.read().table;
    table.standing == Standing::Recorded
        && table.played.winner() == Some(Side::Two)
        && !app.settings.read_untracked().learn_offered
        && app.library.archive.read_untracked().keeps_losing_to_hard()
}
