use leptos::prelude::*;

use crate::model::{Draft, SessionAction, TableAction};
use crate::records::Pairing;
use crate::route::Route;
use crate::ui::components::{Coach, History, Notices, Scoreboard, SetupForm, Share, Stage, start_new_game};
use crate::ui::form_state::FormState;
use crate::ui::state::AppState;
use crate::ui::table_state::TableState;
use crate::ui::text::{status, t};
use crate::ui::widgets::Button;

#[component]
pub fn PlayPage() -> impl IntoView {
    let state: AppState = expect_context();
    let table = Signal::derive(move || state.session.read().table.clone());
    let draft = Signal::derive(move || state.session.read().draft.clone());
    let form = FormState::new(draft, Draft::problems, move |edit| state.dispatch(SessionAction::Edit(edit)));
    provide_context(form);
    provide_context(TableState::new(table, move |action| state.dispatch(SessionAction::Table(action))));

    let score = move || {
        let sheet = table.get().sheet;
        let [one, two] = state.records.read().records().score(sheet.game.setup().start(), Pairing::of(&sheet)).wins;
        t!("score", one = one, two = two)
    };
    view! {
        <div class="play">
            <Stage score moral=move || table.with(status::moral) ending=Ending>
                <Button icon="new" repeats=true on_press=move || start_new_game(state, form)>
                    {t!("new-game")}
                </Button>
                <Button
                    icon="back"
                    name=t!("bring-back")
                    disabled=move || state.session.read().shelf.is_none()
                    on_press=move || state.dispatch(SessionAction::BringBack)
                >
                    {t!("last-game")}
                </Button>
            </Stage>
            <div class="side" class:studying=move || table.read().is_studying()>
                <Notices />
                <Show when=move || state.offers_learn.get()>
                    <div class="notice">
                        <p>{t!("learn-offer")}</p>
                        <a class="button" href=Route::Ladder.to_string()>
                            {t!("try-learn")}
                        </a>
                    </div>
                </Show>
                <Coach />
                <SetupForm />
                <History />
                <Scoreboard />
                <Share />
            </div>
        </div>
    }
}

#[component]
fn Ending() -> impl IntoView {
    let state: AppState = expect_context();
    let TableState { table, act, .. } = expect_context();
    view! {
        <Button class="primary" on_press=move || act.run(TableAction::Review)>
            {t!("review")}
        </Button>
        <Button class="primary" on_press=move || state.dispatch(SessionAction::Rematch)>
            {t!("rematch")}
        </Button>
        <Show when=move || table.read().person_had_no_chance()>
            <Button class="primary" on_press=move || state.dispatch(SessionAction::SwapStarter)>
                {t!("swap-starter")}
            </Button>
        </Show>
    }
}
