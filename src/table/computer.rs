//! The computer's turn: one delayed effect, cancelled when the game changes or its page is left.

use std::time::Duration;

use leptos::prelude::*;
use rand::SeedableRng;
use rand::rngs::SmallRng;

use crate::engine::game::Move;
use crate::engine::game::notation::write_moves;
use crate::engine::{Match, Scoresheet, Table, TableAction};
use crate::platform::browser::clock;
use crate::platform::store::hash;
use crate::player::AppState;

const PAUSE: Duration = Duration::from_millis(700);

/// Returns the move that the computer has chosen, for the board to mark during the pause.
pub fn let_the_computer_play(
    table: MappedSignal<Table>,
    act: Callback<TableAction>,
    choose: Callback<(Scoresheet, SmallRng), Option<Move>>,
) -> Memo<Option<Move>> {
    let AppState { settings, .. } = expect_context();
    // A memo, so that the pause starts anew only when the game itself changes.
    let game_to_answer =
        Memo::new(move |_| table.with(|table| table.awaits_computer().then(|| (table.sheet.clone(), seed(table)))));
    let choice = Memo::new(move |_| {
        let (sheet, seed) = game_to_answer.get()?;
        choose.run((sheet, SmallRng::seed_from_u64(seed)))
    });

    Effect::new(move || {
        let (asked, Some(answer)) = (game_to_answer.get(), choice.get()) else { return };
        let pause = if settings.read_untracked().instant { Duration::ZERO } else { PAUSE };
        clock::after(pause, move || {
            // Effects run late, so the game may have changed before this timer could be cancelled.
            if game_to_answer.get_untracked() == asked {
                act.run(TableAction::ComputerTakes(answer));
            }
        });
    });
    choice
}

/// What the computer's choice depends on, so that two tabs that both answer make the same move.
pub fn seed(table: &Table) -> u64 {
    let (games, moves) = (table.in_match.as_ref().map_or(0, Match::games_played), table.game().moves());
    hash(format!("{} {games} {}", table.id, write_moves(moves, table.pile_count())))
}
