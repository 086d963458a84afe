//! A game with a friend far away.

use std::time::Duration;

use leptos::html;
use leptos::prelude::*;

use super::{Certainty, Correspondence, GameByLink, text};
use crate::engine::{Standing, Table, TableAction, parse_name};
use crate::platform::browser::{address, clock, focus};
use crate::platform::text::t;
use crate::route::Route;
use crate::table::text::{errors, names, status};
use crate::table::{ReviewButton, Stage, TablePage, TableState};
use crate::widgets::{Button, Landmarks, SendLink, TextField};

/// How long the board shows the friend's pieces before they go.
const REPLAY: Duration = Duration::from_millis(1_100);

#[component]
pub fn GameByLinkPage(correspondence: Correspondence, token: String) -> impl IntoView {
    let opened = untrack(|| correspondence.game_at(&token));
    let id = opened.as_ref().map(|game| game.id);
    // Another tab may put it in the bin.
    Effect::new(move || {
        if id.and_then(|id| correspondence.game(id)).is_none() && address::fragment().starts_with("#/away") {
            address::go(&Route::Games);
        }
    });
    opened.map(|opened| view! { <GameByLinkTable correspondence opened /> })
}

#[component]
fn GameByLinkTable(correspondence: Correspondence, opened: GameByLink) -> impl IntoView {
    let (id, their_move_was_last) = (opened.id, opened.sheet.is_person(opened.sheet.game.to_move()));
    let has_moves = !opened.sheet.game.moves().is_empty();
    let game = Memo::new(move |_| correspondence.game(id).unwrap_or_else(|| opened.clone()));
    // The kept game is the truth. This adds only how it is being looked at, and holds while the moves are the same.
    let looked_at = RwSignal::new(Table::new(game.read_untracked().shown(), Standing::Recorded));
    let table = MappedSignal::new(looked_at, |table| table, |table| table);
    Effect::new(move || match (game.read().shown(), &mut *looked_at.write()) {
        (sheet, table) if sheet.game == table.sheet.game => table.sheet = sheet,
        (sheet, table) => *table = Table::new(sheet, Standing::Recorded),
    });
    let dispatch = move |action| {
        let mut next = table.get_untracked();
        let seen = next.game().clone();
        if let (TableAction::PlayOn, Some(practice)) = (action, next.practice()) {
            correspondence.app.review(practice.sheet);
            return address::go(&Route::Play(None));
        }
        next.apply(action);
        if let Some(&played) = next.game().moves().get(seen.moves().len()) {
            correspondence.app.notice.set(None);
            correspondence.change(id, |game| {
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
    Effect::new(move || address::replace(&game.read().route()));
    let score = move || names::score(game.read().wins().map(u64::from));
    let name_field = NodeRef::<html::Input>::new();
    let title = move || text::title(&game.read().sheet);
    let task = move || game.with(text::what_next);
    let side = move || view! { <OwnName correspondence game node_ref=name_field /> };
    let offers = move || {
        let label = move || if game.read().knows_side() { t!("by-link-friends-link") } else { t!("by-link-own-link") };
        view! {
            <Show when=move || game.with(|game| game.certainty != Certainty::Sure && !game.sheet.game.is_over())>
                <div class="offers">
                    <Button on_press=move || correspondence.change(id, GameByLink::change_sides)>{label}</Button>
                </div>
            </Show>
        }
    };
    view! {
        <TablePage title task side>
            <Stage
                score
                moral=move || table.with(status::moral)
                offers
                ending=move || view! { <Sending correspondence game /> }
            >
                <Button icon="names" on_press=move || name_field.get_untracked().iter().for_each(focus::select)>
                    {t!("by-link-name-tool")}
                </Button>
                <Button icon="back" on_press=|| address::go(&Route::Play(None))>
                    {t!("by-link-leave")}
                </Button>
            </Stage>
        </TablePage>
    }
}

/// The link for the friend, and at the end whose the game was, or a rematch.
#[component]
fn Sending(correspondence: Correspondence, game: Memo<GameByLink>) -> impl IntoView {
    let Landmarks { next_step, .. } = expect_context();
    let is_for_them = move || game.with(|game| game.knows_side() && !game.sheet.is_person(game.sheet.game.to_move()));
    let link = move || address::absolute(&game.read().route());
    let label = move || {
        if game.read().sheet.game.moves().is_empty() { t!("by-link-send-invitation") } else { t!("by-link-send") }
    };
    let on_sent = move || correspondence.change(game.get_untracked().id, |game| game.is_unsent = false);
    let claim = move |has_won: bool| {
        let sheet = game.read_untracked().shown();
        let side = sheet.winner().map(|winner| if has_won { winner } else { winner.other() })?;
        let name = names::player(&sheet.name(side));
        let label = if has_won { t!("by-link-i-won", name = name) } else { t!("by-link-i-lost", name = name) };
        let settle = move || correspondence.change(game.get_untracked().id, |game| game.settle_side(side));
        Some(view! {
            <Button class="other claim" on_press=settle>
                {label}
            </Button>
        })
    };
    let rematch = move || {
        let class = if untrack(is_for_them) { "other" } else { "primary" };
        view! {
            <Button class on_press=move || address::go(&correspondence.rematch(&game.get_untracked()))>
                {t!("rematch")}
            </Button>
        }
    };
    view! {
        <Show when=is_for_them>
            <SendLink link label words=move || game.with(text::message) on_sent node_ref=next_step />
        </Show>
        <Show when=move || game.read().sheet.game.is_over()>
            <Show when=move || game.read().asks_for_side() fallback=rematch>
                {[true, false].map(claim)}
            </Show>
            <ReviewButton />
        </Show>
    }
}

/// For a game by link that has come from the records to Play's table.
#[component]
pub fn RematchOfPastGame(correspondence: Correspondence) -> impl IntoView {
    let TableState { table, .. } = expect_context();
    let rematch = move || address::go(&correspondence.rematch_of_record(table.get_untracked().sheet));
    view! {
        <Button class="primary" on_press=rematch>
            {t!("rematch")}
        </Button>
    }
}

#[component]
fn OwnName(correspondence: Correspondence, game: Memo<GameByLink>, node_ref: NodeRef<html::Input>) -> impl IntoView {
    let kept = move || match game.read().own_name() {
        name if game.read().certainty == Certainty::Sure && !name.is_empty() => name.to_owned(),
        _ => correspondence.app.settings.get().own_name,
    };
    let edited = RwSignal::new(None::<String>);
    let typed = Signal::derive(move || edited.get().unwrap_or_else(kept));
    let problem = Signal::derive(move || parse_name(&typed.read()).err().map(errors::name));
    let on_input = move |text: String| {
        if let Ok(name) = parse_name(&text) {
            correspondence.rename(game.get_untracked().id, &name);
        }
        edited.set(Some(text));
    };
    view! {
        <section class="card">
            <TextField id="own-name" label=t!("your-name") value=typed problem on_input node_ref />
            <p class="note">{t!("by-link-name-note")}</p>
        </section>
    }
}
