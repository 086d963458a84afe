use leptos::prelude::*;

use crate::browser::clock;
use crate::game::Side;
use crate::model::{Draft, Field, SessionAction};
use crate::records::Pairing;
use crate::ui::components::{NextSteps, Notices, QuickStart, Stage, start_new_game};
use crate::ui::form_state::FormState;
use crate::ui::rest::{Later, Rest, RestLoader, Waiting};
use crate::ui::state::AppState;
use crate::ui::table_state::TableState;
use crate::ui::text::{matches, status, t};
use crate::ui::widgets::Button;

#[component]
pub fn PlayPage() -> impl IntoView {
    let state: AppState = expect_context();
    let table = Signal::derive(move || state.session.read().table.clone());
    let draft = Signal::derive(move || state.session.read().draft.clone());
    provide_context(FormState::new(draft, Draft::problems, move |edit| state.dispatch(SessionAction::Edit(edit))));
    provide_context(TableState::new(table, move |action| state.dispatch(SessionAction::Table(action))));

    let score = move || {
        let (sheet, in_match) = table.with(|table| (table.sheet.clone(), table.in_match.clone()));
        let of_all_time = || state.records.read().records().score(sheet.game.start(), Pairing::of(&sheet)).wins;
        let [one, two] = in_match.map_or_else(of_all_time, |state| state.wins);
        t!("score", one = one, two = two)
    };
    let shows_more = RwSignal::new(false);
    let loader: RestLoader = expect_context();
    // The wait is told above the scene, which shrinks for it: so it is in sight on a phone, and no button moves.
    let heading = move || {
        view! {
            <QuickStart />
            <Show when=move || loader.is_overdue() || shows_more.get() || table.read().is_studying()>
                <Waiting />
            </Show>
        }
    };

    view! {
        <div class="play">
            <div class="lead-in">
                <Notices />
            </div>
            <Stage score moral=move || table.with(status::moral) heading ending=NextSteps>
                <PageTools shows_more />
            </Stage>
            <div class="side">
                <Later quietly=true view=move |rest: Rest| (rest.play_side)(shows_more) />
            </div>
        </div>
    }
}

#[component]
fn PageTools(shows_more: RwSignal<bool>) -> impl IntoView {
    let state: AppState = expect_context();
    let form: FormState = expect_context();
    let TableState { table, .. } = expect_context();
    // A field must be in sight before it can take the focus.
    let new_game = move || {
        if form.problems.read_untracked().is_empty() {
            return start_new_game(state, form);
        }
        shows_more.set(true);
        clock::after_render(move || _ = form.select_first_problem());
    };
    let type_names = move || {
        shows_more.set(true);
        clock::after_render(move || form.select(Field::Name(Side::One)));
    };
    view! {
        <Show when=move || {
            table.with(|table| table.friend_to_move().is_some() && !table.is_under_way() && !table.is_studying())
        }>
            <Button icon="names" on_press=type_names>
                {t!("names")}
            </Button>
        </Show>
        <Show when=move || state.session.read().shelf.is_some()>
            <Button icon="back" name=t!("bring-back") on_press=move || state.dispatch(SessionAction::BringBack)>
                {t!("last-game")}
            </Button>
        </Show>
        <Show when=move || table.with(|table| table.has_next_game() && !table.game().is_over())>
            <Button icon="next" on_press=move || state.dispatch(SessionAction::NextGame)>
                {t!("next-game")}
            </Button>
        </Show>
        <Show when=move || table.with(|table| !table.game().is_over() && !table.has_next_game())>
            <Button icon="new" repeats=true on_press=new_game>
                {move || state.session.with(matches::start_button)}
            </Button>
        </Show>
        <Button
            icon="more"
            name=t!("more-choices")
            expanded=shows_more
            repeats=true
            on_press=move || shows_more.update(|shown| *shown = !*shown)
        >
            {t!("more")}
        </Button>
    }
}
