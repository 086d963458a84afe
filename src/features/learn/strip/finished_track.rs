use leptos::prelude::*;

use super::{Squares, Strip};
use crate::engine::game::{Game, Look};
use crate::features::learn::Learn;
use crate::platform::text::t;
use crate::table::{Story, TableState};
use crate::widgets::LinkButton;

/// After a game on a number track, its totals to mark. They are the strip's, so the marks stay from game to game.
#[component]
pub fn FinishedTrack(learn: Learn) -> impl IntoView {
    let TableState { table, .. } = expect_context();
    let finished = Memo::new(move |_| {
        let sheet = &table.read().sheet;
        let is_track = || matches!(Story::of(sheet), Story::Track { .. }) && sheet.game.start().subtraction().is_some();
        (sheet.game.is_over() && is_track()).then(|| sheet.game.clone())
    });
    move || finished.get().map(|game| view! { <Track learn game /> })
}

#[component]
fn Track(learn: Learn, game: Game) -> impl IntoView {
    let strip = Strip::new(game.start(), Look::Count);
    let to = strip.route();
    learn.strip.turn_to(strip);
    let landings = game.positions_from(1).zip(game.turns());
    let landings = landings.map(|(after, turn)| (after.pieces(), turn.side)).collect();
    view! {
        <section class="card finished-track">
            <h2>{t!("track-look")}</h2>
            <p class="note">{t!("track-look-explained")}</p>
            <Squares strip=learn.strip landings />
            <LinkButton to>{t!("work-it-out")}</LinkButton>
        </section>
    }
}
