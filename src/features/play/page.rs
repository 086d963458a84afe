use leptos::prelude::*;

use super::{More, NextSteps, QuickStart};
use crate::engine::Table;
use crate::platform::text::t;
use crate::player::{AppState, Pairing};
use crate::table::text::{names, status};
use crate::table::{Notices, Stage, TableState};
use crate::widgets::{Button, LateLoader, Later, Slot, Waiting};

#[component]
pub fn PlayPage() -> impl IntoView {
    let state: AppState = expect_context();
    let table = MappedSignal::new(*state.game, |game| &game.table, |game| &mut game.table);
    provide_context(TableState::new(table, move |action| state.act(action)));
    let left =
        Memo::new(move |_| state.left_game().map(|game| t!("last-game-is", game = names::game_under_way(&game.table))));
    // Until the first move, the status has room for it.
    let way_back = move || {
        let is_fresh = state.game.with(|game| game.table.is_fresh() && !game.table.is_under_way());
        left.get().filter(|_| is_fresh).unwrap_or_default()
    };

    let score = move || {
        let Table { sheet, in_match, .. } = &*table.read();
        let of_all_time = || state.records.read().records().score(sheet.game.start(), Pairing::of(sheet)).wins;
        let [one, two] = in_match.as_ref().map_or_else(of_all_time, |state| state.wins);
        t!("score", one = one, two = two)
    };
    let more = RwSignal::new(None::<More>);
    provide_context(more);
    let loader: LateLoader = expect_context();
    // The wait is told above the scene, which shrinks for it: so it is in sight on a phone, and no button moves.
    let heading = move || {
        view! {
            <QuickStart />
            <Show when=move || loader.is_overdue() || more.read().is_some() || table.read().is_studying()>
                <Waiting />
            </Show>
        }
    };

    view! {
        <div class="play">
            <div class="lead-in">
                <Notices />
            </div>
            <Stage score moral=move || table.with(status::moral) heading way_back ending=NextSteps>
                <PageTools more left />
            </Stage>
            <div class="side">
                <Later quietly=true place=Slot::BesidePlay />
            </div>
        </div>
    }
}

#[component]
fn PageTools(more: RwSignal<Option<More>>, left: Memo<Option<String>>) -> impl IntoView {
    let state: AppState = expect_context();
    let TableState { table, .. } = expect_context();
    view! {
        <Show when=move || {
            table.with(|table| table.friend_to_move().is_some() && !table.is_under_way() && !table.is_studying())
        }>
            <Button icon="names" on_press=move || more.set(Some(More::Names))>
                {t!("names")}
            </Button>
        </Show>
        <Show when=move || left.read().is_some()>
            <Button
                icon="back"
                name=t!("bring-back")
                description=move || left.get().unwrap_or_default()
                on_press=move || state.place.get_untracked().left.iter().for_each(|id| state.resume(id))
            >
                {t!("last-game")}
            </Button>
        </Show>
        <Show when=move || table.with(|table| table.has_next_game() && !table.game().is_over())>
            <Button icon="next" on_press=move || state.next_game()>
                {t!("next-game")}
            </Button>
        </Show>
        <Show when=move || table.with(|table| !table.game().is_over() && !table.has_next_game())>
            <Button icon="new" repeats=true on_press=move || state.new_game()>
                {move || if table.read().in_match.is_some() { t!("new-match") } else { t!("new-game") }}
            </Button>
        </Show>
        <Button
            icon="more"
            name=t!("more-choices")
            expanded=Signal::derive(move || more.read().is_some())
            repeats=true
            on_press=move || more.update(|more| *more = more.is_none().then_some(More::Choices))
        >
            {t!("more")}
        </Button>
    }
}
