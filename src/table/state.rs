use leptos::prelude::*;
use rand::rngs::SmallRng;

use super::let_the_computer_play;
use crate::engine::game::{Game, Move};
use crate::engine::{Scoresheet, Selection, Table, TableAction, Touch};
use crate::platform::browser::sound;
use crate::platform::browser::sound::Sound;
use crate::player::AppState;

/// The table on screen, be it Play's, a challenge's or the daily puzzle's. Its page provides this as context.
#[derive(Clone, Copy)]
pub struct TableState {
    /// Read in place, in the signal of whatever holds it.
    pub table: MappedSignal<Table>,
    pub act: Callback<TableAction>,
    /// The move that the player is pointing at.
    pub preview: RwSignal<Option<Move>>,
    /// The pieces picked for the next move.
    pub selection: Signal<Selection>,
    pub touch: Callback<Touch>,
    /// For each move, the pieces that were picked for it. Only the picture depends on them, so they are not saved.
    pub picks: ReadSignal<Vec<Vec<u64>>>,
    /// The move that the computer is about to make.
    pub computers_move: Memo<Option<Move>>,
    /// Whether the board is one move behind, to play out a move that arrived by link. Only the picture waits.
    pub is_replaying: RwSignal<bool>,
    app: AppState,
}

impl TableState {
    pub fn new(table: MappedSignal<Table>, dispatch: impl Fn(TableAction) + Send + Sync + 'static) -> Self {
        let choose = |(sheet, mut rng): (Scoresheet, SmallRng)| sheet.level()?.choose(&sheet.game, &mut rng);
        Self::with_own_computer(table, Callback::new(dispatch), Callback::new(choose))
    }

    /// For a page whose computer is none of the levels.
    pub fn with_own_computer(
        table: MappedSignal<Table>,
        dispatch: Callback<TableAction>,
        choose: Callback<(Scoresheet, SmallRng), Option<Move>>,
    ) -> Self {
        let state: AppState = expect_context();
        let phase = Memo::new(move |_| table.with(|table| (table.person_has_moved(), table.game().is_over())));
        Effect::watch(move || phase.get(), move |_, _, _| state.store.lasting.prune(), false);
        Effect::new(move || {
            if state.has_hints_off() && table.read().shows_help() {
                untrack(|| dispatch.run(TableAction::CloseHelp));
            }
        });
        let play = move |effect| {
            if state.settings.read_untracked().sound {
                sound::play(effect);
            }
        };
        let (preview, (picks, set_picks)) = (RwSignal::new(None), signal(Vec::new()));
        let (picked, is_replaying) = (state.picked, RwSignal::new(false));
        // A selection holds only for the game and the pile that it was made in.
        let selection = Signal::derive(move || {
            let is_current = |(game, selection): &(Game, Selection)| {
                table.with(|table| table.awaits_person() && table.shown() == *game && table.source() == selection.from)
            };
            picked.get().filter(is_current).map(|(_, selection)| selection).unwrap_or_default()
        });

        let act = Callback::new(move |action| {
            let (before, chosen) = (table.read_untracked().shown(), selection.get_untracked());
            preview.set(None);
            if is_replaying.get_untracked() {
                is_replaying.set(false);
            }
            dispatch.run(action);
            let (after, index) = (table.read_untracked().shown(), before.moves().len());
            if let (TableAction::Take(played) | TableAction::ComputerTakes(played), true) = (action, after != before) {
                picked.set(None);
                set_picks.update(|picks| {
                    picks.resize(index, Vec::new());
                    picks.push(chosen.pieces_for(played));
                });
                play(table.with_untracked(sound_of_move));
            }
        });
        let touch = Callback::new(move |touch| {
            let (now, mut chosen) = (table.get_untracked(), selection.get_untracked());
            if !now.awaits_person() || is_replaying.get_untracked() {
                return;
            }
            chosen.from = now.source();
            let before = chosen.clone();
            chosen.touch(touch, &now.position().legal_moves().collect::<Vec<_>>());
            if chosen == before {
                return;
            }
            if chosen.wanted() != before.wanted() {
                play(Sound::Pick);
            }
            act.run(TableAction::ChooseSource(chosen.from));
            picked.set(Some((now.shown(), chosen)));
        });
        Self {
            table,
            act,
            preview,
            selection,
            touch,
            picks,
            is_replaying,
            app: state,
            computers_move: let_the_computer_play(table, act, choose),
        }
    }

    /// What the table says of a tool that helps, unless hints are off for the tab.
    pub fn allows(self, tool: fn(&Table) -> bool) -> bool {
        !self.app.has_hints_off() && self.table.with(tool)
    }

    /// The move that the player has picked, or else the one that a hint has named. Its button lights up.
    pub fn suggested(self) -> Option<Move> {
        self.selection.read().wanted().or_else(|| self.table.read().hinted)
    }
}

fn sound_of_move(table: &Table) -> Sound {
    match table {
        _ if table.has_ended_well() => Sound::Win,
        _ if table.has_ended() => Sound::Lose,
        _ => Sound::Take,
    }
}
