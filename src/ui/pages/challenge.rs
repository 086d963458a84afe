use leptos::prelude::*;

use super::ladder::address;
use crate::browser::address::go;
use crate::game::Side;
use crate::link::position_query;
use crate::records::Award;
use crate::session::{Action, LessonAction, Table};
use crate::study::{Challenge, Strip};
use crate::ui::app::use_app;
use crate::ui::notices::Notices;
use crate::ui::reactive::drawing;
use crate::ui::table::{Coach, History, Stage, use_table};
use crate::ui::widgets::{Button, Card, Group, Line, Link, When};

#[component]
pub fn ChallengePage(challenge: &'static Challenge) -> AnyView {
    let app = use_app();
    let (lesson, table) = (app.lesson, use_table());
    let again = move |()| app.study(LessonAction::NewPosition);
    // A run must be won on rules that have not been seen.
    let carry_on = move |()| if challenge.wins_needed == 1 { app.study(LessonAction::SamePosition) } else { again(()) };
    let award = move || lesson.read().award;
    let lost = |table: &Table| table.played.winner() == Some(Side::Two);
    let can_retry = move || lost(&lesson.read().table) && lesson.read().table.mistake().is_some();
    let ending = drawing(move || {
        view! {
            <When is=can_retry>
                <Button class="primary" label=table.text(Table::retry_label) on_press=table.does(Action::Retry) />
            </When>
            <When is=move || award().is_some()>
                <Button
                    class="primary"
                    label=if challenge.next().is_some() { "Next challenge" } else { "Back to the ladder" }
                    on_press=move |()| go(&challenge.next().map_or("#/learn".to_owned(), address))
                />
            </When>
            <When is=move || award().is_none() && !can_retry()>
                <Button class="primary" label=table.flag(lost).choose("Try again", "Next game") on_press=carry_on />
            </When>
            <When is=move || award() == Some(Award::WithHelp)>
                <Button label="Try it alone" on_press=again />
            </When>
            <When is=move || award() != Some(Award::WithHelp)>
                <Button label="Review" on_press=table.does(Action::Review) />
            </When>
        }
        .into_any()
    });
    let title = move || {
        let title = format!("{}. {}", challenge.number(), challenge.title);
        match challenge.wins_needed {
            1 => title,
            needed => format!("{title}: {} of {needed} won", lesson.read().streak),
        }
    };
    let strip =
        |table: &Table| format!("#/learn/strip?{}", position_query(&Strip::covering(table.game().setup().start())));
    view! {
        <Group class="play lesson">
            <Card class="question" title>
                <Line says=challenge.question />
            </Card>
            <Stage score="against" moral=move || lesson.read().moral() ending>
                <Button label="New pile" icon="new" on_press=again />
                <Button label="Ladder" icon="ladder" on_press=|()| go("#/learn") />
            </Stage>
            <Group class="side">
                <Notices />
                <Coach />
                <When is=table.flag(|table| table.offers_hints() && table.game().setup().start().piles.len() == 1)>
                    <Link class="button" to=table.text(strip) label="Work it out on the number strip" />
                </When>
                <History />
            </Group>
        </Group>
    }
    .into_any()
}
