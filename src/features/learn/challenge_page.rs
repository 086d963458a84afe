use leptos::either::Either;
use leptos::prelude::*;

use super::{ChallengeAction, Learn, MOST_STARS, Mark, SetWork, Stars, Strip, Task, text};
use crate::engine::game::Side;
use crate::engine::{Table, TableAction};
use crate::platform::browser::address;
use crate::platform::text::{isolated, t};
use crate::route::Route;
use crate::table::text::status;
use crate::table::{ReviewButton, Stage, Story, TablePage, TableState};
use crate::widgets::{Button, Later, LinkButton, Slot};

/// A way to another page, with its words.
type Way = (Route, String);

/// Where a win leads, and the page that lists this task among the others.
fn ways(task: &Task, set_work: Option<&SetWork>) -> (Way, Way) {
    let Some(set_work) = set_work else {
        let next = task.challenge().and_then(|challenge| challenge.next());
        let onward = next.map_or((Route::Learn, t!("back-to-map")), |next| (next.route(), t!("next-challenge")));
        return (onward, (Route::Learn, t!("challenges")));
    };
    let onward = match set_work.place_of(task).and_then(|place| set_work.tasks().get(place + 1)) {
        Some(next) => (set_work.route_of(next), t!("next-task")),
        None => (set_work.route(), t!("back-to-set-work")),
    };
    (onward, (set_work.route(), t!("all-tasks")))
}

/// `pupil` is the player's name, which set work shows in case the tablet is shared.
#[component]
pub fn ChallengePage(
    learn: Learn,
    task: Task,
    set_work: Option<SetWork>,
    #[prop(into)] pupil: Signal<String>,
) -> impl IntoView {
    let table = MappedSignal::new(*learn.game, |game| &game.table, |game| &mut game.table);
    let state = TableState::new(table, move |action| learn.dispatch(ChallengeAction::Table(action)));
    provide_context(state);

    let (challenge, look, offers_bundles) = (task.challenge(), task.look(), task.offers_bundles());
    let place_on_map = challenge.map(|challenge| challenge.number() - 1);
    let place = set_work.as_ref().and_then(|set| set.place_of(&task)).or(place_on_map).unwrap_or_default();
    let (onward, overview) = ways(&task, set_work.as_ref());
    let (onward, overview) = (StoredValue::new(onward), StoredValue::new(overview));
    let is_set = set_work.is_some();
    let own_stars = move || challenge.map(|challenge| learn.progress.read().stars(challenge.id));
    let stars = Signal::derive(move || own_stars().unwrap_or_default());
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
        let start = table.read().game().start().subtraction().map(|start| Strip::covering(start, look));
        // A finished track has the link on its own card.
        let is_offered = |table: &Table| {
            table.offers_hints()
                && table.pile_count() == 1
                && !(table.game().is_over() && Story::of(&table.sheet).is_counting())
        };
        start.filter(|_| state.allows(is_offered))
    };
    let beside_title = move || {
        if is_set {
            Either::Left(view! { <p class="pupil">{move || isolated(&pupil.read())}</p> })
        } else {
            Either::Right(view! { <Stars count=stars /> })
        }
    };
    let side = move || {
        view! {
            <Later quietly=true place=Slot::FinishedTrack />
            <ShowLet some=strip let:to>
                <LinkButton to>{t!("work-it-out")}</LinkButton>
            </ShowLet>
        }
    };
    view! {
        <TablePage
            title=move || text::heading(&learn.game.read(), place, own_stars().filter(|_| !is_set))
            beside_title
            task=text::task_question(&task)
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
                <Show when=move || offers_bundles && state.allows(|table| !table.shows_method)>
                    <Button icon="bundles" on_press=move || state.act.run(TableAction::ShowMethod)>
                        {t!("show-bundles")}
                    </Button>
                </Show>
                <Button icon="new" on_press=move || learn.dispatch(ChallengeAction::NewPosition)>
                    {move || match challenge {
                        Some(_) => t!("new-pile", look = Story::of(&table.read().sheet).word()),
                        None => t!("new-game"),
                    }}
                </Button>
                <Button icon="map" on_press=move || address::go(&overview.read_value().0)>
                    {overview.get_value().1}
                </Button>
            </Stage>
        </TablePage>
    }
}

#[component]
fn Ending(learn: Learn, stars: Signal<usize>, onward: Way, overview: Way) -> impl IntoView {
    let TableState { table, act, .. } = expect_context();
    let award = move || learn.game.read().award();
    let is_lost = move || table.read().sheet.winner() == Some(Side::Two);
    let can_retry = move || is_lost() && table.read().mistake().is_some();
    // A run must be won on rules that have not been seen.
    let is_a_run = learn.game.read_untracked().task.wins_needed() > 1;
    let again = if is_a_run { ChallengeAction::NewPosition } else { ChallengeAction::SamePosition };
    let lacks_a_star = move || learn.game.read().stars() > 0 && stars.get() < MOST_STARS;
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
        <Show when=move || award().is_none() || onward.read_value().0 != overview.read_value().0>
            <Button class="other" on_press=move || address::go(&overview.read_value().0)>
                {overview.get_value().1}
            </Button>
        </Show>
    }
}
