//! What the table offers until the first move.

use leptos::prelude::*;

use super::Sheets;
use crate::engine::{Edit, Opponent};
use crate::platform::browser::address;
use crate::platform::text::t;
use crate::player::AppState;
use crate::route::Route;
use crate::table::TableState;
use crate::table::text::names;
use crate::widgets::{Button, Sheet};

/// The wins that take a match, until another number is chosen.
const USUAL_MATCH: u64 = 3;

#[component]
pub fn Offers(sheets: Sheets) -> impl IntoView {
    let state: AppState = expect_context();
    let TableState { table, .. } = expect_context();
    let is_new = move || table.with(|table| table.is_fresh() && !table.is_under_way());
    let left = Memo::new(move |_| state.left_game().map(|game| game.table));
    let go_back = move || state.place.get_untracked().left.iter().for_each(|id| state.resume(id));
    let start_match = move || {
        if table.with_untracked(|table| table.in_match.is_none()) {
            state.start_with(Edit::FirstTo(Some(USUAL_MATCH)));
        }
        sheets.open(Sheet::Match);
    };
    let far_away = move || {
        let mut form = table.read_untracked().form();
        form.edit(Edit::Opponent(Opponent::Away));
        address::go(&Route::Play(form.game().ok()));
    };
    let about_left = move || left.read().as_ref().map(names::game_under_way).unwrap_or_default();
    let name_of_left = move || left.read().as_ref().map(|table| names::game(table.game().start()));
    view! {
        <Show when=move || is_new() && table.read().friend_to_move().is_some()>
            <div class="offers for-friends">
                <Button icon="names" on_press=move || sheets.open(Sheet::Names)>
                    {t!("names")}
                </Button>
                <Button icon="trophy" on_press=start_match>
                    {t!("match-legend")}
                </Button>
                <Button icon="send" on_press=far_away>
                    {t!("far-away")}
                </Button>
            </div>
        </Show>
        <Show when=move || is_new() && left.read().is_some()>
            <div class="offers way-back">
                <Button icon="back" name=t!("bring-back") description=about_left on_press=go_back>
                    {t!("last-game")}
                    " "
                    <small>{name_of_left}</small>
                </Button>
            </div>
        </Show>
    }
}
