use leptos::html;
use leptos::prelude::*;

use crate::browser::{clock, page};
use crate::model::{Draft, Opponent, SessionAction};
use crate::records::Pairing;

use crate::ui::components::{
    Coach, History, NextSteps, Notices, QuickStart, Scoreboard, SetupForm, Share, Stage, start_new_game,
};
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
    let (shows_more, more) = (RwSignal::new(false), NodeRef::<html::Div>::new());
    // On a phone the choices open below the table.
    Effect::new(move || {
        if let Some(more) = more.get().filter(|_| shows_more.get()) {
            clock::after_render(move || page::reveal(&more));
        }
    });
    let new_game = move || {
        // A field with a mistake must be in sight before it can take the focus.
        if !form.problems.read_untracked().is_empty() {
            shows_more.set(true);
            return clock::after_render(move || start_new_game(state, form));
        }
        start_new_game(state, form);
    };

    view! {
        <div class="play">
            <div class="lead-in">
                <Notices />
            </div>
            <Stage score moral=move || table.with(status::moral) heading=QuickStart ending=NextSteps>
                <Show when=move || !table.read().game().is_over()>
                    <Button icon="new" repeats=true on_press=new_game>
                        {t!("new-game")}
                    </Button>
                </Show>
                <Show when=move || state.session.read().shelf.is_some()>
                    <Button icon="back" name=t!("bring-back") on_press=move || state.dispatch(SessionAction::BringBack)>
                        {t!("last-game")}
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
            </Stage>
            <div class="side">
                <Coach />
                <div class="stack more" node_ref=more hidden=move || !shows_more.get()>
                    <SetupForm />
                    <Share />
                </div>
                <Show when=move || table.read().sheet.options.opponent != Opponent::Solo>
                    <Scoreboard />
                </Show>
                <History />
            </div>
        </div>
    }
}
