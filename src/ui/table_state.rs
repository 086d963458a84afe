use leptos::prelude::*;

use super::computer::let_the_computer_play;
use crate::game::Move;
use crate::model::{Table, TableAction};

/// The table on screen, be it Play's or a challenge's. Its page provides this as context.
#[derive(Clone, Copy)]
pub struct TableState {
    /// Derived and not a memo, whose disposed readers `ui::prune` could not reach.
    pub table: Signal<Table>,
    pub act: Callback<TableAction>,
    /// The move that the player is pointing at.
    pub preview: RwSignal<Option<Move>>,
    /// The move that the computer is about to make.
    pub computers_move: Memo<Option<Move>>,
}

impl TableState {
    pub fn new(table: Signal<Table>, dispatch: impl Fn(TableAction) + Send + Sync + 'static) -> Self {
        let preview = RwSignal::new(None);
        let act = Callback::new(move |action| {
            preview.set(None);
            dispatch(action);
        });
        Self { table, act, preview, computers_move: let_the_computer_play(table, act) }
    }
}
