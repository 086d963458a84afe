use leptos::prelude::*;

use super::{Challenge, ChallengeAction, Learn, MOST_STARS, Mark, SetWork, Stars, Strip, challenge_question, text};
use crate::engine::TableAction;
use crate::engine::game::Side;
use crate::platform::browser::address;
use crate::platform::text::t;
use crate::route::Route;
use crate::table::text::status;
use crate::table::{ReviewButton, Stage, Story, TablePage, TableState};
use crate::widgets::{Button, LinkButton};

#[component]
pub fn ChallengePage(learn: Learn, challenge: &'static Challenge, set_work: Option<SetWork>) -> impl IntoView {
    let table = MappedSignal::new(*learn.game, |game| &game.table, |game| &mut game.table);
    let state = TableState::new(table, move |action| learn.dispatch(ChallengeAction::Table(action)));
    provide_context(state);

    let overview = StoredValue::new(set_work.as_ref().map_or(Route::Learn, SetWork::route));
    let onward =
        StoredValue::new(match (set_work.as_ref().map_or(challenge.next(), |set| set.after(challenge)), set_work) {
            (Some(next), set_work) => (next.route(set_work.as_ref()), t!("next-challenge")),
            (None, Some(set_work)) => (set_work.route(), t!("back-to-set-work")),
            (None, None) => (Route::Learn, t!("back-to-map")),
        });
    let stars = Signal::derive(move || learn.progress.read().stars(challenge.id));
    let deal = Memo::new(move |_| table.read().id);
    let stars_when_dealt = Memo::new(move |_| deal.with(|_| stars.get_untracked()));
    // A memo waits to be read, and this one must be worked out before the win.
    Effect::new(move || stars_when_dealt.with(|_| ()));
    let prize = move || {
        view! {
            <Show when=move || table.read().has_ended() && learn.game.read().stars() != 0>
                <Stars count=stars had=stars_when_dealt.get() />
            </Show>
        }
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
        <TablePage
            title=move || text::heading(&learn.game.read(), stars.get())
            beside_title=move || view! { <Stars count=stars /> }
            task
            side
        >
            <Stage
                score=t!("against")
                moral=move || {
                    text::moral(
                        &learn.game.read(),
                        &learn.progress.read(),
                        stars_when_dealt.get(),
                        learn.app.has_hints_off(),
                    )
                }
                offers=prize
                ending=move || view! { <Ending learn stars onward=onward.get_value() overview=overview.get_value() /> }
            >
                <Show when=move || challenge.offers_bundles && state.allows(|table| !table.shows_method)>
                    <Button icon="bundles" on_press=move || state.act.run(TableAction::ShowMethod)>
                        {t!("show-bundles")}
                    </Button>
                </Show>
                <Button icon="new" on_press=move || learn.dispatch(ChallengeAction::NewPosition)>
                    {move || t!("new-pile", look = Story::of(&table.read().sheet).word())}
                </Button>
                <Button icon="map" on_press=move || address::go(&*overview.read_value())>
                    {t!("challenges")}
                </Button>
            </Stage>
        </TablePage>
    }
}

#[component]
fn Ending(learn: Learn, stars: Signal<usize>, onward: (Route, String), overview: Route) -> impl IntoView {
    let TableState { table, act, .. } = expect_context();
    let award = move || learn.game.read().award();
    let is_lost = move || table.read().sheet.winner() == Some(Side::Two);
    let can_retry = move || is_lost() && table.read().mistake().is_some();
    // A run must be won on rules that have not been seen.
    let is_a_run = learn.game.read_untracked().challenge.wins_needed > 1;
    let again = if is_a_run { ChallengeAction::NewPosition } else { ChallengeAction::SamePosition };
    let lacks_a_star = move || award().is_some() && stars.get() < MOST_STARS;
    let (onward, overview) = (StoredValue::new(onward), StoredValue::new(overview));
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
        <Show when=lacks_a_star>
            <Button class="other" on_press=move || learn.dispatch(ChallengeAction::NewPosition)>
                {move || if award() == Some(Mark::Alone) { t!("next-star") } else { t!("try-alone") }}
            </Button>
        </Show>
        // The list of moves also leads there, where three buttons leave it no room.
        <Show when=move || !can_retry() && !lacks_a_star()>
            <ReviewButton />
        </Show>
        <Show when=move || award().is_none() || onward.read_value().0 != *overview.read_value()>
            <Button class="other" on_press=move || address::go(&*overview.read_value())>
                {t!("challenges")}
            </Button>
        </Show>
    }
}
