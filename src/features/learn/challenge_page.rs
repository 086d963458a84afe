use leptos::prelude::*;

use super::{Challenge, ChallengeAction, Learn, Mark, SetWork, Strip, challenge_question, numbered_challenge, text};
use crate::engine::TableAction;
use crate::engine::game::Side;
use crate::platform::browser::address;
use crate::platform::text::t;
use crate::route::Route;
use crate::table::text::status;
use crate::table::{ReviewButton, Stage, TablePage, TableState};
use crate::widgets::{Button, LinkButton};

#[component]
pub fn ChallengePage(learn: Learn, challenge: &'static Challenge, set_work: Option<SetWork>) -> impl IntoView {
    let table = MappedSignal::new(*learn.game, |game| &game.table, |game| &mut game.table);
    let state = TableState::new(table, move |action| learn.dispatch(ChallengeAction::Table(action)));
    provide_context(state);

    let overview = StoredValue::new(set_work.as_ref().map_or(Route::Learn, SetWork::route));
    let moral = move || {
        learn.game.with(|game| {
            if game.award().is_some() && learn.app.has_hints_off() {
                t!("challenge-won-in-secret")
            } else {
                text::moral(game)
            }
        })
    };
    let title = move || match (numbered_challenge(challenge), challenge.wins_needed) {
        (title, 1) => title,
        (title, needed) => t!("run-so-far", title = title, won = learn.game.read().streak, needed = needed),
    };
    let strip = move || {
        let start = table.read().game().start().subtraction().map(Strip::covering);
        start.filter(|_| state.allows(|table| table.offers_hints() && table.pile_count() == 1))
    };
    let task = challenge_question(challenge);
    let side = move || {
        view! {
            <ShowLet some=strip let:start>
                <LinkButton to=Route::Strip(Some(start))>{t!("work-it-out")}</LinkButton>
            </ShowLet>
        }
    };
    view! {
        <TablePage title task side>
            <Stage
                score=t!("against")
                moral
                ending=move || view! { <Ending learn challenge set_work=set_work.clone() /> }
            >
                <Button icon="new" on_press=move || learn.dispatch(ChallengeAction::NewPosition)>
                    {t!("new-pile")}
                </Button>
                <Button icon="ladder" on_press=move || address::go(&*overview.read_value())>
                    {t!("ladder")}
                </Button>
            </Stage>
        </TablePage>
    }
}

#[component]
fn Ending(learn: Learn, challenge: &'static Challenge, set_work: Option<SetWork>) -> impl IntoView {
    let TableState { table, act, .. } = expect_context();
    let award = move || learn.game.read().award();
    let is_lost = move || table.read().sheet.winner() == Some(Side::Two);
    let can_retry = move || is_lost() && table.read().mistake().is_some();
    // A run must be won on rules that have not been seen.
    let again = if challenge.wins_needed == 1 { ChallengeAction::SamePosition } else { ChallengeAction::NewPosition };
    let overview = StoredValue::new(set_work.as_ref().map_or(Route::Learn, SetWork::route));
    let onward =
        StoredValue::new(match (set_work.as_ref().map_or(challenge.next(), |set| set.after(challenge)), set_work) {
            (Some(next), set_work) => (next.route(set_work.as_ref()), t!("next-challenge")),
            (None, Some(set_work)) => (set_work.route(), t!("back-to-set-work")),
            (None, None) => (Route::Learn, t!("back-to-ladder")),
        });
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
        <Show when=move || award().is_none()>
            <Button class=if can_retry() { "other" } else { "primary" } on_press=move || learn.dispatch(again)>
                {move || if is_lost() { t!("try-again") } else { t!("next-game") }}
            </Button>
        </Show>
        <Show when=move || award() == Some(Mark::WithHelp)>
            <Button class="other" on_press=move || learn.dispatch(ChallengeAction::NewPosition)>
                {t!("try-alone")}
            </Button>
        </Show>
        // The list of moves also leads there, where three buttons leave it no room.
        <Show when=move || !can_retry() && award() != Some(Mark::WithHelp)>
            <ReviewButton />
        </Show>
        <Show when=move || award().is_none() || onward.read_value().0 != *overview.read_value()>
            <Button class="other" on_press=move || address::go(&*overview.read_value())>
                {t!("ladder")}
            </Button>
        </Show>
    }
}
