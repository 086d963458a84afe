use leptos::prelude::*;

use crate::browser::address;
use crate::game::Side;
use crate::model::{LessonAction, TableAction};
use crate::records::Assignment;
use crate::route::Route;
use crate::study::{Award, Challenge, Strip};
use crate::ui::components::{Coach, History, Notices, Stage};
use crate::ui::state::Activities;
use crate::ui::table_state::TableState;
use crate::ui::text::{names, status, t};
use crate::ui::widgets::Button;

#[component]
pub fn ChallengePage(challenge: &'static Challenge, assignment: Option<Assignment>) -> impl IntoView {
    let activities: Activities = expect_context();
    let table = Signal::derive(move || activities.lesson.read().table.clone());
    provide_context(TableState::new(table, move |action| activities.dispatch_lesson(LessonAction::Table(action))));

    let overview = StoredValue::new(assignment.clone().map_or(Route::Ladder, Route::Assignment));
    let moral = move || {
        activities.lesson.with(|lesson| {
            if lesson.award().is_some() && activities.app.keeps_secret() {
                t!("challenge-won-in-secret")
            } else {
                status::lesson_moral(lesson)
            }
        })
    };
    let title = move || match (names::numbered_challenge(challenge), challenge.wins_needed) {
        (title, 1) => title,
        (title, needed) => t!("run-so-far", title = title, won = activities.lesson.read().streak, needed = needed),
    };
    let strip = move || {
        let start = table.read().game().start().subtraction().map(Strip::covering);
        start.filter(|_| table.with(|table| table.offers_hints() && table.pile_count() == 1))
    };
    view! {
        <div class="play lesson">
            <div class="lead-in">
                <Notices />
                <section class="card question">
                    <h2>{title}</h2>
                    <p>{names::challenge_question(challenge)}</p>
                </section>
            </div>
            <Stage
                score=t!("against")
                moral
                ending=move || view! { <Ending challenge assignment=assignment.clone() /> }
            >
                <Button icon="new" on_press=move || activities.dispatch_lesson(LessonAction::NewPosition)>
                    {t!("new-pile")}
                </Button>
                <Button icon="ladder" on_press=move || address::go(&overview.read_value())>
                    {t!("ladder")}
                </Button>
            </Stage>
            <div class="side">

                <Coach />
                <ShowLet some=strip let:start>
                    <a class="button" href=Route::Strip(Some(start)).to_string()>
                        {t!("work-it-out")}
                    </a>
                </ShowLet>
                <History />
            </div>
        </div>
    }
}

#[component]
fn Ending(challenge: &'static Challenge, assignment: Option<Assignment>) -> impl IntoView {
    let activities: Activities = expect_context();
    let TableState { table, act, .. } = expect_context();
    let award = move || activities.lesson.read().award();
    let is_lost = move || table.read().sheet.winner() == Some(Side::Two);
    let can_retry = move || is_lost() && table.read().mistake().is_some();
    // A run must be won on rules that have not been seen.
    let again = if challenge.wins_needed == 1 { LessonAction::SamePosition } else { LessonAction::NewPosition };
    let onward = StoredValue::new(
        match (assignment.as_ref().map_or(challenge.next(), |set| set.after(challenge)), assignment) {
            (Some(next), assignment) => (Route::Challenge(next, assignment), t!("next-challenge")),
            (None, Some(assignment)) => (Route::Assignment(assignment), t!("back-to-set-work")),
            (None, None) => (Route::Ladder, t!("back-to-ladder")),
        },
    );
    view! {
        <Show when=can_retry>
            <Button class="primary" on_press=move || act.run(TableAction::Retry)>
                {move || table.with(status::retry_button)}
            </Button>
        </Show>
        <Show when=move || award().is_some()>
            <Button class="primary" on_press=move || address::go(&onward.read_value().0)>
                {onward.get_value().1}
            </Button>
        </Show>
        <Show when=move || award().is_none() && !can_retry()>
            <Button class="primary" on_press=move || activities.dispatch_lesson(again)>
                {move || if is_lost() { t!("try-again") } else { t!("next-game") }}
            </Button>
        </Show>
        <Show when=move || award() == Some(Award::WithHelp)>
            <Button on_press=move || activities.dispatch_lesson(LessonAction::NewPosition)>{t!("try-alone")}</Button>
        </Show>
    }
}
