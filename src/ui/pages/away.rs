//! A game with a friend far away.

use std::time::Duration;

use leptos::html;
use leptos::prelude::*;

use crate::browser::{address, clock, focus};
use crate::model::{AwayGame, Standing, Table, TableAction, parse_name, rematch_away};
use crate::records::Pairing;
use crate::route::Route;
use crate::ui::components::{AwayList, Coach, History, Notices, SendLink, Stage};
use crate::ui::focus::Landmarks;
use crate::ui::state::Activities;
use crate::ui::table_state::TableState;
use crate::ui::text::{away, errors, status, t};
use crate::ui::widgets::{Button, TextField};

/// How long the board shows the friend's pieces before they go.
const REPLAY: Duration = Duration::from_millis(1_100);

#[component]
pub fn AwayPage(id: u32) -> impl IntoView {
    let activities: Activities = expect_context();
    // Another tab may put it in the bin.
    Effect::new(move || {
        if activities.away_game(id).is_none() && address::fragment().starts_with("#/away") {
            address::go(&Route::Games);
        }
    });
    untrack(|| activities.away_game(id)).map(|opened| view! { <AwayTable opened /> })
}

#[component]
fn AwayTable(opened: AwayGame) -> impl IntoView {
    let activities: Activities = expect_context();
    let (id, their_move_was_last) = (opened.id, opened.sheet.is_person(opened.sheet.game.to_move()));
    let has_moves = !opened.sheet.game.moves().is_empty();
    let game = Memo::new(move |_| activities.away_game(id).unwrap_or_else(|| opened.clone()));
    // The kept game is the truth. This adds only how it is being looked at, and holds while the moves are the same.
    let looked_at = RwSignal::new(Table::default());
    let table = Signal::derive(move || {
        let (mut table, sheet) = (looked_at.get(), game.get().sheet);
        if table.sheet.game != sheet.game {
            table = Table::new(sheet.clone(), Standing::Recorded);
        }
        table.sheet = sheet;
        table
    });
    let dispatch = move |action| {
        let mut next = table.get_untracked();
        let seen = next.game().clone();
        if let (TableAction::PlayOn, Some(practice)) = (action, next.practice()) {
            activities.app.review(practice.sheet);
            return address::go(&Route::Play(None));
        }
        next.apply(action);
        if let Some(&played) = next.game().moves().get(seen.moves().len()) {
            activities.app.notice.set(None);
            activities.change_away_game(id, |game| {
                // Another tab may have played on since this one drew the board.
                if game.sheet.game == seen {
                    game.play(played);
                }
            });
        }
        looked_at.set(next);
    };
    let table_state @ TableState { is_replaying, .. } = TableState::new(table, dispatch);
    provide_context(table_state);
    is_replaying.set(has_moves && their_move_was_last);
    clock::after(REPLAY, move || is_replaying.set(false));
    // So that a reload is no old link.
    Effect::new(move || address::replace(&Route::Away(game.read().to_send())));
    let score = move || {
        let sheet = game.get().sheet;
        let [one, two] = activities.app.records.read().records().score(sheet.game.start(), Pairing::of(&sheet)).wins;
        t!("score", one = one, two = two)
    };
    let name_field = NodeRef::<html::Input>::new();
    view! {
        <div class="play lesson">
            <div class="lead-in">
                <Notices />
                <section class="card question">
                    <h2>{move || away::title(&game.read().sheet)}</h2>
                    <p>{move || game.with(away::what_next)}</p>
                </section>
            </div>
            <Stage score moral=move || table.with(status::moral) ending=move || view! { <Sending game /> }>
                <Button icon="names" on_press=move || name_field.get_untracked().iter().for_each(focus::select)>
                    {t!("away-name-tool")}
                </Button>
                <Button icon="back" on_press=|| address::go(&Route::Play(None))>
                    {t!("away-leave")}
                </Button>
            </Stage>
            <div class="side">
                <Coach />
                <OwnName game node_ref=name_field />
                <AwayList except=id />
                <History />
            </div>
        </div>
    }
}

/// The link for the friend, and at the end a rematch.
#[component]
fn Sending(game: Memo<AwayGame>) -> impl IntoView {
    let activities: Activities = expect_context();
    let Landmarks { next_step, .. } = expect_context();
    let is_for_them = move || game.with(|game| !game.sheet.is_person(game.sheet.game.to_move()));
    let link = move || address::absolute(&Route::Away(game.read().to_send()));
    let label =
        move || if game.read().sheet.game.moves().is_empty() { t!("away-send-invitation") } else { t!("away-send") };
    let on_sent = move || activities.change_away_game(game.get_untracked().id, |game| game.is_unsent = false);
    let rematch = move || address::go(&Route::Play(Some(rematch_away(&game.get_untracked().sheet))));
    view! {
        <Show when=is_for_them>
            <SendLink link label on_sent node_ref=next_step />
        </Show>
        <Show when=move || game.read().sheet.game.is_over()>
            <Button class=if untrack(is_for_them) { "other" } else { "primary" } on_press=rematch>
                {t!("rematch")}
            </Button>
        </Show>
    }
}

#[component]
fn OwnName(game: Memo<AwayGame>, node_ref: NodeRef<html::Input>) -> impl IntoView {
    let activities: Activities = expect_context();
    let typed = RwSignal::new(game.read_untracked().own_name().to_owned());
    let problem = Signal::derive(move || parse_name(&typed.read()).err().map(errors::name));
    let on_input = move |text: String| {
        if let Ok(name) = parse_name(&text) {
            activities.change_away_game(game.get_untracked().id, |game| game.set_own_name(name));
        }
        typed.set(text);
    };
    view! {
        <section class="card">
            <TextField id="own-name" label=t!("your-name") value=typed problem on_input node_ref />
            <p class="note">{t!("away-name-note")}</p>
        </section>
    }
}
